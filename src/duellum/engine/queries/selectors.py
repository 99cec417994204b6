"""The cards and players that an action reaches."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.effects.terms import Ref, Who
from duellum.engine.codes import larger
from duellum.engine.entity import Entity
from duellum.engine.queries.base import Amount, Selector, referents, seats_of

if TYPE_CHECKING:
    from duellum.engine.frames import Frame
    from duellum.engine.queries.filters import Matcher
    from duellum.engine.state import State


@final
class Referred(Selector):
    def __init__(self, ref: Ref) -> None:
        super().__init__(False)
        self.ref = ref

    def select(self, state: State, frame: Frame) -> list[Entity]:
        return referents(state, frame, self.ref)

    def has_enough(self, state: State, frame: Frame) -> bool:
        return any(state.still_holds(entity) for entity in self.select(state, frame))


@final
class Players(Selector):
    def __init__(self, who: Who) -> None:
        super().__init__(False)
        self.who = who

    def select(self, state: State, frame: Frame) -> list[Entity]:
        seats = seats_of(state, frame, self.who)
        found = [state.p1.player] if seats & 1 else []
        if seats & 2:
            found.append(state.p2.player)
        return found

    def has_enough(self, state: State, frame: Frame) -> bool:
        return True


@final
class Every(Selector):
    def __init__(self, matcher: Matcher) -> None:
        super().__init__(True)
        self.matcher = matcher

    def select(self, state: State, frame: Frame) -> list[Entity]:
        return self.matcher.collect(state, frame)

    def has_enough(self, state: State, frame: Frame) -> bool:
        return bool(self.select(state, frame))


class SomeOf(Selector):
    def __init__(self, matcher: Matcher, count: Amount) -> None:
        super().__init__(True)
        self.matcher = matcher
        self.count = count

    def has_enough(self, state: State, frame: Frame) -> bool:
        return self.matcher.count(state, frame) >= self.count.value(state, frame)


@final
class AtRandom(SomeOf):
    def select(self, state: State, frame: Frame) -> list[Entity]:
        candidates = self.matcher.collect(state, frame)
        wanted = self.count.value(state, frame)
        found: list[Entity] = []
        while candidates and len(found) < wanted:
            found.append(candidates.pop(state.chance.below(len(candidates))))
        return found


@final
class FromTop(SomeOf):
    def select(self, state: State, frame: Frame) -> list[Entity]:
        wanted = larger(self.count.value(state, frame), 0)
        found: list[Entity] = []
        seats = seats_of(state, frame, self.matcher.who)
        for side in (state.side(frame.you), state.side(1 - frame.you)):
            enough: i64 = len(found) + wanted if (seats >> side.seat) & 1 else 0
            for card in reversed(side.pile(self.matcher.zone)):
                if len(found) >= enough:
                    break
                handle = Entity(card, self.matcher.zone, side.seat)
                if self.matcher.describes(state, frame, handle):
                    found.append(handle)
        return found
