"""Damage, healing, and health gained or lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.engine import event_log
from duellum.engine.abilities import HitChange
from duellum.engine.codes import (
    DAMAGE_CHANGES,
    DEALS_DAMAGE,
    GAINS_HEALTH,
    HAS_HEALTH,
    HEALTH_AURAS,
    LOSES_HEALTH,
    PLAYER,
    TAKES_DAMAGE,
    smaller,
)
from duellum.engine.entity import DOOMED, FELL_IN_COMBAT
from duellum.engine.frames import NOTHING_TO_DO, Frame
from duellum.engine.triggers import fire_triggers, is_replaced

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.state import State


def has_health(entity: Entity) -> bool:
    return entity.is_live() and entity.kind & (HAS_HEALTH | PLAYER) != 0


def is_dying(piece: Entity) -> bool:
    return piece.marks & DOOMED != 0 or (piece.kind & HAS_HEALTH != 0 and piece.health() <= 0)


def hit(state: State, source: Entity, victim: Entity, amount: i64, in_combat: bool) -> i64:
    """Deal damage, and return how much got through."""
    if amount <= 0 or not has_health(victim):
        return 0
    state.work += 2
    if state.listening & DAMAGE_CHANGES:
        amount += _change_to_hit(state, source, victim)
    if state.rules.keywords.friendly_damage.bits:
        amount = _friendly_damage(state, source, amount)
    if victim.keywords & state.rules.keywords.damage_taken.bits:
        for rule in state.rules.keywords.damage_taken.rules:
            if victim.keywords & rule.bit and amount > 0:
                amount = rule.damage_taken(state, victim, amount)
    if amount <= 0:
        event_log.between(state, "damage", source, victim, 0)
        return 0
    if is_replaced(state, TAKES_DAMAGE, victim, source, amount, in_combat):
        return 0
    event_log.between(state, "damage", source, victim, amount)
    was_dying = is_dying(victim)
    _lower_health(state, victim, amount)
    if victim.kind != PLAYER:
        victim.recent_damage += amount
    if source.keywords & state.rules.keywords.on_damage_dealt.bits:
        for rule in state.rules.keywords.on_damage_dealt.rules:
            if source.keywords & rule.bit:
                rule.on_damage_dealt(state, source, victim, amount)
    if not was_dying and is_dying(victim):
        victim.killer = source.uid
        victim.marks |= FELL_IN_COMBAT if in_combat else 0
    fire_triggers(state, TAKES_DAMAGE, victim, source, amount, in_combat)
    fire_triggers(state, DEALS_DAMAGE, source, victim, amount, in_combat)
    return amount


def _friendly_damage(state: State, source: Entity, amount: i64) -> i64:
    for rule in state.rules.keywords.friendly_damage.rules:
        for piece in state.side(source.seat).board:
            if piece.keywords & rule.bit:
                amount = rule.friendly_damage(piece, source, amount)
    return amount


def _change_to_hit(state: State, source: Entity, victim: Entity) -> i64:
    total: i64 = 0
    for listener in state.listeners(DAMAGE_CHANGES):
        state.work += len(listener.abilities.items)
        frame = Frame(NOTHING_TO_DO, listener)
        frame.recipient = victim
        for ability in listener.abilities.items:
            if (
                isinstance(ability, HitChange)
                and (ability.victim is None or ability.victim.passes(state, frame, victim))
                and (ability.source is None or ability.source.passes(state, frame, source))
                and (ability.condition is None or ability.condition.holds(state, frame))
            ):
                total += ability.amount.value(state, frame)
    return total


def lose_health(state: State, entity: Entity, amount: i64) -> i64:
    """Lose health in a way that is not damage (C25)."""
    if amount <= 0 or not has_health(entity):
        return 0
    event_log.about_health(state, "lose_health", entity, amount)
    _lower_health(state, entity, amount)
    return amount


def _lower_health(state: State, entity: Entity, amount: i64) -> None:
    _shift_damage(state, entity, amount)
    state.unsettled = True
    if entity.kind == PLAYER:
        state.side(entity.seat).has_lost_health = True
        fire_triggers(state, LOSES_HEALTH, entity, None, amount)


def _shift_damage(state: State, entity: Entity, amount: i64) -> None:
    entity.damage += amount
    if state.listening & HEALTH_AURAS:
        state.stale = True


def heal(state: State, source: Entity, entity: Entity, amount: i64) -> i64:
    """Restore health, up to the maximum (C10)."""
    if entity.keywords & state.rules.keywords.forbids_healing.bits:
        for rule in state.rules.keywords.forbids_healing.rules:
            if entity.keywords & rule.bit and rule.forbids_healing(entity):
                return 0
    return gain_health(state, source, entity, smaller(amount, entity.damage))


def gain_health(state: State, source: Entity, entity: Entity, amount: i64) -> i64:
    if amount <= 0 or not has_health(entity):
        return 0
    if is_replaced(state, GAINS_HEALTH, entity, source, amount):
        return 0
    _shift_damage(state, entity, -amount)
    event_log.about_health(state, "gain_health", entity, amount)
    fire_triggers(state, GAINS_HEALTH, entity, source, amount)
    return amount
