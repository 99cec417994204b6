"""One run of `duellum arena`, and its report."""

from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.run import BatchRun
from duellum.cli.batch.text import count_games, rate_cells
from duellum.cli.output import print_table, say
from duellum.lab.arena.ratings import ratings
from duellum.lab.arena.round_robin import RoundRobin
from duellum.lab.arena.standings import Standings
from duellum.lab.game_runner import GameResult
from duellum.lab.statistics import Estimate, mean_score


class ArenaRun(BatchRun):
    _job: RoundRobin

    def __init__(self, job: RoundRobin, games_a_pairing: int, options: RunOptions) -> None:
        super().__init__(job, games_a_pairing * len(job.pairings), options)
        self.standings = Standings(job)
        self._names = _distinct(job.bots)

    def _count(self, result: GameResult) -> None:
        self.standings.add(result)

    def _to_json(self) -> dict[str, object]:
        job, standings = self._job, self.standings
        return {
            "rules": job.rules.name,
            "house": dict(job.house),
            "decks": [deck.name for deck in job.decks],
            "bots": self._names,
            "move_seconds": job.move_seconds,
            "ratings": [
                {
                    "bot": self._names[bot],
                    "rating": rating._asdict(),
                    "forfeits": standings.forfeits[bot],
                    "moves": standings.thinking[bot].moves,
                    "mean_move_seconds": standings.thinking[bot].mean,
                    "worst_move_seconds": standings.thinking[bot].worst,
                }
                for bot, rating in self._ranking()
            ],
            "pairings": [
                {
                    "a": self._names[a],
                    "b": self._names[b],
                    "games": tally.games.total(),
                    **dict(zip(("wins", "draws", "losses"), tally.wins_draws_losses, strict=True)),
                    "score": mean_score(tally.deals)._asdict(),
                }
                for (a, b), tally in standings.tallies.items()
            ],
            "engine_failures": standings.engine_failures,
        }

    def _show(self) -> None:
        job, standings = self._job, self.standings
        each = count_games(self._games // len(job.pairings))
        say(f"{job.rules.title}, {each} a pairing, seed {job.seed}")
        say(f"Decks: {', '.join(deck.name or 'unnamed' for deck in job.decks)}")
        if not any(tally.deals for tally in standings.tallies.values()):
            return
        say()
        print_table(
            ("Pairing", "Won", "Drawn", "Lost", "Score", "95% interval"),
            (
                (
                    f"{self._names[a]} v {self._names[b]}",
                    *(f"{count:,}" for count in tally.wins_draws_losses),
                    *rate_cells(mean_score(tally.deals)),
                )
                for (a, b), tally in standings.tallies.items()
            ),
        )
        say()
        print_table(
            ("Bot", "Rating", "95% interval", "Mean move", "Worst move", "Forfeits"),
            (
                (
                    self._names[bot],
                    f"{rating.value:+z.0f}",
                    f"{rating.low:+z.0f} to {rating.high:+z.0f}",
                    f"{standings.thinking[bot].mean * 1000:,.2f} ms",
                    f"{standings.thinking[bot].worst * 1000:,.2f} ms",
                    f"{standings.forfeits[bot]:,}",
                )
                for bot, rating in self._ranking()
            ),
        )
        say()
        limit = f"A bot of your own has {job.move_seconds:g} s a move."
        say(f"{count_games(self._played)} in {self._seconds:.1f} s. {limit}")

    def _bot_name(self, index: int, seat: int) -> str:
        return self._names[self._job.entrants(index)[seat]]

    def _failure_totals(self) -> list[str]:
        where = f"Records are in {self._folder}"
        lines = [
            f"{name} forfeited {count_games(forfeits)}. {where}"
            for name, forfeits in zip(self._names, self.standings.forfeits, strict=True)
            if forfeits
        ]
        if failed := self.standings.engine_failures:
            lines.append(f"The engine failed in {count_games(failed)}, left out by deal. {where}")
        return lines

    def _ranking(self) -> list[tuple[int, Estimate]]:
        scores = {pairing: tally.deals for pairing, tally in self.standings.tallies.items()}
        rated = enumerate(ratings(len(self._names), scores))
        return sorted(rated, key=lambda entry: -entry[1].value)


def _distinct(specs: tuple[str, ...]) -> list[str]:
    """A bot that is entered again gets a number."""
    entries = ((spec, specs[:place].count(spec)) for place, spec in enumerate(specs))
    return [f"{spec} #{earlier + 1}" if earlier else spec for spec, earlier in entries]
