"""What all the nodes of an effect tree share: how they are worded, and how they are found."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import ClassVar, Final, NamedTuple, Protocol, TypeAlias, TypeVar

from duellum.effects.terms import Feature, Kind, Zone

N = TypeVar("N")

Features: TypeAlias = Mapping[str, int]
"""What a node adds to an observation, by the names in `envs.features.TEXT`."""

UNIT: Final = frozenset({Kind.UNIT})
PLAYER: Final = frozenset({Kind.PLAYER})
SLOTTED: Final = frozenset({Kind.UNIT, Kind.ARTIFACT})
BOARD_CARDS: Final = SLOTTED | {Kind.RELIC, Kind.UPGRADE}
CARDS: Final = BOARD_CARDS | {Kind.EFFECT}


class Located(Protocol):
    @property
    def kinds(self) -> frozenset[Kind]: ...

    @property
    def zone(self) -> Zone | None: ...


class Want(NamedTuple):
    """What an action can be done to. With `piles`, a card is looked for in the first of them."""

    kinds: frozenset[Kind] = CARDS | PLAYER
    zone: Zone | None = None
    piles: tuple[Zone, ...] = ()
    single: bool = False

    def admits(self, thing: Located) -> bool:
        right_kind = not thing.kinds or bool(thing.kinds & self.kinds)
        return right_kind and (self.zone is None or thing.zone in (None, self.zone))


ANYTHING: Final = Want()
A_UNIT: Final = Want(UNIT, Zone.BOARD)
IN_A_SLOT: Final = Want(SLOTTED, Zone.BOARD)
ON_BOARD: Final = Want(BOARD_CARDS, Zone.BOARD)
HURTABLE: Final = Want(SLOTTED | PLAYER, Zone.BOARD)


class Say:
    """One way to word a node. The reader takes them all, and the printer the first that suits.

    <field>      a slot: cards or players if `values` gives it a `Want`, else a duration or amount
    <field?>     a slot that may be left out, with the words before it, for "you" or else "this"
    [a|b]        either; the first is printed, and one may be empty
    {a|b}        either or neither; not printed
    (a/b)        either; the second is printed after several cards, or an amount other than 1
    $unit        the game's word: $unit(s), $effect(s), $energy, $attack, $health, $board, $discard

    An action is written as an order, or with a slot as its subject, and its verb is conjugated.
    The word after an amount is what it measures. Other `values` fix the fields that have no slot.
    `all_means` is the amount for "all", if that may be said. A game without `needs` refuses it.

    In a test, an amount or a condition, slots take whole numbers only. There (a/b) gives an
    amount's singular and plural, so that it can follow "for each", and a condition's negation.
    """

    def __init__(
        self,
        pattern: str,
        /,
        *,
        needs: Feature | Kind | Zone | None = None,
        all_means: object = ...,
        **values: object,
    ) -> None:
        self.pattern = pattern
        self.needs = needs
        self.all_means = all_means
        self.wants = {name: want for name, want in values.items() if isinstance(want, Want)}
        self.fixed = {name: value for name, value in values.items() if name not in self.wants}


class Worded:
    """A node that can bring its own words. Without any, a language topic reads and prints it."""

    says: ClassVar[tuple[Say, ...]] = ()


def node_types(family: type[N]) -> tuple[type[N], ...]:
    """Every type of node in a family, such as `Action`. To define one is to register it."""
    own = (family,) if is_dataclass(family) else ()
    return (*own, *(node for child in family.__subclasses__() for node in node_types(child)))


def walk(node: object) -> Iterator[object]:
    """Yield a node and everything below it, enums and numbers included."""
    yield node
    if isinstance(node, tuple | frozenset):
        for item in node:
            yield from walk(item)
    elif is_dataclass(node):
        for field in fields(node):
            yield from walk(getattr(node, field.name))
