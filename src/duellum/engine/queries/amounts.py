"""Numbers that text works out."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.effects.terms import Fold, Period, Stat
from duellum.engine.codes import bounded, larger, smaller
from duellum.engine.queries.base import Amount, Selector, stat_of

if TYPE_CHECKING:
    from duellum.engine.frames import Frame
    from duellum.engine.queries.filters import Matcher
    from duellum.engine.queries.triggers import TriggerFilter
    from duellum.engine.state import State


@final
class Fixed(Amount):
    def __init__(self, number: i64) -> None:
        self.number = number

    def value(self, state: State, frame: Frame) -> i64:
        return self.number


@final
class Count(Amount):
    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher

    def value(self, state: State, frame: Frame) -> i64:
        return self.matcher.count(state, frame)


@final
class StatOf(Amount):
    def __init__(self, stat: Stat, of: Selector, fold: Fold) -> None:
        self.stat = stat
        self.of = of
        self.fold = fold

    def value(self, state: State, frame: Frame) -> i64:
        result: i64 = 0
        first = True
        for entity in self.of.select(state, frame):
            number = stat_of(state, entity, self.stat)
            if first or self.fold is Fold.TOTAL:
                result += number
            elif self.fold is Fold.HIGHEST:
                result = larger(result, number)
            else:
                result = smaller(result, number)
            first = False
        return bounded(result)


@final
class Scaled(Amount):
    def __init__(self, amount: Amount, times: i64, per: i64, round_up: bool) -> None:
        self.amount = amount
        self.times = times
        self.per = per
        self.slack: i64 = per - 1 if round_up else 0

    def value(self, state: State, frame: Frame) -> i64:
        product = bounded(self.amount.value(state, frame) * self.times)
        if product < 0:
            return -((self.slack - product) // self.per)
        return (product + self.slack) // self.per


@final
class Sum(Amount):
    def __init__(self, parts: list[Amount]) -> None:
        self.parts = parts

    def value(self, state: State, frame: Frame) -> i64:
        total: i64 = 0
        for part in self.parts:
            total += part.value(state, frame)
        return bounded(total)


@final
class TriggerAmount(Amount):
    def value(self, state: State, frame: Frame) -> i64:
        return bounded(frame.amount)


@final
class EarlierAmount(Amount):
    def value(self, state: State, frame: Frame) -> i64:
        return bounded(frame.done)


@final
class Tally(Amount):
    def __init__(self, trigger_filter: TriggerFilter, period: Period) -> None:
        self.trigger_filter = trigger_filter
        self.period = period

    def value(self, state: State, frame: Frame) -> i64:
        total: i64 = 0
        if self.period is not Period.LAST_TURN:
            total += self.trigger_filter.tally(state, frame, state.this_turn)
        if self.period is not Period.THIS_TURN:
            total += self.trigger_filter.tally(state, frame, state.last_turn)
        if self.period is Period.THIS_GAME:
            total += self.trigger_filter.tally(state, frame, state.earlier_turns)
        return total
