"""CSV that a spreadsheet opens rightly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

Cell = str | int | float | None

# Where Excel divides at semicolons, a cell can also begin in the middle of one of ours.
_FORMULA_START: Final = re.compile(
    r"(?:\A(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r])|(?<=[;\t])(?=[=+\-@]))"
)


def to_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Text that would be taken for a formula gets an apostrophe. None is an empty cell."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    # Without the byte order mark, Excel reads the file in the system's code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(cell: Cell) -> Cell:
    return _FORMULA_START.sub("'", cell) if isinstance(cell, str) else cell
