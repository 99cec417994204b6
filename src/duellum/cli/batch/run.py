"""What the commands that play many games share: workers, the journal, records and failures."""

import sys
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.resuming import take_journal, tell_how_to_go_on
from duellum.cli.batch.stop_signals import StopSignals
from duellum.cli.batch.text import count_games
from duellum.cli.batch.workers import open_workers
from duellum.cli.output import print_json, warn
from duellum.cli.progress import showing_progress
from duellum.engine.build import COMPILED
from duellum.errors import DuellumError
from duellum.lab.archive import save_record
from duellum.lab.batch import Workers, play_games
from duellum.lab.fingerprint import fingerprint
from duellum.lab.game_runner import GameResult
from duellum.lab.job import Job
from duellum.lab.journal import Journal
from duellum.lab.journal_format import Entry, Header
from duellum.lab.players import Failure

_FAILURES_FOLDER = Path("duellum-failures")
_FAILURES_LISTED = 10


class FailedGame(NamedTuple):
    game: int
    seat: int | None
    cause: str
    record: str


class BatchRun(ABC):
    """It can report at any point, so a run that is cut short loses nothing."""

    def __init__(self, job: Job, games: int, options: RunOptions) -> None:
        if options.records is not None:
            options.records.mkdir(parents=True, exist_ok=True)
        self._job = job
        self._games = games
        self._options = options
        self._played = 0
        self._failures: list[FailedGame] = []
        self._seconds = 0.0

    @property
    def _folder(self) -> Path:
        """Where records go."""
        out = self._options.out
        return self._options.records or (out / "failures" if out else _FAILURES_FOLDER)

    def run_and_report(self, as_json: bool) -> None:
        with StopSignals() as signals, ExitStack() as stack:
            # A run that cannot begin must leave the last one's report alone.
            hired = stack.enter_context(ExitStack())
            workers = hired.enter_context(open_workers(self._options, self._games))
            journal = self._take_folder(stack)
            start = time.perf_counter()
            if journal is not None and self._options.resume:
                start -= self._recall(journal)
            try:
                with hired:  # Stopped games must not compete with the report.
                    self._run(workers, journal, signals, start)
            finally:
                self._seconds = time.perf_counter() - start
                try:
                    # On a full disk, a new report would only ruin the last.
                    if journal is None or not journal.failed:
                        self._report(journal, as_json)
                finally:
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

    def _take_folder(self, stack: ExitStack) -> Journal | None:
        if self._options.out is None:
            return None
        try:
            return self._open_journal(self._options.out, stack)
        except (OSError, DuellumError) as error:
            if self._options.needs_out:
                raise
            cause = f"{error.filename}: {error.strerror}." if isinstance(error, OSError) else error
            warn(f"{cause}\nGoing on without a folder: this run writes no report or journal.")
            self._options = replace(self._options, out=None)
            return None

    def _open_journal(self, out: Path, stack: ExitStack) -> Journal:
        header = Header(self._job.seed, fingerprint(self._job, self._games))
        return take_journal(out, header, self._options.resume, stack)

    def _recall(self, journal: Journal) -> float:
        """Count the games from before the break, and return the time that they took."""
        seconds = 0.0
        for entry in islice(journal.entries(), min(self._games, sys.maxsize)):
            self._take(entry)
            seconds = entry.seconds
        warn(f"{self._played:,} of {count_games(self._games)} found in {journal.path}.")
        return seconds

    def _run(
        self, workers: Workers, journal: Journal | None, signals: StopSignals, start: float
    ) -> None:
        with (
            showing_progress(self._played, self._games) as show,
            closing(play_games(self._job, range(self._played, self._games), workers)) as results,
        ):
            for result in results:
                with signals.held():
                    record = None
                    if result.record is not None:
                        record = str(save_record(result.record, self._folder, result.index))
                    last = result.index + 1 == self._games
                    entry = Entry(result, record, time.perf_counter() - start, last)
                    if journal is not None:
                        journal.add(entry)
                    self._take(entry)
                show(self._played)

    def _take(self, entry: Entry) -> None:
        result, ending = entry.result, entry.result.ending
        if isinstance(ending, Failure) and len(self._failures) < _FAILURES_LISTED:
            failed = FailedGame(result.index + 1, ending.seat, ending.cause, str(entry.record))
            self._failures.append(failed)
        self._played += 1
        self._count(result)

    def _report(self, journal: Journal | None, as_json: bool) -> None:
        finished = self._played == self._games
        try:
            self._save()
        except (OSError, DuellumError, KeyboardInterrupt):
            if finished:  # Any other run says so among its troubles.
                self._tell_how_to_go_on()
            raise
        if finished and journal is not None:
            journal.supersede()
        if as_json:
            print_json(self._to_json() | self._run_to_json())
        else:
            self._show()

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
            self._tell_how_to_go_on()

    def _tell_how_to_go_on(self) -> None:
        if self._options.out is not None:
            tell_how_to_go_on(self._job.seed)
