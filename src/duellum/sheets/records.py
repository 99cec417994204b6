"""A sheet's rows by column, whichever game they are for."""

import re
from collections.abc import Collection
from typing import Final, NamedTuple

from duellum.errors import SheetError
from duellum.files.documents import Document, UnreadableError
from duellum.files.rows import MAX_ROWS
from duellum.files.spreadsheet import unguarded
from duellum.files.tables import (
    Record,
    Table,
    find_table,
    find_tables,
    header_key,
    refuse_uncalculated,
)
from duellum.sheets.columns import HEADERS
from duellum.suggest import quoted

_NEEDED: Final = ("name", "type")
_PLAYED_BY: Final = ("cost", "attack", "text")
_MORE_TEXT: Final = re.compile(
    r"keywords?\d*|(?:(?:rules|card)?text|abilit(?:y|ies)|effect|rules?)\d+"
)


class Sheet(NamedTuple):
    records: list[Record]
    notes: list[str]
    """What of the file was not read."""


def read_sheet(document: Document) -> Sheet:
    try:
        tabs = list(find_tables(document, HEADERS, _suffices))
        tables = {name: table for name, table in tabs if table}
        if not tables:
            raise SheetError(_missing_header(document))
        records = [
            _whole(record, table, document.place)._replace(tab=name if len(tables) > 1 else "")
            for name, table in tables.items()
            for record in table.records
        ]
    except UnreadableError as error:
        raise SheetError(error.problems) from None
    if problems := [each for t in tables.values() for each in _misspelt_headers(t, document.place)]:
        raise SheetError(problems)
    if not records:
        raise SheetError(f"{document.place}: there are no cards below the header row.")
    if len(records) > MAX_ROWS:
        raise SheetError(f"{document.place}: there are more than the limit of {MAX_ROWS:,} rows.")
    notes = [note for table in tables.values() for note in _column_notes(table)]
    notes += (
        f'The tab {quoted(name)} was not read: it is hidden, or has no "name" and "type" columns.'
        for name, table in tabs
        if table is None
    )
    return Sheet(records, list(dict.fromkeys(notes)))


def _suffices(columns: Collection[str]) -> bool:
    return all(column in columns for column in _NEEDED)


def _missing_header(document: Document) -> str:
    if nearly := find_table(document, HEADERS, lambda columns: len(columns) > 1):
        missing = " or ".join(f'"{each}"' for each in _NEEDED if each not in nearly.columns)
        return (
            f"{document.place}, row {nearly.header.number}: there is no {missing} column. Add it."
        )
    return f'{document.place}: found no header row with the columns "name" and "type".'


def _text_columns(table: Table) -> list[str]:
    """The headers of the columns that add to the text: "Keywords", "Text 2"."""
    return [header for header in table.unread if _MORE_TEXT.fullmatch(header_key(header))]


def _unknown_columns(table: Table) -> list[str]:
    text_columns = _text_columns(table)
    return [header for header in table.unread if header not in text_columns]


def _whole(record: Record, table: Table, place: str) -> Record:
    """With all of its text in one cell, an ability to a line, in the order of the columns."""
    cells = {column: unguarded(cell) for column, cell in record.cells.items()}
    others = {header: unguarded(cell) for header, cell in record.others.items()}
    parts = {table.header.cells.index(each): others.pop(each, "") for each in _text_columns(table)}
    refuse_uncalculated(parts.values(), place)
    if parts or "text" in cells:
        parts[table.columns.get("text", -1)] = cells.get("text", "")
        *first, last = [parts[index] for index in sorted(parts) if parts[index]] or [""]
        ended = (part if part[-1] in '.!:,"' else f"{part}." for part in first)
        cells["text"] = "\n".join([*ended, last]).replace("\\n", "\n")
    return record._replace(cells=cells, others=others)


def _column_notes(table: Table) -> list[str]:
    unread = [quoted(header) for header in _unknown_columns(table)]
    notes = [f"These columns were not read: {', '.join(unread)}."] if unread else []
    found = {*table.columns, *(["text"] if _text_columns(table) else [])}
    return notes + [
        f'There is no "{column}" column, so no card has any.'
        for column in _PLAYED_BY
        if column not in found
    ]


def _misspelt_headers(table: Table, place: str) -> list[str]:
    """A slip in a header would blank a whole column."""
    unknown = _unknown_columns(table)
    if not unknown:
        return []

    from rapidfuzz.distance import OSA

    return [
        f'{place}, row {table.header.number}: there is no "{column}" column, but there is '
        f"{quoted(cell)}. Correct that header, or add the column."
        for column in ("faction", "subtype", "rarity", "cost", "attack", "health", "text")
        for cell in unknown
        if column not in table.columns and OSA.distance(header_key(cell), column) == 1
    ]
