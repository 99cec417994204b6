"""Steps that decide which step comes next."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects.terms import Who
from duellum.engine.codes import smaller
from duellum.engine.frames import Frame, Program, Step
from duellum.engine.queries.base import Amount, Condition, seats_of

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.state import State

MOST_REPEATS: Final = 100


class Jump(Step):
    def __init__(self) -> None:
        self.to: i64 = 0

    def run(self, state: State, frame: Frame) -> None:
        frame.next = self.to


@final
class JumpUnless(Jump):
    def __init__(self, condition: Condition) -> None:
        super().__init__()
        self.condition = condition

    def run(self, state: State, frame: Frame) -> None:
        if not self.condition.holds(state, frame):
            frame.next = self.to


@final
class JumpUnlessPayable(Jump):
    def __init__(self) -> None:
        super().__init__()
        self.costs: list[Step] = []

    def can_pay(self, state: State, frame: Frame) -> bool:
        return all(cost.can_pay(state, frame) for cost in self.costs)

    def run(self, state: State, frame: Frame) -> None:
        if not self.can_pay(state, frame):
            frame.done = 0
            frame.next = self.to


@final
class SetRepeats(Step):
    def __init__(self, times: Amount) -> None:
        self.times = times

    def run(self, state: State, frame: Frame) -> None:
        frame.repeats = smaller(self.times.value(state, frame), MOST_REPEATS)


@final
class JumpUnlessRepeating(Jump):
    def run(self, state: State, frame: Frame) -> None:
        if frame.repeats <= 0:
            frame.next = self.to
        frame.repeats -= 1


@final
class ActAs(Jump):
    """Make one player "you"; or jump, if the words name nobody."""

    def __init__(self, who: Who) -> None:
        super().__init__()
        self.who = who

    def run(self, state: State, frame: Frame) -> None:
        seats = seats_of(state, frame, self.who)
        if seats:
            frame.you = seats - 1
        else:
            frame.next = self.to


@final
class ActAsController(Step):
    def run(self, state: State, frame: Frame) -> None:
        frame.you = frame.controller


@final
class Delay(Step):
    def __init__(self, program: Program) -> None:
        self.program = program

    def run(self, state: State, frame: Frame) -> None:
        delay(state, frame, self.program, frame.earlier)


def delay(state: State, frame: Frame, program: Program, earlier: list[Entity]) -> None:
    later = Frame(program, frame.source)
    later.controller = frame.you
    later.you = frame.you
    later.earlier = earlier
    state.delayed.append(later)
    state.stale = True
