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
from duellum.files.tables import Record
from duellum.sheets.columns import HEADERS, read_card
from duellum.sheets.records import read_sheet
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
    def notes(self) -> list[str]:
        return notes_on(self.card) if self.card and self.ok else []

    @property
    def problems(self) -> list[str]:
        name = f", {quoted(self.name)}" if self.name else ""
        return [f"{self.place}, row {self.row}{name}: {cause}" for cause in self.causes]


def notes_on(card: PrintedCard) -> list[str]:
    """What the reader assumed in its text, as sentences."""
    return [f"{note[0].upper()}{note[1:]}." for note in card.meaning.notes]


def open_sheet(path: str | os.PathLike[str]) -> Document:
    try:
        return read_document(path)
    except UnreadableError as error:
        raise SheetError(error.problems) from None


def read_entries(sheet: Document, vocabulary: Vocabulary) -> list[Entry]:
    """A sheet's rows with their columns checked, and their text not yet compiled."""
    return entries_of(read_sheet(sheet).records, vocabulary, sheet.place)


def problems_of(entries: Iterable[Entry]) -> list[str]:
    """A fault of the type is told once, with all its rows, since one change mends them all."""
    problems: list[str] = []
    alike: dict[tuple[str, str], list[Entry]] = {}
    for entry in entries:
        if len(entry.causes) == 1 and entry.causes[0].startswith("For the type"):
            alike.setdefault((entry.place, entry.causes[0]), []).append(entry)
        else:
            problems += entry.problems
    for (place, cause), same in alike.items():
        rows = ", ".join(str(entry.row) for entry in same)
        problems += [f"{place}, rows {rows}: {cause}"] if len(same) > 1 else same[0].problems
    return problems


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
            raise SheetError(problems_of(refused))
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
    return entries_of(records, vocabulary, place)


def entries_of(records: Iterable[Record], vocabulary: Vocabulary, place: str) -> list[Entry]:
    entries = []
    firsts: dict[str, Record] = {}
    for record in records:
        name = record.cells.get("name", "")
        card, causes = read_card(record.cells, vocabulary)
        if record.overflows:
            # Its cells have slipped, so any other complaint would mislead.
            card = None
            causes = [OVERFLOW]
        first = firsts.setdefault(name_key(name), record)
        if name and first is not record:
            tab = f" of the tab {quoted(first.tab)}" if first.tab != record.tab else ""
            causes.append(f"Row {first.row}{tab} already has this name.")
        where = f"{place}, tab {quoted(record.tab)}" if record.tab else place
        entries.append(Entry(where, record.row, name, card, tuple(causes)))
    return entries
