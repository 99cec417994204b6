"""A run's results, written down as they come, so that it can go on after any break.

Each run in a folder has a journal of its own, which is added to, and never rewritten.
"""

import os
import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from duellum.errors import DuellumError
from duellum.lab.journal_format import (
    Entry,
    Header,
    ends_run,
    entry_line,
    header_line,
    read_entry,
    read_header,
)

_FOLDER = "journals"
_NAME = re.compile(r"run-([0-9]{1,9})\.jsonl")
_SYNC_SECONDS = 5.0  # What a power cut can cost. The death of the process costs nothing.


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.failed = False
        self._file = path.open("ab")
        self._synced = time.monotonic()

    def entries(self) -> Iterator[Entry]:
        """The games so far. Read them all before adding one: that drops a half-written line."""
        with self.path.open("rb") as file:
            size = len(file.readline())
            for index, line in enumerate(file):
                if not line.endswith(b"\n"):
                    self._file.truncate(size)
                    return
                entry = read_entry(line)
                if entry is None or entry.result.index != index:
                    raise DuellumError(
                        f"{self.path}: line {index + 2} is damaged. Delete it and those after it,"
                        " and their games will be played again."
                    )
                size += len(line)
                yield entry

    def add(self, entry: Entry) -> None:
        self._write(entry_line(entry))

    def begin(self, header: Header) -> None:
        self._write(header_line(header))

    def supersede(self) -> None:
        """Delete the folder's other journals, apart from those of runs that were stopped."""
        for path, _ in _runs(self.path.parents[1]):
            if path != self.path and not _was_stopped(path):
                path.unlink()

    def close(self) -> None:
        with suppress(OSError):  # It tries again to write what _write has already reported.
            self._file.close()

    def _write(self, line: bytes) -> None:
        try:
            self._file.write(line)
            self._file.flush()
            if time.monotonic() > self._synced + _SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            self.failed = True
            raise DuellumError(f"{self.path} could not be written: {error.strerror}.") from None


@contextmanager
def open_journal(folder: Path, header: Header, resume: bool) -> Iterator[Journal]:
    """A new journal, or with `resume` the job's own. No other run can use the folder meanwhile."""
    from filelock import FileLock, Timeout

    (folder / _FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / _FOLDER / "lock").acquire(timeout=0)
    except Timeout:
        raise DuellumError(
            f"Another run is using {folder}. Wait for it, or give another folder with --out."
        ) from None
    with lock:
        earlier = _journal_of(header, folder) if resume else None
        fresh = folder / _FOLDER / f"run-{max(_numbered(folder), default=0) + 1:04}.jsonl"
        with closing(Journal(earlier or fresh)) as journal:
            if earlier is None:
                journal.begin(header)
            yield journal


def last_seed(folder: Path) -> int | None:
    return next((header.seed for _, header in _runs(folder)), None)


def stopped_run(folder: Path) -> Header | None:
    """The folder's last run, if it played some of its games but not all."""
    for path, header in _runs(folder):
        return header if _was_stopped(path) else None
    return None


def _was_stopped(path: Path) -> bool:
    with path.open("rb") as file:
        file.readline()
        return any(not ends_run(line) for line in deque(file, maxlen=1))


def _journal_of(wanted: Header, folder: Path) -> Path | None:
    """The longest of the job's journals; None if the folder has had no run at all."""
    runs = dict(_runs(folder))
    if matching := [path for path, header in runs.items() if header.job == wanted.job]:
        return max(matching, key=lambda path: path.stat().st_size)
    if not runs:
        return None
    path = next((path for path, header in runs.items() if header.seed == wanted.seed), None)
    if path is None:
        problem = f"No run in {folder} had the seed {wanted.seed}."
    else:
        found = runs[path].job
        changed = [part for part in wanted.job if wanted.job[part] != found.get(part)]
        names = "kind of run" if "kind of run" in changed else ", ".join(changed)
        problem = (
            f"{path} is of other games than these (changed: {names.replace('_', ' ')})."
            " To go on, use the same cards, decks, rules, bots and version as then."
        )
    raise DuellumError(f"{problem} To start a new run, leave out --resume.")


def _runs(folder: Path) -> Iterator[tuple[Path, Header]]:
    """The latest first."""
    for _, path in sorted(_numbered(folder).items(), reverse=True):
        with path.open("rb") as file:
            header = read_header(file.readline(), path)
        if header is not None:
            yield path, header


def _numbered(folder: Path) -> dict[int, Path]:
    paths = (folder / _FOLDER).glob("run-*")
    return {int(name[1]): path for path in paths if (name := _NAME.fullmatch(path.name))}
