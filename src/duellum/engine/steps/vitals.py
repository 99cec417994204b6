"""Actions on health, stats, counters and Energy."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.effects.terms import Duration, Ref, Stat
from duellum.engine import event_log
from duellum.engine.card_def import NO_ABILITIES, Abilities
from duellum.engine.changes import change, last_turn_of
from duellum.engine.codes import (
    BOARD,
    COUNTERS_CHANGE,
    HAS_HEALTH,
    LARGEST,
    PLAYER,
    UNIT,
    bounded,
    larger,
    smaller,
)
from duellum.engine.entity import ATTACKED, DOOMED, FOREVER, NO_CHANGES, SILENCED
from duellum.engine.frames import Frame, Step
from duellum.engine.health import gain_health, heal, hit, lose_health
from duellum.engine.queries.base import Amount, Selector, referent
from duellum.engine.queries.selectors import Players, Referred
from duellum.engine.stats import refresh
from duellum.engine.steps.base import Action, MeasuredAction, affects, amounts_for
from duellum.engine.triggers import fire_triggers

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.state import State


@final
class Damage(MeasuredAction):
    def __init__(self, selector: Selector, amount: Amount, by: Ref) -> None:
        super().__init__(selector, amount)
        self.by = by

    def introduce(self, frame: Frame, selected: list[Entity]) -> None:
        frame.former_picks = frame.earlier  # "It deals damage to ..." is about the earlier "it".
        super().introduce(frame, selected)

    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        source: Entity | None = frame.source
        if self.by is Ref.EARLIER:
            source = frame.former_picks[0] if frame.former_picks else None
        elif self.by is not Ref.THIS:
            source = referent(state, frame, self.by)
        return 0 if source is None else hit(state, source, entity, amount, False)


@final
class Fight(Step):
    def __init__(self, first: Selector, second: Selector) -> None:
        self.first = first
        self.second = second

    def run(self, state: State, frame: Frame) -> None:
        firsts = self.first.select(state, frame)
        seconds = self.second.select(state, frame)
        frame.done = 0
        for one in firsts:
            for other in seconds:
                if one is not other and one.zone == BOARD and other.zone == BOARD:
                    frame.done += self._strike(state, frame, one, other)
                    self._strike(state, frame, other, one)
        if self.first.introduces or self.second.introduces:
            frame.earlier = seconds if self.second.introduces else firsts

    def _strike(self, state: State, frame: Frame, source: Entity, victim: Entity) -> i64:
        if not affects(state, frame, victim):
            return 0
        return hit(state, source, victim, source.attack, False)


@final
class Heal(MeasuredAction):
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        return heal(state, frame.source, entity, amount)


@final
class GainHealth(MeasuredAction):
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        if entity.kind == PLAYER:
            return gain_health(state, frame.source, entity, amount)
        if entity.zone != BOARD or amount <= 0:
            return 0
        change(state, entity, 0, amount, NO_ABILITIES, 0, FOREVER)
        return amount


@final
class LoseHealth(MeasuredAction):
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        return lose_health(state, entity, amount)

    def can_pay(self, state: State, frame: Frame) -> bool:
        if not isinstance(self.selector, Players):
            return super().can_pay(state, frame)
        price = self.amount.value(state, frame)
        return all(player.health() >= price for player in self.selector.select(state, frame))


@final
class SetStat(MeasuredAction):
    def __init__(self, selector: Selector, amount: Amount, stat: Stat, duration: Duration) -> None:
        super().__init__(selector, amount)
        self.stat = stat
        self.duration = duration

    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        until = last_turn_of(state, self.duration, frame.you)
        missing = amount - entity.health()
        if entity.kind == PLAYER:
            gain_health(state, frame.source, entity, missing)
            lose_health(state, entity, -missing)
        elif entity.zone != BOARD:
            return 0
        elif self.stat is Stat.HEALTH:
            change(state, entity, 0, missing, NO_ABILITIES, 0, until)
        else:
            change(
                state, entity, amount - entity.attack + entity.deficit, 0, NO_ABILITIES, 0, until
            )
        return 1


@final
class Modify(Action):
    def __init__(
        self,
        selector: Selector,
        attack: Amount,
        health: Amount,
        gains: Abilities,
        loses: i64,
        duration: Duration,
    ) -> None:
        super().__init__(selector)
        self.attack = attack
        self.health = health
        self.gains = gains
        self.loses = loses
        self.duration = duration

    def act(
        self, state: State, frame: Frame, selected: list[Entity], reached: list[Entity]
    ) -> None:
        live = [entity for entity in reached if entity.is_live()]
        attacks = amounts_for(state, frame, self.attack, live)
        healths = amounts_for(state, frame, self.health, live)
        until = last_turn_of(state, self.duration, frame.you)
        for index, entity in enumerate(live):
            attack = attacks[index] if entity.kind == UNIT else 0
            health = healths[index] if entity.kind & HAS_HEALTH else 0
            change(state, entity, attack, health, self.gains, self.loses, until)
        if live:
            refresh(state)  # The rest of the sentence sees the change.
        self.introduce(frame, selected)
        frame.done = len(live)


@final
class Silence(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.zone != BOARD:
            return False
        event_log.about_card(state, "silence", entity)
        entity.marks |= SILENCED
        entity.changes = NO_CHANGES
        entity.counters = 0
        refresh(state)
        return True


@final
class Destroy(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.zone != BOARD:
            return False
        entity.marks |= DOOMED
        state.unsettled = True
        return True


@final
class Ready(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.zone != BOARD:
            return False
        entity.marks &= ~ATTACKED
        return True


@final
class ShiftCounters(MeasuredAction):
    """Add counters or, with a sign of -1, remove them."""

    def __init__(self, selector: Selector, amount: Amount, sign: i64) -> None:
        super().__init__(selector, amount)
        self.sign = sign

    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        if self.sign < 0:
            amount = smaller(amount, entity.counters)
        if amount <= 0 or not entity.is_live():
            return 0
        entity.counters = bounded(entity.counters + self.sign * amount)
        state.stale = True
        event_log.about_card(state, "counters", entity, self.sign * amount)
        fire_triggers(state, COUNTERS_CHANGE, entity, None, amount)
        return amount

    def can_pay(self, state: State, frame: Frame) -> bool:
        if self.sign > 0 or not isinstance(self.selector, Referred):
            return super().can_pay(state, frame)
        price = self.amount.value(state, frame)
        needed = 1 if price == LARGEST else price  # "All" of them.
        holders = self.selector.select(state, frame)
        return any(entity.is_live() and entity.counters >= needed for entity in holders)


@final
class GainEnergy(Step):
    def __init__(self, amount: Amount) -> None:
        self.amount = amount

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(frame.you)
        before = side.energy
        state.rules.economy.gain(side, larger(self.amount.value(state, frame), 0))
        frame.done = side.energy - before
        event_log.about_player(state, "energy", side.seat, frame.done)


@final
class SpendEnergy(Step):
    def __init__(self, amount: Amount) -> None:
        self.amount = amount

    def can_pay(self, state: State, frame: Frame) -> bool:
        return state.side(frame.you).energy - frame.owed >= self.amount.value(state, frame)

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(frame.you)
        frame.done = larger(smaller(self.amount.value(state, frame), side.energy), 0)
        side.energy -= frame.done
        event_log.about_player(state, "energy", side.seat, -frame.done)
