"""Files that a spreadsheet opens rightly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

Cell = str | int | float | None

# Where Excel divides at semicolons, a cell can also begin in the middle of one of ours.
# Apostrophes that are already there get one more, so that taking one off gives the text back.
_FORMULA_START: Final = re.compile(
    r"(?:\A(?='*(?:\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]))|(?<=[;\t])(?='*[=+\-@]))"
)
_GUARD: Final = re.compile(f"{_FORMULA_START.pattern}'")
_COLUMN_WIDTHS: Final = range(8, 61)


def to_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Text that would be taken for a formula gets an apostrophe. None is an empty cell."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    # Without the byte order mark, Excel reads the file in the system's code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def to_xlsx(rows: Iterable[Iterable[str]]) -> bytes:
    """Every cell is text, and stays so when it is edited."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment

    book = Workbook()
    tab = book.worksheets[0]
    for row in rows:
        # No formula needs a guard here, but a reader takes one off wherever it finds it.
        tab.append([_GUARD.sub("''", cell) for cell in row])
    for column in tab.iter_cols():
        for cell in column:
            cell.data_type, cell.number_format = "s", "@"
            cell.alignment = Alignment(wrap_text=True, vertical="top")
        longest = max(len(str(cell.value)) for cell in column) + 2
        width = min(max(longest, _COLUMN_WIDTHS[0]), _COLUMN_WIDTHS[-1])
        tab.column_dimensions[column[0].coordinate.rstrip("1")].width = width
    tab.freeze_panes = "A2"
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def unguarded(cell: str) -> str:
    """The text without the apostrophes that writing it added."""
    return _GUARD.sub("", cell) if "'" in cell else cell


def _inert(cell: Cell) -> Cell:
    return _FORMULA_START.sub("'", cell) if isinstance(cell, str) else cell
