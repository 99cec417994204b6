"""The cells of an xlsx workbook, as a spreadsheet shows them."""

import io
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any, Final
from xml.etree.ElementTree import iterparse

UNCALCULATED: Final = "=UNCALCULATED "
"""Followed by its address, it stands for a formula whose value the file does not hold."""

_LAST_EXCEL_ROW: Final = 2**20


def read_tabs(data: bytes, columns: int) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each tab's name and rows. The rows must be read before the next tab is."""
    from openpyxl import load_workbook

    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for tab in book.worksheets:
            yield tab.title, _rows(tab, columns) if tab.sheet_state == "visible" else iter(())


def _rows(tab: Any, columns: int) -> Iterator[list[str]]:
    tab.reset_dimensions()  # Some programs store a wrong size, which would cut rows off.
    merged, uncalculated = _layout(tab)
    above: dict[int, tuple[int, str]] = {}  # By column: a merged cell's last row, and its value.
    values = islice(tab.iter_rows(values_only=True), _LAST_EXCEL_ROW)
    for number, row in enumerate(values, start=1):
        cells = ["" if value is None else str(value) for value in row[:columns]]
        for column, address in uncalculated.get(number, ()):
            cells[column : column + 1] = [UNCALCULATED + address]
        if any(cells):
            cells += [""] * (max([-1, *above]) + 1 - len(cells))
            for column, (last, value) in above.items():
                cells[column] = value if number <= last else cells[column]
        for column, last in merged.get(number, ()):
            above[column] = last, cells[column] if column < len(cells) else ""
        yield cells


def _layout(tab: Any) -> tuple[dict[int, list[tuple[int, int]]], dict[int, list[tuple[int, str]]]]:
    """By row: where merged cells begin, and formulas with no value. openpyxl streams neither."""
    from openpyxl.worksheet.cell_range import CellRange

    merged: dict[int, list[tuple[int, int]]] = {}
    uncalculated: dict[int, list[tuple[int, str]]] = {}
    with tab._get_source() as source:
        for _, element in iterparse(source):
            tag = element.tag.rpartition("}")[2]
            if tag == "mergeCell":
                cells = CellRange(element.attrib["ref"])
                merged.setdefault(cells.min_row, []).append((cells.min_col - 1, cells.max_row))
            elif tag == "c" and element.find("{*}f") is not None and element.get("t") != "str":
                if not element.findtext("{*}v") and element.get("r"):
                    cell = CellRange(element.attrib["r"])
                    uncalculated.setdefault(cell.min_row, []).append((cell.min_col - 1, cell.coord))
            elif tag == "row":
                element.clear()
    return merged, uncalculated
