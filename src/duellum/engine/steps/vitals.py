"""Actions on health, stats, counters and Energy."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.effects import tree
from duellum.effects.terms import Duration, Ref, Stat
from duellum.engine import event_log
from duellum.engine.card_def import NO_ABILITIES, Abilities
from duellum.engine.changes import change, last_turn_of
from duellum.engine.codes import (
    BOARD,
    BY_TEXT,
    COUNTERS_CHANGE,
    HAS_HEALTH,
    LARGEST,
    PLAYER,
    UNIT,
    bounded,
    larger,
    smaller,
)
from duellum.engine.entity import ATTACK_MARKS, DOOMED, FOREVER, NO_CHANGES, SILENCED
from duellum.engine.frames import Frame, Step
from duellum.engine.health import gain_health, has_health, heal, hit, lose_health
from duellum.engine.queries.base import Amount, Selector, referent
from duellum.engine.queries.selectors import Players, Referred
from duellum.engine.stats import refresh
from duellum.engine.steps.base import Action, MeasuredAction, affects, amounts_for
from duellum.engine.steps.registry import links
from duellum.engine.triggers import fire_triggers

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.link.programs import ProgramLinker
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


@links(tree.Damage)
def _link_damage(link: ProgramLinker, node: tree.Damage) -> Step:
    return Damage(link.selector(node.to), link.amount(node.amount), node.by)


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


@links(tree.Fight)
def _link_fight(link: ProgramLinker, node: tree.Fight) -> Step:
    first = link.selector(node.first)
    return Fight(first, link.second_selector(first, node.second))


@final
class Attack(Step):
    def __init__(self, first: Selector, second: Selector) -> None:
        self.first = first
        self.second = second

    def run(self, state: State, frame: Frame) -> None:
        firsts, seconds = self.first.select(state, frame), self.second.select(state, frame)
        frame.done = 0
        if self.first.introduces or self.second.introduces:
            frame.earlier = seconds if self.second.introduces else firsts
        if not (firsts and seconds):
            return
        attacker, target = firsts[0], seconds[0]
        can_fight = attacker.zone == BOARD and attacker.kind == UNIT and has_health(target)
        if can_fight and attacker.seat != target.seat and affects(state, frame, target):
            attack = Frame(state.rules.combat.program, attacker)
            attack.subject = target
            attack.amount = BY_TEXT
            state.interrupts.append(attack)
            frame.done = 1


@links(tree.Attack)
def _link_attack(link: ProgramLinker, node: tree.Attack) -> Step:
    first = link.selector(node.first)
    return Attack(first, link.second_selector(first, node.second))


@final
class Heal(MeasuredAction):
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        return heal(state, frame.source, entity, amount)


@links(tree.Heal)
def _link_heal(link: ProgramLinker, node: tree.Heal) -> Step:
    return Heal(link.selector(node.to), link.amount_or_all(node.amount))


@final
class GainHealth(MeasuredAction):
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        if entity.kind == PLAYER:
            return gain_health(state, frame.source, entity, amount)
        if entity.zone != BOARD or amount <= 0:
            return 0
        change(state, entity, 0, amount, NO_ABILITIES, 0, FOREVER)
        return amount


@links(tree.GainHealth)
def _link_gain_health(link: ProgramLinker, node: tree.GainHealth) -> Step:
    return GainHealth(link.selector(node.to), link.amount(node.amount))


@final
class LoseHealth(MeasuredAction):
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        return lose_health(state, entity, amount)

    def can_pay(self, state: State, frame: Frame) -> bool:
        if not isinstance(self.selector, Players):
            return super().can_pay(state, frame)
        price = self.amount.value(state, frame)
        return all(player.health() >= price for player in self.selector.select(state, frame))


@links(tree.LoseHealth)
def _link_lose_health(link: ProgramLinker, node: tree.LoseHealth) -> Step:
    return LoseHealth(link.selector(node.to), link.amount(node.amount))


@final
class SetStat(MeasuredAction):
    def __init__(self, selector: Selector, amount: Amount, stat: Stat, duration: Duration) -> None:
        super().__init__(selector, amount)
        self.stat = stat
        self.duration = duration

    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        until = last_turn_of(state, self.duration, frame)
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


@links(tree.SetStat)
def _link_set_stat(link: ProgramLinker, node: tree.SetStat) -> Step:
    return SetStat(link.selector(node.to), link.amount(node.amount), node.stat, node.duration)


@final
class SwapStats(Action):
    def __init__(self, selector: Selector, duration: Duration) -> None:
        super().__init__(selector)
        self.duration = duration

    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.zone != BOARD or entity.kind != UNIT:
            return False
        gain = entity.health() - entity.attack
        until = last_turn_of(state, self.duration, frame)
        change(state, entity, gain + entity.deficit, -gain, NO_ABILITIES, 0, until)
        return True


@links(tree.SwapStats)
def _link_swap_stats(link: ProgramLinker, node: tree.SwapStats) -> Step:
    return SwapStats(link.selector(node.what), node.duration)


@final
class Modify(Action):
    def __init__(
        self,
        selector: Selector,
        attack: Amount,
        health: Amount,
        gains: Abilities,
        expiring: list[Abilities],
        loses: i64,
        duration: Duration,
    ) -> None:
        super().__init__(selector)
        self.attack = attack
        self.health = health
        self.gains = gains
        self.expiring = expiring  # Keywords that it gives which run out by their own rule.
        self.loses = loses
        self.duration = duration

    def act(
        self, state: State, frame: Frame, selected: list[Entity], reached: list[Entity]
    ) -> None:
        live = [entity for entity in reached if entity.is_live()]
        attacks = amounts_for(state, frame, self.attack, live)
        healths = amounts_for(state, frame, self.health, live)
        until = last_turn_of(state, self.duration, frame)
        for index, entity in enumerate(live):
            attack = attacks[index] if entity.kind == UNIT else 0
            health = healths[index] if entity.kind & HAS_HEALTH else 0
            if (
                attack
                or health
                or self.gains is not NO_ABILITIES
                or self.loses
                or not self.expiring
            ):
                change(state, entity, attack, health, self.gains, self.loses, until)
            for gain in self.expiring:
                last = state.rules.keywords.rule_of(gain.keywords).last_turn(state, entity)
                change(state, entity, 0, 0, gain, 0, smaller(until, last))
        if live:
            refresh(state)  # The rest of the sentence sees the change.
        self.introduce(frame, selected)
        frame.done = len(live)


@links(tree.Modify)
def _link_modify(link: ProgramLinker, node: tree.Modify) -> Step:
    table = link.card.keywords
    expiring = table.within(table.last_turn.bits)
    apart = [gain for gain in node.gains if isinstance(gain, tree.Has) and gain.keyword in expiring]
    return Modify(
        link.selector(node.to),
        link.amount(node.attack),
        link.amount(node.health),
        link.card.abilities(tuple(gain for gain in node.gains if gain not in apart)),
        [link.card.abilities((gain,)) for gain in apart],
        table.bits(node.loses),
        node.duration,
    )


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


@links(tree.Silence)
def _link_silence(link: ProgramLinker, node: tree.Silence) -> Step:
    return Silence(link.selector(node.what))


@final
class Destroy(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.zone != BOARD:
            return False
        entity.marks |= DOOMED
        state.unsettled = True
        return True


@links(tree.Destroy)
def _link_destroy(link: ProgramLinker, node: tree.Destroy) -> Step:
    return Destroy(link.selector(node.what))


@final
class Ready(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.zone != BOARD:
            return False
        entity.marks &= ~ATTACK_MARKS
        return True


@links(tree.Ready)
def _link_ready(link: ProgramLinker, node: tree.Ready) -> Step:
    return Ready(link.selector(node.what))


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


@links(tree.AddCounters)
def _link_add_counters(link: ProgramLinker, node: tree.AddCounters) -> Step:
    return ShiftCounters(link.selector(node.to), link.amount(node.amount), 1)


@links(tree.RemoveCounters)
def _link_remove_counters(link: ProgramLinker, node: tree.RemoveCounters) -> Step:
    return ShiftCounters(link.selector(node.to), link.amount_or_all(node.amount), -1)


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


@links(tree.GainEnergy)
def _link_gain_energy(link: ProgramLinker, node: tree.GainEnergy) -> Step:
    return GainEnergy(link.amount(node.amount))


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


@links(tree.SpendEnergy)
def _link_spend_energy(link: ProgramLinker, node: tree.SpendEnergy) -> Step:
    return SpendEnergy(link.amount(node.amount))
