"""The abilities that a card can have, and its whole text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from duellum.effects.action import Ability, Body
from duellum.effects.estimates import (
    CARD,
    CONDITIONAL,
    ENERGY,
    FREQUENT,
    MINOR,
    TYPICAL_CROWD,
    change_features,
    change_worth,
    cost_features,
    likely,
    occasion,
    size,
    total,
)
from duellum.effects.keyword import Keyword
from duellum.effects.node import (
    Features,
)
from duellum.effects.queries import (
    Amount,
    Condition,
    Filter,
    Pattern,
    Selector,
    Trigger,
)
from duellum.effects.terms import (
    Ref,
    TriggerKind,
)

_ONCE: Final = (TriggerKind.IS_DESTROYED, TriggerKind.LEAVES, TriggerKind.IS_WASTED)


@dataclass(frozen=True)
class Has(Ability):
    """A keyword; `level` is the number after Armor or Salvage, and levels add up."""

    keyword: Keyword
    level: int = 0

    def worth(self) -> float:
        return self.keyword.worth * max(self.level, 1)

    def features(self) -> Features:
        return {}  # Keywords have columns of their own.


@dataclass(frozen=True)
class OnPlay(Ability):
    """An Effect's own text, or Muster. "Assault: X" is `OnPlay((If(Assault(), X),))`."""

    body: Body

    def worth(self) -> float:
        return total(self.body)

    def features(self) -> Features:
        return {"on_play": 1}


@dataclass(frozen=True)
class Triggered(Ability):
    """`nth` is 1 for "the first time each turn" (C28), 2 for the second, 0 for every time."""

    trigger: Trigger
    body: Body
    nth: int = 0

    def worth(self) -> float:
        if occasion(self.trigger) == "on_turn":
            return total(self.body) * FREQUENT
        once = self.trigger.subject is Ref.THIS and self.trigger.kind in _ONCE
        return total(self.body) * (CONDITIONAL if once else 1.0)

    def features(self) -> Features:
        return {occasion(self.trigger): 1}


@dataclass(frozen=True)
class Replacement(Ability):
    """ "Would ... instead" (C29): the moment does not happen, and the body does.

    An empty body prevents it. For IS_WASTED the card does reach the discard pile, unseen by
    triggers, and the body takes it from there.
    """

    trigger: Trigger
    body: Body
    nth: int = 0

    def worth(self) -> float:
        return CARD

    def features(self) -> Features:
        return {"replaces": 1}


@dataclass(frozen=True)
class Activated(Ability):
    energy: int
    body: Body
    once_per_turn: bool = False

    def worth(self) -> float:
        return max(total(self.body) * FREQUENT - self.energy * ENERGY, MINOR)

    def features(self) -> Features:
        return {"activated": 1, "takes_energy": self.energy}


@dataclass(frozen=True)
class Standing(Ability):
    """A lasting effect on THIS, HOST, or ALL `Cards` on the board.

    `gains` holds only `Has`, `Triggered`, `Replacement` and `Activated`.
    """

    affects: Selector
    attack: Amount = 0
    health: Amount = 0
    gains: tuple[Ability, ...] = ()
    loses: tuple[Keyword, ...] = ()
    condition: Condition | None = None

    def worth(self) -> float:
        worth = change_worth(self.affects, self.attack, self.health, self.gains, self.loses)
        return worth if self.condition is None else worth * CONDITIONAL

    def features(self) -> Features:
        change = change_features(self.attack, self.health, len(self.gains), len(self.loses))
        return {"standing": 1, **change}


@dataclass(frozen=True)
class CostChange(Ability):
    """Cards cost `amount` more (less, if negative); with `of_abilities`, their abilities do.

    `Ref.THIS` without `of_abilities` is the card's own cost, and works from the hand.
    """

    what: Ref | Filter
    amount: Amount
    condition: Condition | None = None
    of_abilities: bool = False
    once: bool = False
    """For the next such card only. A player gains it, and loses it by playing that card."""
    exact: bool = False
    """The cards cost `amount`, in place of what is printed."""

    def worth(self) -> float:
        return abs(likely(self.amount)) * TYPICAL_CROWD

    def features(self) -> Features:
        return {"standing": 1, **cost_features(self.amount)}


@dataclass(frozen=True)
class DamageChange(Ability):
    """Each hit on `victim` by `source` is `amount` greater (smaller, if negative). None is any."""

    amount: Amount
    victim: Pattern | None = None
    source: Pattern | None = None
    condition: Condition | None = None

    def worth(self) -> float:
        return abs(likely(self.amount)) * TYPICAL_CROWD

    def features(self) -> Features:
        return {"standing": 1, "deals": size(self.amount), "heals": -size(self.amount)}


@dataclass(frozen=True)
class StartingHealth(Ability):
    """Only in a Paragon's passive."""

    health: int

    def worth(self) -> float:
        return 0.0  # It shows in the player's health.

    def features(self) -> Features:
        return {}


@dataclass(frozen=True)
class AttachesTo(Ability):
    """Where an Upgrade may be played, if not on any friendly Unit (P27)."""

    host: Filter

    def worth(self) -> float:
        return 0.0

    def features(self) -> Features:
        return {}


@dataclass(frozen=True)
class OwnKeyword(Ability):
    """A keyword that a sheet defines, with the abilities that it stands for on this holder.

    With none, it takes the keyword away. Only numbered ones add up.
    """

    name: str
    level: int = 0
    abilities: tuple[Ability, ...] = ()

    def worth(self) -> float:
        return total(self.abilities)

    def features(self) -> Features:
        return {}


def spelt_out(abilities: tuple[Ability, ...]) -> Iterator[Ability]:
    """The abilities, each own keyword followed by what it stands for."""
    for ability in abilities:
        yield ability
        if isinstance(ability, OwnKeyword):
            yield from spelt_out(ability.abilities)


@dataclass(frozen=True)
class CardText:
    """All that a card says. In a Paragon's `passive`, Ref.THIS is the Paragon on the Field."""

    abilities: tuple[Ability, ...] = ()
    passive: tuple[Ability, ...] = ()
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """What the reader assumed, for the writer. They are no part of the meaning."""
