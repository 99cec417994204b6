"""Rows of cells as a sheet that reads back as the same rows."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Final, Literal

from duellum.files.documents import tidy
from duellum.files.spreadsheet import to_csv, to_xlsx
from duellum.sheets.columns import HEADERS

SheetFormat = Literal["csv", "xlsx"]

OTHER: Final = "other:"
"""Before a header, it is the key of a designer's own column, which is only carried along."""
UNWRITABLE: Final = re.compile("[\x00-\x08\x0e-\x1f\ufffe\uffff]")


def tidy_cells(cells: Mapping[str, str]) -> dict[str, str]:
    """A cell for each column, without what a sheet cannot hold or its reader would drop."""
    return {column: tidy(UNWRITABLE.sub("", cells.get(column, ""))).strip() for column in HEADERS}


def write_sheet(
    rows: Iterable[Mapping[str, str]], sheet_format: SheetFormat, columns: Collection[str] = HEADERS
) -> bytes:
    rows = list(rows)
    others = list(dict.fromkeys(key for row in rows for key in row if key.startswith(OTHER)))
    table = [[*columns, *(UNWRITABLE.sub("", key.removeprefix(OTHER)) for key in others)]]
    table += (
        [
            *(tidy_cells(row)[column] for column in columns),
            *(UNWRITABLE.sub("", row.get(key, "")) for key in others),
        ]
        for row in rows
    )
    return to_xlsx(table) if sheet_format == "xlsx" else to_csv(table)
