"""One run of `duellum compare`, and its files."""

from dataclasses import fields, is_dataclass
from functools import cached_property
from pathlib import Path

from duellum.cli.batch.compare_summary import show_comparison, show_sweep
from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.reporting_run import ReportingRun
from duellum.cli.batch.text import count_games
from duellum.lab.compare.figures import FORMAT_VERSION, Comparison, Difference, Sweep
from duellum.lab.compare.study import Study
from duellum.lab.game_runner import GameResult
from duellum.lab.report.files import write_comparison, write_sweep
from duellum.lab.report.run import Run
from duellum.lab.report.tables import comparison_tables, sweep_tables
from duellum.lab.statistics import Estimate


class CompareRun(ReportingRun):
    _FORMAT = "duellum-compare"

    def __init__(self, study: Study, deals: int, options: RunOptions, sheet: Path | None) -> None:
        self._study = study
        empty = study.result()
        tables = sweep_tables(empty) if isinstance(empty, Sweep) else comparison_tables(empty)
        super().__init__(study.job, deals * len(study.job.versions), options, tables, sheet)

    @cached_property
    def _result(self) -> Comparison | Sweep:
        return self._study.result()

    def _count(self, result: GameResult) -> None:
        self._study.tally.add(result)

    def _to_json(self) -> dict[str, object]:
        result = self._result
        kind = "sweep" if isinstance(result, Sweep) else result.kind
        figures = _fields(result)
        del figures["setting"]
        header = {"format": self._FORMAT, "version": FORMAT_VERSION, "kind": kind}
        return {**header, **_fields(result.setting), **figures}

    def _write_page_and_tables(self, folder: Path, run: Run) -> None:
        if isinstance(self._result, Sweep):
            write_sweep(self._result, folder, run)
        else:
            write_comparison(self._result, folder, run)

    def _show_summary(self) -> None:
        result = self._result
        if isinstance(result, Sweep):
            show_sweep(result)
        else:
            show_comparison(result)

    def _bot_name(self, index: int, seat: int) -> str:
        job = self._study.job
        number, version = job.locate(index)
        deck, label = job.matchup(number)[seat].name, job.versions[version].label
        return f"{job.bots[seat]} ({deck}, with {label})"

    def _failure_totals(self) -> list[str]:
        tally = self._study.tally
        if not tally.failed:
            return []
        return [
            f"{tally.failed:,} of {count_games(self._played)} failed. Each has its record in"
            f" {self._folder}, and its deal is left out of the rates in every version."
        ]


def _fields(value: object) -> dict[str, object]:
    assert is_dataclass(value)
    plain = {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return plain | {"clear": value.clear} if isinstance(value, Difference) else plain


def _plain(value: object) -> object:
    """As `dataclasses.asdict`, which would make an estimate a bare list."""
    if isinstance(value, Estimate):
        return value._asdict()
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return _fields(value) if is_dataclass(value) else value
