"""A report's folder: the page, and a CSV file for each table."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from duellum.errors import DuellumError
from duellum.files.saving import write_whole
from duellum.files.spreadsheet import to_csv
from duellum.lab.balance.figures import BalanceFigures
from duellum.lab.compare.figures import Comparison, Sweep
from duellum.lab.meta.figures import MetaFigures
from duellum.lab.report import pages, tables
from duellum.lab.report.run import Run
from duellum.lab.tune.figures import Tuning

PAGE: Final = "report.html"


def write_balance(figures: BalanceFigures, folder: Path, run: Run) -> list[Path]:
    return _write(pages.balance_page(figures, run), tables.balance_tables(figures), folder)


def write_comparison(result: Comparison, folder: Path, run: Run) -> list[Path]:
    return _write(pages.comparison_page(result, run), tables.comparison_tables(result), folder)


def write_sweep(result: Sweep, folder: Path, run: Run) -> list[Path]:
    return _write(pages.sweep_page(result, run), tables.sweep_tables(result), folder)


def write_meta(figures: MetaFigures, folder: Path, run: Run) -> list[Path]:
    return _write(pages.meta_page(figures, run), {}, folder)


def write_tuning(tuning: Tuning, folder: Path, run: Run) -> list[Path]:
    return _write(pages.tuning_page(tuning, run), tables.tuning_tables(tuning), folder)


def _write(page: str, named_tables: Mapping[str, tables.Rows], folder: Path) -> list[Path]:
    """The paths, the page's first."""
    contents = {folder / PAGE: page.encode(errors="replace")}
    contents |= {folder / f"{name}.csv": to_csv(rows) for name, rows in named_tables.items()}
    folder.mkdir(parents=True, exist_ok=True)
    for path, data in contents.items():
        try:
            write_whole(path, data)
        except OSError as error:
            raise DuellumError(f"{path}: this was not saved: {error.strerror}.") from None
    return list(contents)
