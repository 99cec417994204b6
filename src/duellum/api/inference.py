"""Which bundled game a sheet or a deck plainly belongs to."""

from collections.abc import Iterable
from pathlib import Path

from duellum.api.library import find_bundled_deck
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_games
from duellum.content.sets import uncompiled_pool
from duellum.decks.code import deck_from_code, is_code
from duellum.decks.file import read_deck_file
from duellum.errors import DuellumError
from duellum.files.documents import Document, read_document
from duellum.sheets.records import read_sheet


def infer_rules(sheet: Path | None = None, decks: Iterable[str] = ()) -> str | None:
    """The game that the sheet is for, or else the first deck that tells. None if none does.

    Faults in the files are left for whoever loads them to report.
    """
    names = [_game_of_sheet(sheet)] if sheet else []
    names += map(_game_of_deck, decks)
    return next((name for name in names if name in bundled_games()), None)


def _game_of_sheet(path: Path) -> str | None:
    try:
        records = read_sheet(_peek(path)).records
    except (DuellumError, OSError):
        return None
    types = [record.cells.get("type", "").casefold() for record in records]
    games = bundled_games().values()
    return _clear_winner({g.name: sum(name in g.vocabulary.types for name in types) for g in games})


def _game_of_deck(deck: str) -> str | None:
    games = bundled_games().values()
    if owners := [game.name for game in games if find_bundled_deck(game, deck)]:
        return owners[0]
    try:
        if is_code(deck):
            return deck_from_code(deck).rules
        document = _peek(Path(deck))
        if not document.is_workbook and is_code(text := document.text()):
            return deck_from_code(text).rules
        return _clear_winner({game.name: _known_cards(document, game) for game in games})
    except (DuellumError, OSError):
        return None


def _known_cards(document: Document, game: GameDef) -> int:
    pool = uncompiled_pool(game)
    deck = read_deck_file(document, game.name, pool).deck
    return sum(pool.find(name) is not None for name in deck.cards)


def _peek(path: Path) -> Document:
    """A pipe can be read only once, and that read belongs to the loader."""
    return read_document(path) if path.is_file() else Document(str(path), b"")


def _clear_winner(scores: dict[str, int]) -> str | None:
    total = sum(scores.values())
    return next((game for game, score in scores.items() if score > total * 2 / 3), None)
