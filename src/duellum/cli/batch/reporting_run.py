"""A run that writes a report to its folder, which may hold the user's own files too."""

import json
import shlex
import sys
from abc import abstractmethod
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import ClassVar

from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.run import BatchRun
from duellum.cli.output import say
from duellum.errors import DuellumError
from duellum.files.saving import write_whole
from duellum.lab.job import Job
from duellum.lab.journal import Journal
from duellum.lab.report.files import PAGE
from duellum.lab.report.run import Run

_JSON = "report.json"


class ReportingRun(BatchRun):
    _FORMAT: ClassVar[str]

    def __init__(
        self, job: Job, games: int, options: RunOptions, tables: Iterable[str], sheet: Path | None
    ) -> None:
        super().__init__(job, games, options)
        self._tables = [f"{name}.csv" for name in tables]
        self._sheet = sheet

    @abstractmethod
    def _write_page_and_tables(self, folder: Path, run: Run) -> None: ...

    @abstractmethod
    def _show_summary(self) -> None: ...

    def _open_journal(self, out: Path, stack: ExitStack) -> Journal:
        check_folder(out, self._tables, self._FORMAT, self._sheet)
        return super()._open_journal(out, stack)

    def _save(self) -> None:
        out = self._options.out
        if out is None or not self._played:  # The last report is worth more than an empty one.
            return
        write_json(out, self._to_json() | self._run_to_json())
        self._write_page_and_tables(out, Run(command_line(), cut_short=self._played < self._games))

    def _show(self) -> None:
        self._show_summary()
        if self._options.out is not None and self._played:
            say(f"\nReport: {self._options.out / PAGE}, with JSON and CSV beside it")


def check_folder(out: Path, others: Iterable[str], format_name: str, sheet: Path | None) -> None:
    """Refuses to write over any files but an earlier report's of the same format."""
    taken = [path for name in (_JSON, PAGE, *others) if (path := out / name).exists()]
    if _format_of(out / _JSON) == format_name:
        taken = [path for path in taken if sheet and path.samefile(sheet)]
    if taken:
        raise DuellumError(
            f"The report would overwrite {taken[0]}, which this command did not write."
            " Name another folder with --out."
        )


def write_json(out: Path, report: dict[str, object]) -> None:
    """Write this first, since it marks the other files as a report's."""
    write_whole(out / _JSON, f"{json.dumps(report, indent=2)}\n".encode())


def command_line() -> str:
    return shlex.join(["duellum", *sys.argv[1:]])


def _format_of(path: Path) -> object:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        return json.loads(path.read_bytes())["format"]
    return None
