"""Run a search from the command line: with workers, a progress bar and a journal."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.resuming import take_journal, tell_how_to_go_on
from duellum.cli.batch.stop_signals import StopSignals
from duellum.cli.batch.text import count_games
from duellum.cli.batch.workers import open_workers
from duellum.cli.output import warn
from duellum.cli.progress import showing_progress
from duellum.lab.archive import save_record
from duellum.lab.batch import Workers, play_games
from duellum.lab.fingerprint import fingerprint_of
from duellum.lab.game_runner import GameResult
from duellum.lab.journal import Journal
from duellum.lab.journal_format import Entry, Header
from duellum.lab.players import Failure
from duellum.lab.rounds import Round, Search, T, require_an_end


def run_search(
    search: Search[T],
    options: RunOptions,
    seed: int,
    bot: str,
    settings: Mapping[str, object],
    games: int,
) -> T:
    """`settings` names all else that decides the search, so that no other is resumed in its place.

    `games` is the most that it is expected to play. The journal is in `options.out`, if any.
    """
    with StopSignals() as signals, ExitStack() as stack:
        workers = stack.enter_context(open_workers(options))
        journal = None
        if options.out is not None:
            header = Header(seed, fingerprint_of({"seed": seed, **settings}, {bot}))
            journal = take_journal(options.out, header, options.resume, stack)
        earlier = [entry.result for entry in journal.entries()] if journal else []
        if journal is not None and options.resume:
            warn(f"{count_games(len(earlier))} found in {journal.path}.")
        try:
            with showing_progress(len(earlier), max(games, len(earlier))) as show:
                driver = _Driver(workers, journal, signals, iter(earlier), options.out)
                return driver.run(search, lambda played: show(min(played, games)))
        except KeyboardInterrupt:
            warn("Stopped.")
            if journal is not None:
                tell_how_to_go_on(seed)
            raise


class _Driver:
    """The journal numbers the games of all rounds in one sequence."""

    def __init__(
        self,
        workers: Workers,
        journal: Journal | None,
        signals: StopSignals,
        earlier: Iterator[GameResult],
        out: Path | None,
    ) -> None:
        self._workers = workers
        self._journal = journal
        self._signals = signals
        self._earlier = earlier
        self._failures = out / "failures" if out else Path("duellum-failures")
        self._played = 0
        self._start = time.perf_counter()
        self._unwritten: Entry | None = None  # Until it is known whether it was the last.

    def run(self, search: Search[T], show: Callable[[int], None]) -> T:
        try:
            batch = next(search)
            while True:
                batch = search.send(self._play(batch, show))
        except StopIteration as stop:
            self._write(last=True)
            if self._journal is not None:
                self._journal.supersede()
            answer: T = stop.value
            return answer

    def _play(self, batch: Round, show: Callable[[int], None]) -> list[GameResult]:
        recalled = islice(self._earlier, batch.games)
        results = [replace(result, index=index) for index, result in enumerate(recalled)]
        self._played += len(results)
        left = range(len(results), batch.games)
        with closing(play_games(batch.job, left, self._workers)) as played:
            for result in played:
                if isinstance(result.ending, Failure) and result.record is not None:
                    warn(f"Record: {save_record(result.record, self._failures, self._played)}")
                results.append(require_an_end(batch.job, result))
                self._write(last=False)
                seconds = time.perf_counter() - self._start
                self._unwritten = Entry(replace(result, index=self._played), None, seconds)
                self._played += 1
                show(self._played)
        return results

    def _write(self, last: bool) -> None:
        if self._journal is not None and self._unwritten is not None:
            with self._signals.held():
                self._journal.add(self._unwritten._replace(last=last))
