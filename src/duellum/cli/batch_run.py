"""What the commands that play many games share: progress, records, and the list of failures."""

import time
from abc import ABC, abstractmethod
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rich import progress
from rich.console import Console

from duellum.cli.batch_options import RunOptions
from duellum.cli.output import print_json, warn
from duellum.engine.build import COMPILED
from duellum.lab.archive import save_record
from duellum.lab.batch import play_games
from duellum.lab.executors import interrupts_held, local_executor, usable_cores
from duellum.lab.job import Job
from duellum.lab.players import Failure
from duellum.lab.referee import GameResult
from duellum.lab.statistics import Estimate

_FAILURES_FOLDER = Path("duellum-failures")
_FAILURES_LISTED = 10
_REDRAW_SECONDS = 0.1


class FailedGame(NamedTuple):
    game: int
    seat: int | None
    cause: str
    record: str


class BatchRun(ABC):
    """It can report at any point, so a run that is cut short loses nothing."""

    def __init__(self, job: Job, games: int, options: RunOptions) -> None:
        for folder in filter(None, (options.records, options.out)):
            folder.mkdir(parents=True, exist_ok=True)
        self._job = job
        self._games = games
        self._options = options
        self._folder = options.records or (
            options.out / "failures" if options.out else _FAILURES_FOLDER
        )
        self._played = 0
        self._failures: list[FailedGame] = []
        self._seconds = 0.0

    def run_and_report(self, as_json: bool) -> None:
        start = time.perf_counter()
        try:
            self._run(min(self._options.workers or usable_cores(), self._games))
        finally:
            self._seconds = time.perf_counter() - start
            self._save()
            if as_json:
                print_json(self._to_json() | self._run_to_json())
            else:
                self._show()
            self._warn_of_troubles()

    def _save(self) -> None:  # noqa: B027
        """Write the run's files, if it has any. It may have been stopped, even before one game."""

    @abstractmethod
    def _count(self, result: GameResult) -> None:
        """Results come in order. Those from before a break come again, without their records."""

    @abstractmethod
    def _to_json(self) -> dict[str, object]: ...

    @abstractmethod
    def _show(self) -> None: ...

    @abstractmethod
    def _bot_name(self, index: int, seat: int) -> str: ...

    @abstractmethod
    def _failure_totals(self) -> list[str]:
        """How many games failed, and how they count."""

    def _run(self, workers: int) -> None:
        with (
            _progress_bar() as bar,
            local_executor(workers) as executor,
            closing(play_games(self._job, range(self._games), executor, workers)) as results,
        ):
            task = bar.add_task("", total=self._games)
            drawn = time.perf_counter()
            for result in results:
                with interrupts_held():
                    self._take(result)
                if (now := time.perf_counter()) > drawn + _REDRAW_SECONDS:
                    bar.update(task, completed=self._played, refresh=True)
                    drawn = now

    def _take(self, result: GameResult) -> None:
        if result.record is not None:
            path = save_record(result.record, self._folder, result.index)
            ending = result.ending
            if isinstance(ending, Failure) and len(self._failures) < _FAILURES_LISTED:
                failed = FailedGame(result.index + 1, ending.seat, ending.cause, str(path))
                self._failures.append(failed)
        self._played += 1
        self._count(result)

    def _run_to_json(self) -> dict[str, object]:
        return {
            "seed": self._job.seed,
            "complete": self._played == self._games,
            "games": self._played,
            "failures": [failure._asdict() for failure in self._failures],
            "seconds": self._seconds,
            "compiled": COMPILED,
        }

    def _warn_of_troubles(self) -> None:
        for game, seat, cause, record in self._failures:
            culprit = "the engine" if seat is None else self._bot_name(game - 1, seat)
            warn(f"Game {game}: {culprit} {cause}\n  Record: {record}")
        for line in self._failure_totals():
            warn(line)
        if self._played < self._games:
            warn(f"Stopped after {self._played:,} of {count_games(self._games)}.")


def count_games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def rate_cells(rate: Estimate) -> tuple[str, str]:
    return f"{rate.value:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"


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
