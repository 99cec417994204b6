"""One run of `duellum simulate`: its progress, and its report."""

import time
from pathlib import Path
from typing import NamedTuple

from rich import progress
from rich.console import Console

from duellum.cli.output import print_table, say
from duellum.engine.build import COMPILED
from duellum.lab.archive import save_record
from duellum.lab.batch import play_games
from duellum.lab.executors import interrupts_held, local_executor
from duellum.lab.job import Job
from duellum.lab.referee import Failure, GameResult
from duellum.lab.statistics import spread
from duellum.lab.summary import Summary

_FAILURES_LISTED = 10
_REDRAW_SECONDS = 0.1
_SEATS = "AB"


class _FailedGame(NamedTuple):
    game: int
    seat: int | None
    cause: str
    record: str


class Simulation:
    """It can report at any point, so a run that is cut short loses nothing."""

    def __init__(self, job: Job, games: int, folder: Path) -> None:
        self.summary = Summary()
        self._job = job
        self._games = games
        self._folder = folder
        self._failures: list[_FailedGame] = []
        self._seconds = 0.0

    def run(self, workers: int) -> None:
        start = time.perf_counter()
        try:
            with _progress_bar() as bar, local_executor(workers) as executor:
                task = bar.add_task("", total=self._games)
                drawn = start
                for result in play_games(self._job, range(self._games), executor, workers):
                    with interrupts_held():
                        self._take(result)
                    if (now := time.perf_counter()) > drawn + _REDRAW_SECONDS:
                        bar.update(task, completed=self.summary.games, refresh=True)
                        drawn = now
        finally:
            self._seconds = time.perf_counter() - start

    def _take(self, result: GameResult) -> None:
        if result.record is not None:
            path = save_record(result.record, self._folder, result.index)
            ending = result.ending
            if isinstance(ending, Failure) and len(self._failures) < _FAILURES_LISTED:
                failed = _FailedGame(result.index + 1, ending.seat, ending.cause, str(path))
                self._failures.append(failed)
        self.summary.add(result)

    def to_json(self) -> dict[str, object]:
        job, summary = self._job, self.summary
        turns = spread(summary.turns)
        return {
            "rules": job.match.rules.name,
            "house": dict(job.match.rules.numbers),
            "decks": [deck.name for deck in job.match.decks],
            "bots": job.bots,
            "seed": job.seed,
            "complete": summary.games == self._games,
            "games": summary.games,
            "wins": summary.wins,
            "draws": summary.draws,
            "failed": summary.failed,
            "first_player_wins": summary.first_player_wins,
            "win_rates": [summary.rate(wins)._asdict() for wins in summary.wins],
            "first_player_win_rate": summary.rate(summary.first_player_wins)._asdict(),
            "turns": turns and turns._asdict(),
            "endings": dict(summary.endings.most_common()),
            "failures": [failure._asdict() for failure in self._failures],
            "decisions": summary.decisions,
            "seconds": self._seconds,
            "compiled": COMPILED,
        }

    def show(self) -> None:
        job, summary = self._job, self.summary
        say(f"{job.match.rules.name.title()}, {_games(summary.games)}, seed {job.seed}")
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
        say(f"Turns: mean {turns.mean:.1f}, median {turns.median}, {turns.least} to {turns.most}")
        endings = (f"{reason} {count:,}" for reason, count in summary.endings.most_common())
        say(f"Endings: {', '.join(endings)}")
        build = "compiled" if COMPILED else "uncompiled"
        speed = f"{summary.decisions / self._seconds:,.0f} a second, {build}"
        say(f"Decisions: {summary.decisions:,} in {self._seconds:.1f} s ({speed})")

    def troubles(self) -> list[str]:
        """What went wrong, if anything did."""
        summary = self.summary
        lines = [
            f"Game {each.game}: {self._culprit(each.seat)} {each.cause}\n  Record: {each.record}"
            for each in self._failures
        ]
        if summary.failed:
            lines.append(
                f"{summary.failed:,} of {_games(summary.games)} failed."
                f" Each is left out of the rates, and has its record in {self._folder}"
            )
        if summary.games < self._games:
            lines.append(f"Stopped after {summary.games:,} of {_games(self._games)}.")
        return lines

    def _row(self, label: str, count: int) -> tuple[str, ...]:
        rate = self.summary.rate(count)
        return label, f"{count:,}", f"{rate.value:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"

    def _culprit(self, seat: int | None) -> str:
        return "the engine" if seat is None else f"bot {_SEATS[seat]} ({self._job.bots[seat]})"


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _progress_bar() -> progress.Progress:
    console = Console(stderr=True)
    return progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "games",
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        auto_refresh=False,  # Its thread would let Ctrl-C past interrupts_held.
        disable=not console.is_terminal,
    )
