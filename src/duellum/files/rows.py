"""Rows of cells, from delimited text or from an xlsx workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from duellum.files.documents import Document, UnreadableError, tidy
from duellum.files.workbook import read_tabs

MAX_ROWS: Final = 10_000
MAX_COLUMNS: Final = 200
MAX_UNPACKED_BYTES: Final = 32 * 2**20
SEPARATORS: Final = ",;\t|"

_SEPARATOR_HINT: Final = re.compile(r'\A"?sep=."?\n', re.IGNORECASE)


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it: blank rows count, and a cell of several lines is in one row."""
    cells: tuple[str, ...]


def delimited_rows(text: str, separator: str, place: str) -> Iterator[Row]:
    """The rows that are not blank."""
    lines = io.StringIO(_SEPARATOR_HINT.sub("", text)).readlines()
    return _filled_rows(_records(lines, separator, place), place)


class Tab(NamedTuple):
    name: str
    rows: list[Row]
    """Those that are not blank. A hidden tab has none."""


def workbook_tabs(document: Document) -> list[Tab]:
    try:
        with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UnreadableError(
                    f"{document.place}: the workbook unpacks to more than the limit of "
                    f"{MAX_UNPACKED_BYTES >> 20} MB."
                )
        # openpyxl warns of styles and extensions that it drops. Only values matter here.
        with warnings.catch_warnings(action="ignore"):
            return [
                Tab(name, list(_filled_rows(rows, document.place)))
                for name, rows in read_tabs(document.data, MAX_COLUMNS)
            ]
    except UnreadableError:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise nearly anything.
        raise UnreadableError(
            f"{document.place}: this is not an xlsx workbook, or it is damaged. "
            "Save it again as xlsx or CSV."
        ) from error


def _records(lines: list[str], separator: str, place: str) -> Iterator[list[str]]:
    # Strict, because a stray quotation mark would otherwise swallow the rows after it unseen.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    for number in range(1, len(lines) + 1):
        start = reader.line_num
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            if len(lines[start]) > csv.field_size_limit():
                raise UnreadableError(f"{place}, row {number}: a cell is far too long.") from None
            if reader.line_num > start + 1 or lines[start].count('"') % 2:
                raise UnreadableError(
                    f"{place}, row {number}: a quotation mark opens a cell and is not closed."
                ) from None
            # Typed by hand, with something after a closing mark. That harms no other row.
            yield next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True))


def _filled_rows(records: Iterable[list[str]], place: str) -> Iterator[Row]:
    filled = 0
    for number, record in enumerate(records, start=1):
        if not "".join(record).strip():
            continue
        filled += 1
        if filled > MAX_ROWS:
            raise UnreadableError(f"{place}: there are more than the limit of {MAX_ROWS:,} rows.")
        yield Row(number, tuple(tidy(cell).strip() for cell in record[:MAX_COLUMNS]))
