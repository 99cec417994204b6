"""Tables whose columns are found by their headers."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Final, NamedTuple

from duellum.files.documents import Document, UnreadableError
from duellum.files.rows import SEPARATORS, Row, delimited_rows, workbook_tabs

MAX_TITLE_ROWS: Final = 50

Headers = Mapping[str, tuple[str, ...]]
"""Each column's name, and the other headers that people give it."""

_SURELY_A_ROW: Final = 8  # Separators in one line, which no title has.
_WHOLE_NUMBER: Final = re.compile(r"'?\+?(\d{1,9})(?:[.,]0{1,2}|[.,]0{4,})?(?:[Ee]\+00)?")


class Record(NamedTuple):
    row: int
    cells: Mapping[str, str]
    overflows: bool = False
    """It has more cells than the header: a separator in some cell was not quoted."""


@dataclass(frozen=True)
class Table:
    titles: list[Row]
    header: Row
    columns: Mapping[str, int]
    records: list[Record]


def find_table(
    document: Document, headers: Headers, suffices: Callable[[Collection[str]], bool]
) -> Table | None:
    """The table under the first row whose columns suffice, by whichever separator finds one."""
    for rows in _readings(document):
        titles: list[Row] = []
        for row in islice(rows, MAX_TITLE_ROWS + 1):
            columns = _columns(row, headers)
            if suffices(columns):
                _refuse_doubled_columns(row, columns, document.place)
                records = _records(rows, row, columns, ragged=document.is_workbook)
                return Table(titles, row, columns, list(records))
            titles.append(row)
    return None


def whole_number(cell: str) -> int | None:
    """The number in "3", "3.0" or "3,00". Not in "3.000", which some read as thousands."""
    match = _WHOLE_NUMBER.fullmatch(cell)
    return int(match[1]) if match else None


def header_key(cell: str) -> str:
    """A header without its case, punctuation, or a remark in brackets."""
    return "".join(filter(str.isalnum, cell.partition("(")[0].casefold())) or cell


def _readings(document: Document) -> Iterator[Iterator[Row]]:
    if document.is_workbook:
        return map(iter, workbook_tabs(document))
    text = document.text()
    first_line = text.partition("\n")[0]

    def likelihood(separator: str) -> tuple[bool, int]:
        return first_line.count(separator) >= _SURELY_A_ROW, text.count(separator)

    # The likeliest goes first, since a wrong separator can trip over quotation marks.
    separators = sorted(SEPARATORS, key=likelihood, reverse=True)
    return (delimited_rows(text, separator, document.place) for separator in separators)


def _columns(row: Row, headers: Headers) -> dict[str, int]:
    keys = [header_key(cell) for cell in row.cells]
    columns = {}
    for name, aliases in headers.items():
        if found := [key for key in (name, *aliases) if key in keys]:
            # "Cost" wins over "Cost (old)".
            matches = [index for index, key in enumerate(keys) if key == found[0]]
            columns[name] = min(matches, key=lambda index: len(row.cells[index]))
    return columns


def _refuse_doubled_columns(header: Row, columns: Mapping[str, int], place: str) -> None:
    cells = [cell.casefold() for cell in header.cells]
    if doubled := [name for name, index in columns.items() if cells.count(cells[index]) > 1]:
        raise UnreadableError(
            f'{place}, row {header.number}: there is more than one "{name}" column.'
            for name in doubled
        )


def _records(
    rows: Iterable[Row], header: Row, columns: Mapping[str, int], *, ragged: bool
) -> Iterator[Record]:
    for number, cells in rows:
        is_comment = cells[0].startswith(("#", "//", "```")) and not any(cells[1:])
        values = {name: cells[index] for name, index in columns.items() if index < len(cells)}
        if any(values.values()) and cells != header.cells and not is_comment:
            yield Record(number, values, not ragged and any(cells[len(header.cells) :]))
