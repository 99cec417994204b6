"""One-off changes to cards and players: making them, and letting them run out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.effects.terms import Duration
from duellum.engine import event_log
from duellum.engine.codes import GAINS_KEYWORD, larger
from duellum.engine.entity import FOREVER, Change
from duellum.engine.triggers import fire_triggers

if TYPE_CHECKING:
    from duellum.engine.card_def import Abilities
    from duellum.engine.entity import Entity
    from duellum.engine.frames import Frame
    from duellum.engine.state import State


def last_turn_of(state: State, duration: Duration, frame: Frame) -> i64:
    if duration is Duration.PERMANENT:
        return FOREVER
    if duration is Duration.THIS_TURN:
        return state.turn
    if duration is Duration.UNTIL_THIS_LEAVES:
        return FOREVER + frame.source.uid
    yours_now = state.active == frame.you
    if duration is Duration.THROUGH_ENEMY_NEXT_TURN:
        return state.turn + (1 if yours_now else 2)
    your_next = state.turn + (2 if yours_now else 1)
    return your_next if duration is Duration.THROUGH_YOUR_NEXT_TURN else your_next - 1


def change(
    state: State, entity: Entity, attack: i64, health: i64, gains: Abilities, loses: i64, until: i64
) -> None:
    entity.changes = [*entity.changes, Change(attack, health, gains, loses, until, state.last_uid)]
    state.stale = True
    state.work += 2 + len(entity.changes) // 8
    if until < FOREVER:
        state.last_expiry = larger(state.last_expiry, until)
    event_log.changed(state, entity, until == FOREVER)
    gained = gains.keywords & ~entity.keywords
    entity.keywords = (entity.keywords | gained) & ~loses
    if gained:
        fire_triggers(state, GAINS_KEYWORD, entity, None, gained)


def end_changes_anchored_to(state: State, source: Entity) -> None:
    for entity in [state.p1.player, state.p2.player, *state.pieces()]:
        if entity.changes:
            entity.changes = [kept for kept in entity.changes if kept.until != FOREVER + source.uid]
            state.stale = True


def expire_changes(state: State) -> None:
    if not state.last_expiry:
        return
    if state.last_expiry <= state.turn:
        state.last_expiry = 0
    for entity in [state.p1.player, state.p2.player, *state.pieces()]:
        if entity.changes:
            entity.changes = [kept for kept in entity.changes if kept.until > state.turn]
            state.stale = True
