"""Card sheets: from a file's rows to a pool of compiled cards, with every refusal explained."""

import gc
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Final

from duellum.cards.card import CardPool, PrintedCard, name_key
from duellum.cards.vocabulary import Vocabulary
from duellum.errors import SheetError
from duellum.files.documents import Document, UnreadableError, read_document
from duellum.files.rows import MAX_ROWS
from duellum.files.spreadsheet import unguarded
from duellum.files.tables import Record, Table, find_table, header_key
from duellum.sheets.columns import HEADERS, read_card
from duellum.suggest import quoted

OVERFLOW: Final = "It has more cells than the header: put quotes around text with a comma."


@dataclass(frozen=True)
class Entry:
    """One row of a sheet: its card, as far as that could be read, and why it is refused."""

    place: str
    row: int
    name: str
    card: PrintedCard | None
    causes: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.causes

    @property
    def problems(self) -> list[str]:
        name = f", {quoted(self.name)}" if self.name else ""
        return [f"{self.place}, row {self.row}{name}: {cause}" for cause in self.causes]


def open_sheet(path: str | os.PathLike[str]) -> Document:
    try:
        return read_document(path)
    except UnreadableError as error:
        raise SheetError(error.problems) from None


def read_records(sheet: Document) -> list[Record]:
    """A sheet's rows by column, whichever game they are for."""
    try:
        table = find_table(sheet, HEADERS, lambda found: "name" in found and "type" in found)
    except UnreadableError as error:
        raise SheetError(error.problems) from None
    if table is None:
        raise SheetError(f'{sheet.place}: found no header row with the columns "name" and "type".')
    if problems := _misspelt_headers(table, sheet.place):
        raise SheetError(problems)
    if not table.records:
        raise SheetError(f"{sheet.place}: there are no cards below the header row.")
    return [
        record._replace(cells={column: unguarded(cell) for column, cell in record.cells.items()})
        for record in table.records
    ]


def read_entries(sheet: Document, vocabulary: Vocabulary) -> list[Entry]:
    """A sheet's rows with their columns checked, and their text not yet compiled."""
    return _entries(read_records(sheet), vocabulary, sheet.place)


def overlay(base: Sequence[Entry], entries: Sequence[Entry]) -> list[Entry]:
    """The base entries that the others do not replace, followed by the others."""
    replaced = {name_key(entry.name) for entry in entries}
    return [entry for entry in base if name_key(entry.name) not in replaced] + list(entries)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Parsing makes so many small objects that looking for cycles among them slows it down."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def compile_entries(entries: Sequence[Entry], vocabulary: Vocabulary) -> list[Entry]:
    """Give each card its meaning, or one more cause. Texts may name any of these cards."""
    # Importing the grammar takes a moment, which commands that read no cards need not spend.
    from duellum.language import Lexicon, TextError, compile_text

    lexicon = Lexicon([entry.card for entry in entries if entry.card], vocabulary)
    compiled = []
    for entry in entries:
        try:
            card = entry.card and replace(entry.card, meaning=compile_text(entry.card, lexicon))
            compiled.append(replace(entry, card=card))
        except TextError as error:
            compiled.append(replace(entry, causes=(*entry.causes, str(error))))
    return compiled


def compile_pool(
    entries: Sequence[Entry],
    vocabulary: Vocabulary,
    *,
    base: Sequence[Entry] = (),
    skip_refused: bool = False,
) -> CardPool:
    """The pool of the entries laid over the base. Raises SheetError unless refusals are skipped."""
    while True:
        compiled = compile_entries(overlay(base, entries), vocabulary)
        refused = [entry for entry in compiled if not entry.ok]
        if not refused:
            return CardPool(entry.card for entry in compiled if entry.card)
        if not skip_refused:
            raise SheetError(problem for entry in refused for problem in entry.problems)
        # Other texts may name a card that is dropped, so what is left is compiled again.
        dropped = {(entry.place, entry.row) for entry in refused}
        base = [entry for entry in base if (entry.place, entry.row) not in dropped]
        entries = [entry for entry in entries if (entry.place, entry.row) not in dropped]


def card_to_row(card: PrintedCard) -> dict[str, str | int]:
    """The card as the cells of a sheet's row, without the empty ones."""
    row: dict[str, str | int] = {
        "name": card.name,
        "type": card.type,
        "faction": card.faction,
        "subtype": ", ".join(card.subtypes),
        "rarity": card.rarity,
        "cost": card.cost,
        "attack": card.attack,
        "health": card.health,
        "text": card.text,
        "flavor": card.flavor,
        "art": card.art,
    }
    return {column: cell for column, cell in row.items() if cell != ""}


def pool_from_rows(
    rows: Iterable[Mapping[str, object]], vocabulary: Vocabulary, place: str
) -> CardPool:
    """The pool that card_to_row wrote. Raises SheetError."""
    return compile_pool(entries_from_rows(rows, vocabulary, place), vocabulary)


def entries_from_rows(
    rows: Iterable[Mapping[str, object]], vocabulary: Vocabulary, place: str
) -> list[Entry]:
    """Rows are numbered from 1."""
    records = []
    for number, row in enumerate(rows, start=1):
        if number > MAX_ROWS:
            raise SheetError(f"{place}: there are more than the limit of {MAX_ROWS:,} cards.")
        cells = {column: str(row[column]) for column in HEADERS if row.get(column) is not None}
        records.append(Record(number, cells))
    return _entries(records, vocabulary, place)


def _entries(records: Iterable[Record], vocabulary: Vocabulary, place: str) -> list[Entry]:
    entries = []
    first_rows: dict[str, int] = {}
    for record in records:
        name = record.cells.get("name", "")
        card, causes = read_card(record.cells, vocabulary)
        if record.overflows:
            # Its cells have slipped, so any other complaint would mislead.
            card = None
            causes = [OVERFLOW]
        first_row = first_rows.setdefault(name_key(name), record.row)
        if name and first_row != record.row:
            causes.append(f"Row {first_row} already has this name.")
        entries.append(Entry(place, record.row, name, card, tuple(causes)))
    return entries


def _misspelt_headers(table: Table, place: str) -> list[str]:
    """Unknown columns are ignored, so a slip in a header would silently blank a whole column."""
    used = table.columns.values()
    unknown = [cell for index, cell in enumerate(table.header.cells) if cell and index not in used]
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
