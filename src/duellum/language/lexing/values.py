"""Parse trees, and the values that phrases carry into them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias, TypeVar

from duellum.effects.keyword import Keyword
from duellum.effects.terms import (
    Comparison,
    Feature,
    Fold,
    Kind,
    Period,
    Pick,
    Stat,
    TriggerKind,
    Who,
    Zone,
)
from duellum.effects.tree import Test

T = TypeVar("T")

Need: TypeAlias = Keyword | Kind | Zone | Feature | str
"""Something that a game may lack. A string is a sheet type."""


class Node(NamedTuple):
    """A phrase (`kind` is a terminal, in capitals) or a rule of the grammar."""

    kind: str
    start: int
    end: int
    value: object = None
    children: tuple[Node, ...] = ()

    def read(self, expected: type[T]) -> T:
        assert isinstance(self.value, expected)
        return self.value

    def child(self, kind: str) -> Node | None:
        for child in self.children:
            if child.kind == kind:
                return child
        return None

    def all(self, *kinds: str) -> list[Node]:
        return [child for child in self.children if child.kind in kinds]


class Header(Enum):
    ON_PLAY = auto()
    ON_DEATH = auto()
    RETALIATE = auto()
    ASSAULT = auto()
    PASSIVE = auto()
    ACTIVE = auto()


class Joint(Enum):
    AND = auto()
    OR = auto()
    THEN = auto()
    PURPOSE = auto()  # "Discard a card to draw a card."
    COMMA = auto()
    COLON = auto()  # "Pick a Unit: it gains Armed."


class Adverb(Enum):
    INSTEAD = auto()
    INSTEAD_OF_WASTING = auto()
    OTHERWISE = auto()
    ONCE_PER_TURN = auto()
    EACH_TURN = auto()
    ON_YOUR_TURN = auto()
    ON_ENEMY_TURN = auto()
    IN_COMBAT = auto()
    AT_RANDOM = auto()
    ROUNDED_UP = auto()
    ROUNDED_DOWN = auto()
    FULLY = auto()
    THEN = auto()
    BACK = auto()
    FOR_FREE = auto()
    TO_ACTIVATE = auto()
    YOUR_CHOICE = auto()
    SO_MANY_TIMES = auto()
    FIRST_TIME = auto()
    FOR_THE_ENEMY = auto()


class Pointer(Enum):
    """Words that point at something, before it is known at what."""

    THIS = auto()
    HOST = auto()
    IT = auto()
    THEY = auto()
    THAT = auto()
    THE = auto()
    CHOSEN = auto()
    TRIGGERING = auto()
    OTHER = auto()
    DRAWN = auto()
    ATTACKER = auto()
    BLOCKER = auto()
    OWN = auto()
    THAT_PLAYER = auto()
    CONTROLLER = auto()
    OWNER = auto()
    EITHER_PLAYER = auto()


Party: TypeAlias = Who | Pointer


class Tense(Enum):
    BASE = auto()  # "Draw", "you draw".
    PRESENT = auto()  # "Draws", "is drawn".
    PAST = auto()
    WOULD = auto()


@dataclass(frozen=True, slots=True)
class Verb:
    lemma: str
    tense: Tense = Tense.BASE
    passive: bool = False
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Deed:
    """What happens to the cards of a noun phrase: "damaged by", "that would be wasted"."""

    verb: Verb
    in_combat: bool = False
    by_them: bool = False  # They do it, as in "that attack".


@dataclass(frozen=True, slots=True)
class Unable:
    """ "A player cannot discard a card". The verb may be left out."""

    lemma: str = ""


@dataclass(frozen=True, slots=True)
class Varying:
    """A token's stats, in which None stands for the amount that follows."""

    attack: int | None = None
    health: int | None = None


@dataclass(frozen=True, slots=True)
class Bound:
    """ "3 or less". A bare number has no comparison."""

    number: int
    comparison: Comparison | None = None


@dataclass(frozen=True, slots=True)
class Extra:
    """ "1 more damage", "2 less"."""

    number: int


class Vague(Enum):
    ALL = auto()
    THAT_MUCH = auto()


@dataclass(frozen=True, slots=True)
class Bonus:
    attack: int
    health: int


@dataclass(frozen=True, slots=True)
class TurnTime:
    """`once` is for "your next turn" and "this turn", and `both` for "the start and end"."""

    kind: TriggerKind
    who: Who
    once: bool = False
    both: bool = False


@dataclass(frozen=True, slots=True)
class Noun:
    """`card` is the sheet row that the noun names, if it names one."""

    kinds: frozenset[Kind] = frozenset()
    plural: bool = False
    test: Test | None = None
    side: Who | None = None
    card: str = ""


@dataclass(frozen=True, slots=True)
class Mark:
    """What a determiner, an adjective or a modifier adds to its noun."""

    pointer: Pointer | None = None
    pick: Pick | None = None
    count: Bound | Vague | None = None
    up_to: bool = False
    comparison: Comparison | None = None  # "More Units than the enemy".
    side: Party | None = None
    zone: Zone | None = None
    pooled: bool = False  # "Either player's Waste", as against "each player's".
    test: Test | None = None
    other: bool = False
    nth: int = 0
    next: bool = False  # "The next Unit you play".
    kind: TriggerKind | None = None  # "The destroyed Unit", "Effects you play".
    period: Period | None = None  # "Units destroyed this turn".
    this_way: TriggerKind | bool = False  # "Cards discarded this way", "cards affected this way".
    extreme: tuple[Stat, Fold] | None = None  # "The Unit with the lowest Attack".


class Relation(Enum):
    ATTACHED_TO = auto()
    OTHER_THAN = auto()
    SAME_NAME = auto()


def points_back(value: object) -> bool:
    """Whether a word of a noun phrase picks a card, or refers to one picked before."""
    if isinstance(value, Mark):
        if value.pointer is Pointer.THE or value.other:
            return False
        return bool(value.count) or value.pick is Pick.CHOSEN or points_back(value.pointer)
    return isinstance(value, Pointer) and value not in (Pointer.THIS, Pointer.HOST)
