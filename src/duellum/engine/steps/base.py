"""What all actions on selected cards and players have in common."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.effects import tree
from duellum.engine.frames import Frame, Step
from duellum.engine.queries.amounts import Fixed
from duellum.engine.steps.registry import links

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.link.programs import ProgramLinker
    from duellum.engine.queries.base import Amount, Selector
    from duellum.engine.state import State


def affects(state: State, frame: Frame, entity: Entity) -> bool:
    """Whether it is still there (C13), and has not shrugged this card off."""
    return state.still_holds(entity) and not any(entity is other for other in frame.immune)


class Action(Step):
    """Does something to each thing selected. Later sentences can refer to what and how much."""

    def __init__(self, selector: Selector) -> None:
        self.selector = selector

    def run(self, state: State, frame: Frame) -> None:
        selected = self.selector.select(state, frame)
        reached = [entity for entity in selected if affects(state, frame, entity)]
        self.act(state, frame, selected, reached)

    def can_pay(self, state: State, frame: Frame) -> bool:
        return self.selector.has_enough(state, frame)

    def introduce(self, frame: Frame, selected: list[Entity]) -> None:
        if self.selector.introduces:
            frame.earlier = selected

    def act(
        self, state: State, frame: Frame, selected: list[Entity], reached: list[Entity]
    ) -> None:
        self.introduce(frame, selected)
        done: i64 = 0
        for entity in reached:
            if state.still_holds(entity) and self.apply(state, frame, entity):
                done += 1
        frame.done = done

    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        return True


@links(tree.Name)
def _link_name(link: ProgramLinker, node: tree.Name) -> Step:
    return Action(link.selector(node.what))


class MeasuredAction(Action):
    """An action with an amount, which is worked out for all before it reaches any (C3)."""

    def __init__(self, selector: Selector, amount: Amount) -> None:
        super().__init__(selector)
        self.amount = amount

    def act(
        self, state: State, frame: Frame, selected: list[Entity], reached: list[Entity]
    ) -> None:
        done: i64 = 0
        if isinstance(self.amount, Fixed):
            self.introduce(frame, selected)
            for entity in reached:
                done += self.apply_amount(state, frame, entity, self.amount.number)
        else:
            amounts = amounts_for(state, frame, self.amount, reached)
            self.introduce(frame, selected)
            for index, entity in enumerate(reached):
                done += self.apply_amount(state, frame, entity, amounts[index])
        frame.done = done

    @abstractmethod
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64: ...


def amounts_for(state: State, frame: Frame, amount: Amount, entities: list[Entity]) -> list[int]:
    amounts: list[int] = []
    for entity in entities:
        frame.recipient = entity
        amounts.append(amount.value(state, frame))
    frame.recipient = None
    return amounts
