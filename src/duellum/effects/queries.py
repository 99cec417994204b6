"""The nodes that ask about a position: tests, selectors, amounts, conditions and triggers.

Names of cards, subtypes, factions and rarities are compared without regard to letter case.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from duellum.effects.keyword import Keyword
from duellum.effects.node import (
    Say,
    Worded,
)
from duellum.effects.terms import (
    Comparison,
    Direction,
    Fold,
    Kind,
    Period,
    Pick,
    Ref,
    Stat,
    Trait,
    TriggerKind,
    Who,
    Zone,
)


class Test(Worded):
    """What a filter asks of one card. Its `says` follow the noun, unless they are one word."""


class Figure(Worded):
    """An amount that is counted during play. Its `says` follow "equal to"."""


class Condition(Worded):
    """Something that is true or false. Its `says` follow "if"."""


# Amounts never pick: their selectors, and those of conditions, are not CHOSEN or RANDOM.
Amount: TypeAlias = int | Figure

# Tests


@dataclass(frozen=True)
class HasKeyword(Test):
    keyword: Keyword


@dataclass(frozen=True)
class HasSubtype(Test):
    """A token that text describes also has its own name as a subtype."""

    subtype: str


@dataclass(frozen=True)
class HasFaction(Test):
    faction: str


@dataclass(frozen=True)
class HasRarity(Test):
    rarity: str


@dataclass(frozen=True)
class HasName(Test):
    name: str


@dataclass(frozen=True)
class HasTrait(Test):
    trait: Trait


@dataclass(frozen=True)
class HasStat(Test):
    stat: Stat
    comparison: Comparison
    amount: Amount


@dataclass(frozen=True)
class InRow(Test):
    """Stands in the row of this card type ("melee"); off the board, is of that type."""

    row: str


@dataclass(frozen=True)
class Near(Test):
    direction: Direction
    of: Ref = Ref.THIS


@dataclass(frozen=True)
class AttachedTo(Test):
    host: Ref


@dataclass(frozen=True)
class SameAs(Test):
    """Is that very card. "Another" is `Fails(SameAs(Ref.THIS))`."""

    ref: Ref


@dataclass(frozen=True)
class SameNameAs(Test):
    ref: Ref


@dataclass(frozen=True)
class OwnedBy(Test):
    who: Who


@dataclass(frozen=True)
class Fails(Test):
    test: Test


@dataclass(frozen=True)
class Either(Test):
    tests: tuple[Test, ...]


@dataclass(frozen=True)
class HasOwnKeyword(Test):
    name: str


@dataclass(frozen=True)
class HasTimedAbility(Test):
    on_death: bool

    says = (
        Say("with an on-death ability", on_death=True),
        Say("with an on-play ability", on_death=False),
    )


# Selectors: which cards or players


@dataclass(frozen=True)
class Filter:
    """A description of cards, and of players if `kinds` has PLAYER. No kinds means any card.

    `side` is who controls or holds the card. In a `Trigger`, a `Matches` or a `CostChange` the
    card is already given, and `zone` is ignored.
    """

    kinds: frozenset[Kind] = frozenset()
    side: Who = Who.EACH
    zone: Zone = Zone.BOARD
    tests: tuple[Test, ...] = ()


@dataclass(frozen=True)
class Cards:
    """`count` different cards that fit the filter, or as many as there are; or ALL of them.

    CHOSEN on the board or in a public pile is a target (C12). In a hand, deck or Bank it is a
    choice made when the sentence runs, among the cards that the chooser may see: so a face-down
    card of the enemy's is taken at RANDOM. With `up_to` the chooser may stop early.
    """

    filter: Filter
    pick: Pick = Pick.ALL
    count: Amount = 1
    up_to: bool = False


Selector: TypeAlias = Ref | Who | Cards
Pattern: TypeAlias = Ref | Who | Filter

# Amounts


@dataclass(frozen=True)
class Count(Figure):
    of: Filter


@dataclass(frozen=True)
class StatOf(Figure):
    """A card that has left the board reads as it last stood. Nothing selected reads 0."""

    stat: Stat
    of: Selector
    fold: Fold = Fold.TOTAL


@dataclass(frozen=True)
class Scaled(Figure):
    """`amount * times / per`: "for each", "twice", "half", and a penalty's minus sign."""

    amount: Amount
    times: int = 1
    per: int = 1
    round_up: bool = False


@dataclass(frozen=True)
class Sum(Figure):
    parts: tuple[Amount, ...]


@dataclass(frozen=True)
class TriggerAmount(Figure):
    """ "That much", of the moment that triggered this: see TriggerKind."""


@dataclass(frozen=True)
class EarlierAmount(Figure):
    """ "That many", of the action before: damage dealt, health moved, or else cards reached."""


@dataclass(frozen=True)
class Tally(Figure):
    """How many times something has happened."""

    trigger: Trigger
    period: Period = Period.THIS_TURN


# Conditions


@dataclass(frozen=True)
class Compare(Condition):
    """Also "you control a Relic" (a Count of at least 1) and "if you do" (an EarlierAmount)."""

    left: Amount
    comparison: Comparison
    right: Amount


@dataclass(frozen=True)
class Matches(Condition):
    """At least one of the things referred to fits the filter."""

    ref: Ref
    filter: Filter


@dataclass(frozen=True)
class TurnOf(Condition):
    who: Who


@dataclass(frozen=True)
class Assault(Condition):
    """The enemy had lost health this turn when this card was played. Only in `OnPlay`."""

    says = (Say("Assault (is/is not) active"),)


@dataclass(frozen=True)
class Chance(Condition):
    """It is rolled each time that it is asked, so no standing effect may ask it."""

    percent: int

    says = (Say("a <percent> percent chance (comes up/fails)"),)


@dataclass(frozen=True)
class NoDuplicates(Condition):
    says = (Say("your deck has (no duplicates/duplicates)"),)


@dataclass(frozen=True)
class Not(Condition):
    condition: Condition


@dataclass(frozen=True)
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class Trigger:
    """Which moments count. A `Ref` here is THIS or HOST; a `Who` is YOU, ENEMY or EACH.

    "When you play an Effect" is IS_PLAYED with a filter whose side is YOU. `in_combat` goes
    with the damage moments, IS_DESTROYED and DESTROYS. `condition` is tested at the moment
    itself: "when there are 6 counters on this".
    """

    kind: TriggerKind
    subject: Pattern
    other: Pattern | None = None
    in_combat: bool = False
    during: Who = Who.EACH
    keyword: Keyword | None = None
    condition: Condition | None = None
