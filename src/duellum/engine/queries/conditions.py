"""What "if" and "as long as" ask."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.effects.terms import Comparison, Ref, Who
from duellum.engine.codes import BY_TEXT
from duellum.engine.queries.base import Amount, Condition, Test, compare, referents, seats_of

if TYPE_CHECKING:
    from duellum.engine.frames import Frame
    from duellum.engine.state import State


@final
class Compare(Condition):
    def __init__(self, left: Amount, comparison: Comparison, right: Amount) -> None:
        self.left = left
        self.comparison = comparison
        self.right = right

    def holds(self, state: State, frame: Frame) -> bool:
        left = self.left.value(state, frame)
        return compare(left, self.comparison, self.right.value(state, frame))


@final
class Matches(Condition):
    def __init__(self, ref: Ref, test: Test) -> None:
        self.ref = ref
        self.test = test

    def holds(self, state: State, frame: Frame) -> bool:
        entities = referents(state, frame, self.ref)
        return any(self.test.passes(state, frame, entity) for entity in entities)


@final
class TurnOf(Condition):
    def __init__(self, who: Who) -> None:
        self.who = who

    def holds(self, state: State, frame: Frame) -> bool:
        return (seats_of(state, frame, self.who) >> state.active) & 1 != 0


@final
class Assault(Condition):
    def holds(self, state: State, frame: Frame) -> bool:
        return frame.assault


@final
class HasFirstTarget(Condition):
    """An on-play ability with no legal target is skipped whole (C12)."""

    def holds(self, state: State, frame: Frame) -> bool:
        if frame.amount == BY_TEXT:  # No move has picked it, so it is yet to be asked for.
            choose = frame.program.first_target
            return choose is not None and choose.can_pay(state, frame)
        return frame.first_target is not None


@final
class Chance(Condition):
    def __init__(self, percent: i64) -> None:
        self.percent = percent

    def holds(self, state: State, frame: Frame) -> bool:
        return state.chance.below(100) < self.percent


@final
class NoDuplicates(Condition):
    def holds(self, state: State, frame: Frame) -> bool:
        deck = state.side(frame.you).deck
        return len({card.definition.name_key for card in deck}) == len(deck)


@final
class Not(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, state: State, frame: Frame) -> bool:
        return not self.condition.holds(state, frame)


@final
class AllOf(Condition):
    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def holds(self, state: State, frame: Frame) -> bool:
        return all(condition.holds(state, frame) for condition in self.conditions)


@final
class AnyOf(Condition):
    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def holds(self, state: State, frame: Frame) -> bool:
        return any(condition.holds(state, frame) for condition in self.conditions)
