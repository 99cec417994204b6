"""A sheet's rows as custom cards. None is dropped: a refused row becomes a draft."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, NamedTuple

from duellum.cards.card import name_key
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_games
from duellum.errors import SheetError
from duellum.files.documents import Document
from duellum.server.identifiers import new_code
from duellum.server.storage.custom_cards import StoredCard
from duellum.sheets.collection import REFUSED, Cells
from duellum.sheets.columns import MAX_CELL_LENGTH
from duellum.sheets.export import UNWRITABLE, tidy_cells
from duellum.sheets.reading import OVERFLOW, read_records

LONGEST_DRAFT_CELL: Final = 2 * MAX_CELL_LENGTH
"""A draft may be over a cell's limit, so that it can be saved before it is shortened."""


class Merge(NamedTuple):
    cards: list[StoredCard]
    """One for each row."""
    clashes: list[str]
    """The names of the cards that would be changed."""


def read_sheet(sheet: Document, rules: GameDef, most: int) -> dict[int, Cells]:
    """By the number of the row. This runs in a clerk."""
    records = read_records(sheet)
    if len(records) > most:
        raise SheetError(f"{sheet.place} has {len(records):,} cards, and the limit is {most:,}.")
    types = {record.cells.get("type", "").casefold() for record in records}
    games = [g for g in bundled_games().values() if types & g.vocabulary.types.keys()]
    if games and not types & rules.vocabulary.types.keys():
        game = games[0].title
        raise SheetError(f"{sheet.place} holds cards for {game}. Choose {game}, then import it.")
    rows: dict[int, Cells] = {}
    first_rows: dict[str, int] = {}
    for record in records:
        cells = tidy_cells({key: cell[:LONGEST_DRAFT_CELL] for key, cell in record.cells.items()})
        first_row = first_rows.setdefault(name_key(cells["name"]), record.row)
        if record.overflows:
            cells[REFUSED] = f"{OVERFLOW} Its cells may have slipped: check them, then save it."
        elif cells["name"] and first_row != record.row:
            cells[REFUSED] = f"Row {first_row} of its sheet already has this name."
        elif any(UNWRITABLE.search(cell) for cell in record.cells.values()):
            cells[REFUSED] = "It held a control character, now removed: check it, then save it."
        rows[record.row] = cells
    return rows


def merge(kept: Sequence[StoredCard], rows: Sequence[Cells]) -> Merge:
    """A row takes the place of the card of its name, so importing twice adds nothing."""
    namesakes: defaultdict[str, list[StoredCard]] = defaultdict(list)
    for card in sorted(kept, key=lambda card: REFUSED not in card.cells):
        namesakes[name_key(card.cells["name"])].append(card)
    cards, clashes = [], []
    for cells in rows:
        waiting = namesakes[name_key(cells["name"])]
        old = next((card for card in waiting if card.cells == cells), None)
        if old is None and waiting:
            old = waiting[-1]
            clashes.append(old.cells["name"])
        if old is not None:
            waiting.remove(old)
        cards.append(StoredCard(old.id if old else new_code(), cells))
    return Merge(cards, clashes)
