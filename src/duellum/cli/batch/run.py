"""What the commands that play many games share: workers, the journal, records and failures."""

import shlex
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.stop_signals import StopSignals
from duellum.cli.batch.text import count_games
from duellum.cli.output import print_json, warn
from duellum.cli.progress import showing_progress
from duellum.engine.build import COMPILED
from duellum.errors import DuellumError
from duellum.lab import cluster
from duellum.lab.archive import save_record
from duellum.lab.batch import play_games
from duellum.lab.fingerprint import fingerprint
from duellum.lab.game_runner import GameResult
from duellum.lab.job import Job
from duellum.lab.journal import Journal, open_journal, stopped_run
from duellum.lab.journal_format import Entry, Header
from duellum.lab.players import Failure
from duellum.lab.workers import local_executor, usable_cores

_FAILURES_FOLDER = Path("duellum-failures")
_FAILURES_LISTED = 10

_Play = Callable[[Job, range], Generator[GameResult, None, None]]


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
            play = self._find_workers(stack)
            journal = self._take_folder(stack)
            start = time.perf_counter()
            if journal is not None and self._options.resume:
                start -= self._recall(journal)
            try:
                self._run(play, journal, signals, start)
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

    def _find_workers(self, stack: ExitStack) -> _Play:
        if self._options.scheduler is None:
            return partial(_play_here, self._options.workers or usable_cores())
        return stack.enter_context(cluster.connect(self._options.scheduler, warn)).play_games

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
        resume = self._options.resume
        stopped = None if resume else stopped_run(out)
        header = Header(self._job.seed, fingerprint(self._job, self._games))
        journal = stack.enter_context(open_journal(out, header, resume))
        if stopped is not None:
            warn(
                f"This is a new run. The last in {out} was stopped:"
                f" to go on with that, add --seed {stopped.seed} --resume to its command."
            )
        return journal

    def _recall(self, journal: Journal) -> float:
        """Count the games from before the break, and return the time that they took."""
        seconds = 0.0
        for entry in islice(journal.entries(), min(self._games, sys.maxsize)):
            self._take(entry)
            seconds = entry.seconds
        warn(f"{self._played:,} of {count_games(self._games)} found in {journal.path}.")
        return seconds

    def _run(
        self, play: _Play, journal: Journal | None, signals: StopSignals, start: float
    ) -> None:
        with (
            showing_progress(self._played, self._games) as show,
            closing(play(self._job, range(self._played, self._games))) as results,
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
        if self._options.out is None:
            return
        words = sys.argv[1:]
        end = words.index("--") if "--" in words else len(words)
        added = [] if self._options.resume else ["--resume"]
        if not any(word.partition("=")[0] == "--seed" for word in words):
            added = ["--seed", str(self._job.seed), *added]
        warn(f"To go on: duellum {shlex.join([*words[:end], *added, *words[end:]])}")


def _play_here(workers: int, job: Job, games: range) -> Generator[GameResult, None, None]:
    workers = min(workers, games.stop - games.start)
    with local_executor(workers) as executor:
        yield from play_games(job, games, executor, workers)
