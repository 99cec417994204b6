"""A sheet's rows as custom cards. None is dropped: a refused row becomes a draft."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, NamedTuple

from duellum.cards.card import name_key
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_games
from duellum.errors import SheetError
from duellum.files.documents import Document
from duellum.files.tables import Record
from duellum.server.identifiers import new_code
from duellum.server.protocol.requests import LONGEST_DRAFT_CELL
from duellum.server.storage.custom_cards import StoredCard
from duellum.sheets.collection import REFUSED, Cells
from duellum.sheets.export import OTHER, UNWRITABLE, tidy_cells
from duellum.sheets.reading import OVERFLOW
from duellum.sheets.records import read_sheet

ORDER: Final = "order"
"""The key of a card's place among the rows, beside its cells."""


class Imported(NamedTuple):
    rows: list[tuple[int, Cells]]
    """Each with its number."""
    notes: list[str]


class Merge(NamedTuple):
    cards: list[StoredCard]
    """One for each row."""
    clashes: list[str]
    """The names of the cards that would be changed."""


def read_rows(sheet: Document, rules: GameDef, most: int) -> Imported:
    """This runs in a worker."""
    records, notes = read_sheet(sheet)
    if len(records) > most:
        raise SheetError(f"{sheet.place} has {len(records):,} cards, and the limit is {most:,}.")
    types = {record.cells.get("type", "").casefold() for record in records}
    games = [g for g in bundled_games().values() if types & g.vocabulary.types.keys()]
    if games and not types & rules.vocabulary.types.keys():
        game = games[0].title
        raise SheetError(f"{sheet.place} holds cards for {game}. Choose {game}, then import it.")
    rows: list[tuple[int, Cells]] = []
    firsts: dict[str, Record] = {}
    for record in records:
        cells = tidy_cells({key: cell[:LONGEST_DRAFT_CELL] for key, cell in record.cells.items()})
        cells |= {OTHER + key: cell[:LONGEST_DRAFT_CELL] for key, cell in record.others.items()}
        first = firsts.setdefault(name_key(cells["name"]), record)
        if record.overflows:
            cells[REFUSED] = f"{OVERFLOW} Its cells may have slipped: check them, then save it."
        elif cells["name"] and first is not record:
            cells[REFUSED] = f"Row {first.row} of its sheet already has this name."
        elif any(UNWRITABLE.search(cell) for cell in record.cells.values()):
            cells[REFUSED] = "It held a control character, now removed: check it, then save it."
        rows.append((record.row, cells))
    return Imported(rows, notes)


def merge(kept: Sequence[StoredCard], rows: Sequence[Cells]) -> Merge:
    """A row takes the place of the card of its name, so importing twice adds nothing."""
    namesakes: defaultdict[str, list[StoredCard]] = defaultdict(list)
    for card in sorted(kept, key=lambda card: REFUSED not in card.cells):
        namesakes[name_key(card.cells["name"])].append(card)
    cards: list[StoredCard] = []
    clashes = []
    first_place = next_place(kept)
    for cells in rows:
        waiting = namesakes[name_key(cells["name"])]
        old = next((card for card in waiting if _playing(card.cells) == _playing(cells)), None)
        if old is None and waiting:
            old = waiting[-1]
            clashes.append(old.cells["name"])
        if old is not None:
            waiting.remove(old)
        place = {ORDER: str(first_place + len(cards))}
        cards.append(StoredCard(old.id if old else new_code(), {**cells, **place}))
    return Merge(cards, clashes)


def _playing(cells: Cells) -> Cells:
    return {key: cell for key, cell in cells.items() if key != ORDER}


def next_place(kept: Sequence[StoredCard]) -> int:
    return 1 + max(map(place_of, kept), default=0)


def place_of(card: StoredCard) -> int:
    """In an exported sheet. Cards stored with none come first, by name."""
    return int(card.cells.get(ORDER, 0))
