"""One run of `duellum simulate`, and its report."""

from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.run import BatchRun
from duellum.cli.batch.text import count_games, rate_cells, say_how_games_end
from duellum.cli.output import print_table, say
from duellum.engine.build import COMPILED
from duellum.lab.game_runner import GameResult
from duellum.lab.job import Series
from duellum.lab.statistics import spread
from duellum.lab.summary import Summary

_SEATS = "AB"


class SimulateRun(BatchRun):
    _job: Series

    def __init__(self, job: Series, games: int, options: RunOptions) -> None:
        super().__init__(job, games, options)
        self.summary = Summary()

    def _count(self, result: GameResult) -> None:
        self.summary.add(result)

    def _to_json(self) -> dict[str, object]:
        job, summary = self._job, self.summary
        turns = spread(summary.turns)
        return {
            "rules": job.match.rules.name,
            "house": dict(job.match.rules.numbers),
            "decks": [deck.name for deck in job.match.decks],
            "bots": job.bots,
            "wins": summary.wins,
            "draws": summary.draws,
            "failed": summary.failed,
            "first_player_wins": summary.first_player_wins,
            "win_rates": [summary.rate(wins)._asdict() for wins in summary.wins],
            "first_player_win_rate": summary.rate(summary.first_player_wins)._asdict(),
            "turns": turns and turns._asdict(),
            "endings": dict(summary.endings.most_common()),
            "decisions": summary.decisions,
        }

    def _show(self) -> None:
        job, summary = self._job, self.summary
        say(f"{job.match.rules.game.title}, {count_games(summary.games)}, seed {job.seed}")
        turns = spread(summary.turns)
        if turns is None:
            return
        players = zip(_SEATS, job.bots, job.match.decks, summary.wins, strict=True)
        rows = [
            self._row(f"{seat} wins: {bot} with {deck.name or 'its deck'}", wins)
            for seat, bot, deck, wins in players
        ]
        rows.append(self._row("Draws", summary.draws))
        rows.append(self._row("First player wins", summary.first_player_wins))
        say()
        print_table(("Result", "Games", "Rate", "95% interval"), rows)
        say()
        say_how_games_end(turns, dict(summary.endings.most_common()))
        build = "compiled" if COMPILED else "uncompiled"
        speed = f"{summary.decisions / self._seconds:,.0f} a second, {build}"
        say(f"Decisions: {summary.decisions:,} in {self._seconds:.1f} s ({speed})")

    def _bot_name(self, index: int, seat: int) -> str:
        return f"bot {_SEATS[seat]} ({self._job.bots[seat]})"

    def _failure_totals(self) -> list[str]:
        if not self.summary.failed:
            return []
        return [
            f"{self.summary.failed:,} of {count_games(self.summary.games)} failed."
            f" Each is left out of the rates, and has its record in {self._folder}"
        ]

    def _row(self, label: str, count: int) -> tuple[str, ...]:
        return label, f"{count:,}", *rate_cells(self.summary.rate(count))
