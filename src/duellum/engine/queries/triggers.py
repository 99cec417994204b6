"""Things that happen, and the triggers that watch for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.effects.terms import Who
from duellum.engine.queries.base import Condition, Test, seats_of
from duellum.engine.queries.filters import IsPlayer, Matcher

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.frames import Frame
    from duellum.engine.state import State


@final
class TriggerEvent:
    """One moment. Those that some card counts are kept for two turns, linked from the latest."""

    def __init__(
        self, kind: i64, subject: Entity, other: Entity | None, amount: i64, in_combat: bool
    ) -> None:
        self.kind = kind
        self.subject = subject
        self.other = other
        self.amount = amount  # With GAINS_KEYWORD, the keywords' bits.
        self.in_combat = in_combat
        self.active: i64 = 0
        self.previous: TriggerEvent | None = None

    def after(self, previous: TriggerEvent | None) -> TriggerEvent:
        """A copy for another history, since copies of a game share theirs."""
        copy = TriggerEvent(self.kind, self.subject, self.other, self.amount, self.in_combat)
        copy.active = self.active
        copy.previous = previous
        return copy


@final
class TriggerFilter:
    def __init__(
        self,
        kind: i64,
        subject: Test,
        other: Test | None,
        *,
        in_combat: bool,
        during: Who,
        keyword: i64,
        condition: Condition | None,
        about_itself: bool,
    ) -> None:
        self.kind = kind
        self.subject = subject
        self.other = other
        self.in_combat = in_combat
        self.during = during
        self.keyword = keyword
        self.condition = condition
        self.about_itself = about_itself

    def rules_out(self, listener: Entity, subject: Entity) -> bool:
        """Whether it plainly does not fire. This needs no frame, so saves making one."""
        test = self.subject
        if isinstance(test, Matcher):
            return test.rules_out(listener, subject)
        return isinstance(test, IsPlayer) and test.who is Who.YOU and subject.seat != listener.seat

    def fires(self, state: State, frame: Frame, event: TriggerEvent) -> bool:
        if not self._sees(state, frame, event):
            return False
        frame.subject = event.subject
        frame.other = event.other
        frame.amount = event.amount
        return self.condition is None or self.condition.holds(state, frame)

    def tally(self, state: State, frame: Frame, latest: TriggerEvent | None) -> i64:
        count: i64 = 0
        while latest is not None:
            if self._sees(state, frame, latest):
                count += 1
            latest = latest.previous
            state.work += 1
        return count

    def _sees(self, state: State, frame: Frame, event: TriggerEvent) -> bool:
        if event.kind != self.kind or (self.in_combat and not event.in_combat):
            return False
        if self.keyword and not event.amount & self.keyword:
            return False
        if not (seats_of(state, frame, self.during) >> event.active) & 1:
            return False
        if not self.subject.passes(state, frame, event.subject):
            return False
        other = event.other
        return self.other is None or (other is not None and self.other.passes(state, frame, other))
