"""Cards as the engine runs them: linked once, and shared by every game."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final, final
from zlib import crc32

from mypy_extensions import i64

from duellum.cards.card import PrintedCard, name_key
from duellum.engine.frames import NOTHING_TO_DO

if TYPE_CHECKING:
    from duellum.effects.tree import Ability
    from duellum.engine.queries.filters import Matcher


class LinkedAbility:
    """One linked ability. `listens` has the bits of what it must be told about.

    `listens_to_others` leaves out what matters only when it happens to the card itself.
    """

    def __init__(self, listens: i64) -> None:
        self.listens = listens
        self.listens_to_others = listens
        self.key = ""  # How a stored position refers to it.
        self.text: Ability | None = None
        self.own_keywords: list[str] = []  # Those of the sheet that it is part of.


@final
class Level(LinkedAbility):
    """The number after a keyword."""

    def __init__(self, keyword: i64, level: i64) -> None:
        super().__init__(0)
        self.keyword = keyword
        self.level = level


@final
class Label(LinkedAbility):
    """A keyword of the sheet's own. If it `replaces`, what the holder had of that keyword goes."""

    def __init__(self, name: str, level: i64, replaces: bool) -> None:
        super().__init__(0)
        self.name = name
        self.level = level
        self.replaces = replaces


@final
class Abilities:
    """All that a card can do, or that an effect gives it. Never changed once made."""

    def __init__(self, keywords: i64, items: list[LinkedAbility], key: str) -> None:
        listens: i64 = 0
        listens_to_others: i64 = 0
        for item in items:
            listens |= item.listens
            listens_to_others |= item.listens_to_others
        self.keywords = keywords
        self.items = items
        self.key = key
        self.listens = listens
        self.listens_to_others = listens_to_others

    def plus(self, other: Abilities) -> Abilities:
        if not other.items:
            return self
        if not self.items:
            return other
        items = self.items
        for label in other.items:
            if isinstance(label, Label) and label.replaces:
                items = [item for item in items if label.name not in item.own_keywords]
        return Abilities(0, items + other.items, "")

    def level_of(self, keywords: i64) -> i64:
        total: i64 = 0
        for item in self.items:
            if isinstance(item, Level) and item.keyword & keywords:
                total += item.level
        return total


NO_ABILITIES: Final = Abilities(0, [], "")


@final
class CardDef:
    """A printed card with its text linked. The linker fills it in; nothing else changes it."""

    def __init__(self, printed: PrintedCard, key: str, row: i64) -> None:
        self.printed = printed
        self.key = key  # How a stored position refers to it.
        self.code: i64 = crc32(key.encode())  # The same in every process, unlike its hash.
        self.row = row  # The index of its type among the game's types.
        self.name: str = printed.name
        self.name_key: str = name_key(printed.name)
        self.subtypes = frozenset(name_key(subtype) for subtype in printed.subtypes)
        self.labels = {
            "name": self.name_key,
            "faction": name_key(printed.faction),
            "rarity": printed.rarity,
        }
        self.kind: i64 = 1 << int(printed.kind.value)
        self.cost: i64 = printed.cost
        self.attack: i64 = printed.attack
        self.health: i64 = printed.health
        self.is_paragon: bool = printed.is_paragon
        self.is_recast = False
        self.abilities = NO_ABILITIES
        self.on_play = NOTHING_TO_DO
        self.hosts: Matcher | None = None
        self.passive: CardDef | None = None  # A Paragon's: the definition of its player.
        self.innate: i64 = 0  # Keywords that are rules, and so outlast Silence.
        self.vanishes = False  # It is removed from the game where it would be destroyed.

    def is_recast_like(self, other: CardDef) -> bool:
        same_stats = self.attack == other.attack and self.health == other.health
        return same_stats and self.key == other.key and self.row == other.row

    def recast(self, card_type: str, row: i64, attack: i64, health: i64) -> CardDef:
        """This card with the type and stats that a text has given it."""
        if row == self.row and attack == self.attack and health == self.health:
            return self
        printed = replace(self.printed, type=card_type, attack=attack, health=health)
        other = CardDef(printed, self.key, row)
        other.abilities = self.abilities
        other.on_play = self.on_play
        other.hosts = self.hosts
        other.is_recast = True
        other.name_key = self.name_key
        other.labels = self.labels
        other.innate = self.innate
        other.vanishes = self.vanishes
        return other
