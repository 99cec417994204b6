"""Tables whose columns are found by their headers."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Final, NamedTuple

from duellum.files.documents import Document, UnreadableError
from duellum.files.rows import SEPARATORS, Row, delimited_rows, workbook_tabs
from duellum.files.workbook import UNCALCULATED

MAX_TITLE_ROWS: Final = 50

Headers = Mapping[str, tuple[str, ...]]
"""Each column's name, and the other headers that people give it."""

Suffices = Callable[[Collection[str]], bool]

_SURELY_A_ROW: Final = 8  # Separators in one line, which no title has.
_WHOLE_NUMBER: Final = re.compile(r"'?\+?(\d{1,9})(?:[.,]0{1,2}|[.,]0{4,})?(?:[Ee]\+00)?")


class Record(NamedTuple):
    row: int
    cells: Mapping[str, str]
    overflows: bool = False
    """It has more cells than the header: a separator in some cell was not quoted."""
    others: Mapping[str, str] = {}
    """The cells of the columns that are not read, by header."""
    tab: str = ""
    """Its tab, if several were read."""


@dataclass(frozen=True)
class Table:
    titles: list[Row]
    header: Row
    columns: Mapping[str, int]
    records: list[Record]

    @property
    def unread(self) -> list[str]:
        """The headers of the other columns."""
        used = self.columns.values()
        return [cell for index, cell in enumerate(self.header.cells) if cell and index not in used]


def find_table(document: Document, headers: Headers, suffices: Suffices) -> Table | None:
    """The table under the first row whose columns suffice, by whichever separator finds one."""
    return next((table for _, table in find_tables(document, headers, suffices) if table), None)


def find_tables(
    document: Document, headers: Headers, suffices: Suffices
) -> Iterator[tuple[str, Table | None]]:
    """Each tab's name and table. Text is one tab, with no name."""
    if document.is_workbook:
        for tab in workbook_tabs(document):
            yield tab.name, _table(iter(tab.rows), document, headers, suffices)
    else:
        tables = (_table(rows, document, headers, suffices) for rows in _readings(document))
        yield "", next(filter(None, tables), None)


def _table(
    rows: Iterator[Row], document: Document, headers: Headers, suffices: Suffices
) -> Table | None:
    titles: list[Row] = []
    for row in islice(rows, MAX_TITLE_ROWS + 1):
        columns = _columns(row, headers)
        if suffices(columns):
            _refuse_doubled_columns(row, columns, document.place)
            records = list(_records(rows, row, columns, document))
            return Table(titles, row, columns, records)
        titles.append(row)
    return None


def refuse_uncalculated(cells: Iterable[str], place: str) -> None:
    for cell in cells:
        if cell.startswith(UNCALCULATED):
            raise UnreadableError(
                f"{place}: the cell {cell.removeprefix(UNCALCULATED)} is a formula whose value is "
                "not in the file. Open the file in a spreadsheet, and save it."
            )


def whole_number(cell: str) -> int | None:
    """The number in "3", "3.0" or "3,00". Not in "3.000", which some read as thousands."""
    match = _WHOLE_NUMBER.fullmatch(cell)
    return int(match[1]) if match else None


def header_key(cell: str) -> str:
    """A header without its case, punctuation, or a remark in brackets."""
    return "".join(filter(str.isalnum, cell.partition("(")[0].casefold())) or cell


def _readings(document: Document) -> Iterator[Iterator[Row]]:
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
    rows: Iterable[Row], header: Row, columns: Mapping[str, int], document: Document
) -> Iterator[Record]:
    for number, cells in rows:
        is_comment = cells[0].startswith(("#", "//", "```")) and not any(cells[1:])
        values = {name: cells[index] for name, index in columns.items() if index < len(cells)}
        if any(values.values()) and cells != header.cells and not is_comment:
            refuse_uncalculated(values.values(), document.place)
            overflows = not document.is_workbook and any(cells[len(header.cells) :])
            others = {
                title: cell
                for index, (title, cell) in enumerate(zip(header.cells, cells, strict=False))
                if title and index not in columns.values()
            }
            yield Record(number, values, overflows, others)
