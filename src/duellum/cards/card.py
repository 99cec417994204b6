"""Printed cards, the pools they come in, and decks of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from duellum.effects.terms import Kind
from duellum.effects.tree import CardText

PARAGON = "paragon"
KEYWORD = "keyword"
TOKEN = "token"
LEGENDARY = "legendary"
RARITIES = ("common", "uncommon", "rare", LEGENDARY, "prime", TOKEN)


@dataclass(frozen=True)
class PrintedCard:
    """One row of a sheet. `type` and `rarity` are lower case, and so is a game's own faction."""

    name: str
    type: str
    kind: Kind
    cost: int = 0
    attack: int = 0
    health: int = 0
    text: str = ""
    meaning: CardText = field(default_factory=CardText)
    faction: str = ""
    subtypes: tuple[str, ...] = ()
    rarity: str = RARITIES[0]
    flavor: str = ""
    art: str = ""

    @property
    def is_paragon(self) -> bool:
        return self.type == PARAGON

    @property
    def is_keyword(self) -> bool:
        """Whether the row defines a word for the sheet, and is no card."""
        return self.type == KEYWORD

    @property
    def is_token(self) -> bool:
        return self.rarity == TOKEN


def name_key(name: str) -> str:
    """The form in which names are compared: case, spacing and curly apostrophes do not count."""
    return " ".join(name.replace("\u2019", "'").replace("\u2018", "'").casefold().split())


class CardPool:
    """The cards that a game may be played with. A later card replaces an earlier of its name."""

    def __init__(self, cards: Iterable[PrintedCard]) -> None:
        rows = {name_key(card.name): card for card in cards}
        self.rows = tuple(rows.values())
        """The cards, and the rows that define the sheet's own keywords."""
        self._by_key = {key: card for key, card in rows.items() if not card.is_keyword}
        self._hash = hash(tuple(self._by_key))

    def find(self, name: str) -> PrintedCard | None:
        return self._by_key.get(name_key(name))

    def __iter__(self) -> Iterator[PrintedCard]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardPool) and self.rows == other.rows

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_pool, (list(self.rows),)


def _restore_pool(rows: list[PrintedCard]) -> CardPool:
    return _first_copy(CardPool(rows))


@lru_cache(maxsize=16)
def _first_copy(pool: CardPool) -> CardPool:
    """Caches compare an equal pool card by card on every call, and the same one at once."""
    return pool


@dataclass(frozen=True)
class Deck:
    """Card names as the pool spells them, one for each copy."""

    cards: tuple[str, ...]
    paragon: str | None = None
    name: str = ""
    plan: str = ""
