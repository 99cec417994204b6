"""Tell what an argument is by its content: a sheet, a deck or house rules."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from duellum.api.library import bundled_decks, find_bundled_deck
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_games
from duellum.decks.code import is_code
from duellum.errors import DuellumError
from duellum.files.documents import Document, UnreadableError, read_document
from duellum.files.tables import find_table
from duellum.lab.compare.figures import Kind
from duellum.rules.house import in_use
from duellum.sheets.columns import HEADERS
from duellum.suggest import did_you_mean, quoted

_SETTING: Final = re.compile(r"\s*([\w -]+?)\s*=([^=]*)")
# Not "number" or "#", as a deck list may have: in a sheet those number the cards.
_COLUMNS: Final = {**HEADERS, "count": ("quantity", "qty", "copies", "amount")}
_NOUNS: Final = {Kind.SHEET: "a sheet of cards", Kind.DECK: "a deck", Kind.HOUSE: "a house rule"}


@dataclass(frozen=True)
class Source:
    text: str
    kinds: tuple[Kind, ...]
    """What it could be, the likeliest first."""
    document: Document | None = None
    """A file's content. It is read only once, since it may be a pipe."""
    house: dict[str, str] = field(default_factory=dict)


def read_source(text: str, game: GameDef | None = None) -> Source:
    """With no game given, a deck's name may be any bundled game's."""
    games = [*filter(None, [game]), *bundled_games().values()]
    if is_code(text) or any(find_bundled_deck(rules, text) for rules in games):
        return Source(text, (Kind.DECK,))
    if os.path.lexists(text):
        document = read_document(text)
        return Source(text, _kinds_of(document), document)
    settings = [_SETTING.fullmatch(part) for part in text.split(",")]
    if all(settings):
        house = {each[1].lower().replace("-", "_"): each[2] for each in settings if each}
        return Source(text, (Kind.HOUSE,), house=house)
    names = [name for rules in games for name in bundled_decks(rules)]
    hint = did_you_mean(text, names) or " A house rule is written as health=20."
    raise DuellumError(f"There is no file or deck called {quoted(text, limit=200)}.{hint}")


def common_kind(sources: Sequence[Source]) -> Kind:
    for kind in sources[0].kinds:
        if all(kind in source.kinds for source in sources):
            return kind
    found = (f"{quoted(each.text, limit=200)} is {_NOUNS[each.kinds[0]]}" for each in sources)
    raise DuellumError(
        f"{', but '.join(found)}. Compare two of a kind, and give what both versions share with "
        "--cards, --deck or --house."
    )


def game_of_house(keys: Sequence[str]) -> str | None:
    """The game, if only one has all of the house rules named."""
    games = [name for name, g in bundled_games().items() if set(keys) <= set(in_use(g.choices))]
    return games[0] if len(games) == 1 else None


def _kinds_of(document: Document) -> tuple[Kind, ...]:
    try:
        table = find_table(document, _COLUMNS, lambda found: "name" in found and len(found) > 1)
    except UnreadableError:
        # A broken sheet, or free text. Whichever reader gets it will say what is wrong.
        return Kind.SHEET, Kind.DECK
    if table is None or not table.columns.keys() & {"cost", "attack", "health", "text"}:
        return (Kind.DECK,)
    if "count" not in table.columns:
        return (Kind.SHEET,)
    return (Kind.SHEET, Kind.DECK) if "text" in table.columns else (Kind.DECK, Kind.SHEET)
