"""The two families of node that a bot prices and an environment encodes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar, TypeAlias

from duellum.effects.node import Features, Worded
from duellum.effects.terms import TriggerKind, Zone


class Priced(ABC):
    @abstractmethod
    def worth(self) -> float:
        """To its card's controller, in points of attack or health. A drawback is below 0."""

    @abstractmethod
    def features(self) -> Features:
        """Its own, since the nodes below it add theirs. A negative number counts as 0."""


class Ability(Priced):
    """Something that a card has."""


class Action(Priced, Worded):
    """Something that a card does. Each is defined in a module of `actions`."""


class SimpleAction(Action):
    """An action that holds no others. What it is done to is in a field named `to` or `what`."""

    is_cost: ClassVar[bool] = False
    """Whether it can be the X of "do X to do Y"."""
    is_measured: ClassVar[bool] = False
    """Whether a later "that much" is its amount, as against the number of cards it reached."""
    moves_to: ClassVar[Zone | None] = None
    """Where later sentences find its cards, if it moves them."""

    def outcome(self) -> tuple[TriggerKind, ...]:
        """What its cards can be called afterwards, as in "each card destroyed this way"."""
        return ()


Body: TypeAlias = tuple[Action, ...]
