"""The check that follows each sentence, blow and step: who has died, and who has won (C4)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from duellum.effects.terms import DeckPlace
from duellum.engine import event_log
from duellum.engine.codes import (
    AURAS,
    DESTROYS,
    DISCARD,
    IS_DESTROYED,
    NOBODY,
    RESTLESS_AURAS,
    SURVIVES_DAMAGE,
    WOULD,
)
from duellum.engine.entity import DOOMED, FELL_IN_COMBAT, NO_ENTITIES
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame, Step
from duellum.engine.health import is_dying
from duellum.engine.stats import refresh
from duellum.engine.triggers import fire_triggers, is_replaced, queue_raised
from duellum.engine.zones import send_together

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.state import Side, State


@final
class Settle(Step):
    def run(self, state: State, frame: Frame) -> None:
        if not settle(state):
            frame.next -= 1  # Check again once the interruption is over.


SETTLE: Final = Settle()


def settle(state: State) -> bool:
    """Returns False if a replacement or a decision must come before the check can finish."""
    queue_raised(state)
    if state.stale or state.listening & RESTLESS_AURAS:
        refresh(state)
    while state.unsettled:
        event_log.values(state)
        state.work += len(state.p1.board) + len(state.p2.board)
        dying = _add_dying(state.side(state.active), NO_ENTITIES)
        dying = _add_dying(state.side(1 - state.active), dying)
        if not dying:
            state.unsettled = False
            _mark_survivors(state, state.p1)
            _mark_survivors(state, state.p2)
        else:
            _destroy(state, dying)
            if state.stale or state.listening & AURAS:
                refresh(state)
        if _ends_game(state):
            return True
        queue_raised(state)
        if state.interrupts:
            return False
    event_log.values(state)
    return True


def _ends_game(state: State) -> bool:
    p1_stands = _stands(state.p1.player)
    p2_stands = _stands(state.p2.player)
    if p1_stands and p2_stands:
        return False
    if p1_stands or p2_stands:
        state.finish(0 if p1_stands else 1, "health")
    else:
        state.finish(NOBODY, "both fell")
    return True


def _stands(player: Entity) -> bool:
    return player.health() > 0 and not player.marks & DOOMED


def _add_dying(side: Side, dying: list[Entity]) -> list[Entity]:
    for piece in side.board:
        if is_dying(piece):
            dying = [*dying, piece] if dying else [piece]
    return dying


def _destroy(state: State, dying: list[Entity]) -> None:
    heeded = state.listening | state.catalog.remembers
    victims = dying
    if heeded & (IS_DESTROYED << WOULD):
        victims = [piece for piece in dying if not _is_death_replaced(state, piece)]
    killers = _killers(state, victims) if heeded & DESTROYS else NO_ENTITIES
    fallen = send_together(state, victims, DISCARD, NOBODY, Cause.DESTROY, DeckPlace.SHUFFLED)
    for killer in killers:
        for victim in fallen:
            if victim.killer == killer.uid and not victim.card.definition.vanishes:
                fire_triggers(
                    state, DESTROYS, killer, victim, 0, victim.marks & FELL_IN_COMBAT != 0
                )


def _killers(state: State, victims: list[Entity]) -> list[Entity]:
    killers = NO_ENTITIES
    for victim in victims:
        killer = state.piece(victim.killer) if victim.killer else None
        if killer is not None and not any(known is killer for known in killers):
            killers = [*killers, killer]
    return killers


def _is_death_replaced(state: State, piece: Entity) -> bool:
    if piece.card.definition.vanishes:
        return False
    in_combat = piece.marks & FELL_IN_COMBAT != 0
    if not is_replaced(state, IS_DESTROYED, piece, None, 0, in_combat, piece.death_replacements):
        return False
    piece.death_replacements += 1
    piece.marks &= ~DOOMED
    return True


def _mark_survivors(state: State, side: Side) -> None:
    for piece in side.board:
        piece.death_replacements = 0
        if piece.recent_damage:
            fire_triggers(state, SURVIVES_DAMAGE, piece, None, piece.recent_damage)
            piece.recent_damage = 0
            piece.killer = 0
            piece.marks &= ~FELL_IN_COMBAT
