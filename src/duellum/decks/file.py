"""Deck files: text, a spreadsheet, or a saved deck code."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Final

from duellum.cards.card import CardPool, Deck
from duellum.decks.code import deck_from_code, find_code
from duellum.decks.listing import DeckList, Item, assemble
from duellum.decks.text import counted_line, read_deck_lines
from duellum.errors import DeckError
from duellum.files.documents import Document, UnreadableError
from duellum.files.rows import Row, workbook_tabs
from duellum.files.tables import Headers, Table, find_table, whole_number
from duellum.suggest import quoted

_HEADERS: Final[Headers] = {
    "name": ("cardname", "card", "cards", "title"),
    "count": ("quantity", "qty", "copies", "amount", "number", "num", "n", "#"),
    "type": ("cardtype",),
    # Neither is read, but a column of these is no column of counts.
    "id": ("cardid", "no", "index", "setnumber", "collectornumber", "code"),
    "cost": ("manacost", "mana", "energy", "cmc"),
}


def read_deck_file(document: Document, rules: str, pool: CardPool) -> DeckList:
    """Raises DeckError if the file cannot be read at all."""
    try:
        if not document.is_workbook and (code := find_code(document.text(), document.place)):
            return read_deck_code(code, rules, pool, document.place)
        if table := _find_table(document):
            return _read_table(table, pool, document.place)
        return read_deck_lines(_lines(document), pool, document.place)
    except UnreadableError as error:
        raise DeckError(error.problems) from None


def read_deck_code(code: str, rules: str, pool: CardPool, place: str = "") -> DeckList:
    prefix = f"{place}: " if place else ""
    try:
        game, deck = deck_from_code(code)
    except DeckError as error:
        raise DeckError(f"{prefix}{error}") from None
    if game != rules:
        raise DeckError(f"{prefix}This deck code is for {quoted(game)}, not {quoted(rules)}.")
    return respell(deck, pool, place)


def respell(deck: Deck, pool: CardPool, place: str = "") -> DeckList:
    """The deck with its names as this pool spells them."""
    paragon = Item(deck.paragon) if deck.paragon else None
    items = map(Item, deck.cards)
    return assemble(items, pool, paragon=paragon, place=place, name=deck.name, plan=deck.plan)


def _find_table(document: Document) -> Table | None:
    def suffices(columns: Collection[str]) -> bool:
        return "name" in columns and len(columns) > 1

    try:
        return find_table(document, _HEADERS, suffices)
    except UnreadableError:
        # Free text need not be valid CSV. A file's real faults show again when it is read as text.
        return None


def _lines(document: Document) -> Iterable[tuple[int, str]]:
    if document.is_workbook:
        return _joined(next((tab.rows for tab in workbook_tabs(document) if tab.rows), []))
    return enumerate(document.text().split("\n"), start=1)


def _joined(rows: Iterable[Row]) -> Iterator[tuple[int, str]]:
    return ((number, ", ".join(filter(None, cells))) for number, cells in rows)


def _read_table(table: Table, pool: CardPool, place: str) -> DeckList:
    # Above the header, only labels such as "Paragon: ..." are of interest.
    lines = [(number, line) for number, line in _joined(table.titles) if _is_label(line)]
    problems = []
    for row, cells, overflows, *_ in table.records:
        name, count = cells.get("name", ""), cells.get("count", "")
        copies = whole_number(count.strip("xX\u00d7 ")) if count else 1
        if _is_label(name) and not pool.find(name):
            lines.append((row, name if copies is not None else f"{name.rstrip(':')}: {count}"))
        elif overflows:
            problems.append(f"{place}, line {row}: Put quotes around a name with a comma.")
        elif copies is None and name and set(name) - set("-: "):
            cause = f"The count of {quoted(name)} must be a whole number, not {quoted(count)}."
            problems.append(f"{place}, line {row}: {cause}")
        elif copies is not None and name:
            may_be_heading = not count and not pool.find(name)
            lines.append((row, name if may_be_heading else counted_line(name, copies)))
    if problems and not lines:
        raise DeckError(problems)
    listed = read_deck_lines(lines, pool, place)
    return replace(listed, problems=(*problems, *listed.problems))


def _is_label(line: str) -> bool:
    return re.split("[:,]", line.casefold())[0].strip() in ("name", "deck name", "plan", "paragon")
