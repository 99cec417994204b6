"""Actions that make new cards, and the descriptions of what they make."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from duellum.effects.action import Ability, SimpleAction
from duellum.effects.estimates import (
    CARD,
    MINOR,
    REMOVAL,
    TYPICAL_AMOUNT,
    harm,
    likely,
    size,
    total,
)
from duellum.effects.node import (
    Features,
)
from duellum.effects.queries import (
    Amount,
    Filter,
    Selector,
)
from duellum.effects.terms import (
    Direction,
    Zone,
)


@dataclass(frozen=True)
class Token:
    """A token that the text describes. A sheet row of that name lends its faction and subtype.

    `type` is a sheet type, such as "unit" or "melee". Only in a `Transform` may it be empty,
    which keeps the type of the card replaced.
    """

    name: str
    type: str
    attack: Amount = 0
    health: Amount = 0
    subtype: str = ""
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True)
class SheetCard:
    name: str


@dataclass(frozen=True)
class CopyOf:
    """One copy of each card selected (C23). With `stats`, it has that attack and health."""

    original: Selector
    stats: tuple[int, ...] = ()


@dataclass(frozen=True)
class RandomCard:
    """Any card of the whole pool that fits, tokens and Paragons aside."""

    filter: Filter


TokenSpec: TypeAlias = Token | SheetCard | CopyOf | RandomCard


@dataclass(frozen=True)
class Create(SimpleAction):
    """Make tokens in your BOARD, HAND, DECK, DISCARD or BANK. For the BOARD: no Effects."""

    what: TokenSpec
    count: Amount = 1
    zone: Zone = Zone.BOARD
    beside: Direction | None = None
    """Where it stands from this card. With no room there, it is not made."""

    def worth(self) -> float:
        token = self.what
        if self.zone is not Zone.BOARD:
            each = CARD if self.zone is Zone.HAND else MINOR
        elif isinstance(token, Token):
            each = likely(token.attack) + likely(token.health) + total(token.abilities)
        else:
            each = 2 * TYPICAL_AMOUNT
        return likely(self.count) * each

    def features(self) -> Features:
        token, count = self.what, size(self.count)
        stats = size(token.attack) + size(token.health) if isinstance(token, Token) else 0
        return {"creates": count, "created_stats": count * stats}


@dataclass(frozen=True)
class Transform(SimpleAction):
    what: Selector
    into: TokenSpec

    def worth(self) -> float:
        return harm(self.what, REMOVAL)

    def features(self) -> Features:
        return {"removes": 1}


@dataclass(frozen=True)
class Attach(SimpleAction):
    """Put Upgrades on a Unit: from any zone, from another Unit, or newly made."""

    what: Selector | TokenSpec
    to: Selector

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class Discover(SimpleAction):
    """Pick one of three different random cards of the pool, for your hand."""

    among: Filter

    def worth(self) -> float:
        return CARD + MINOR

    def features(self) -> Features:
        return {"creates": 1, "conditional": 1}
