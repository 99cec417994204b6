"""What may be targeted, and what being targeted does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from duellum.engine import event_log
from duellum.engine.codes import (
    BOARD,
    CANNOT_BE_UPGRADED,
    EFFECT,
    HIDDEN_FROM_EFFECTS,
    HIDDEN_FROM_ENEMY,
    HIDDEN_FROM_ENEMY_EFFECTS,
    HIDDEN_FROM_OWNER,
    IS_TARGETED,
    UNIT,
)
from duellum.engine.triggers import fire_triggers

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.frames import Frame
    from duellum.engine.state import State

_WARDS: Final[i64] = (
    HIDDEN_FROM_OWNER | HIDDEN_FROM_EFFECTS | HIDDEN_FROM_ENEMY | HIDDEN_FROM_ENEMY_EFFECTS
)


def wards_against(target: Entity, source_kind: i64, controller: i64) -> i64:
    """The target's keywords that stop this player's card from targeting it."""
    if not target.keywords & _WARDS or not target.is_live():
        return 0
    wards = HIDDEN_FROM_OWNER if controller == target.card.owner else 0
    if source_kind == EFFECT:
        wards |= HIDDEN_FROM_EFFECTS
    if controller != target.seat:
        wards |= HIDDEN_FROM_ENEMY
        if source_kind == EFFECT:
            wards |= HIDDEN_FROM_ENEMY_EFFECTS
    return target.keywords & wards


def can_carry_upgrades(entity: Entity) -> bool:
    return entity.zone == BOARD and entity.kind == UNIT and not entity.keywords & CANNOT_BE_UPGRADED


def aim_at(state: State, frame: Frame, target: Entity) -> None:
    event_log.between(state, "target", frame.source, target)
    if not target.is_live():
        return
    fire_triggers(state, IS_TARGETED, target, frame.source)
    if target.keywords & state.rules.keyword_bits:
        for rule in state.rules.keywords:
            if target.keywords & rule.bit and rule.absorbs(state, target, frame.source):
                frame.immune = [*frame.immune, target]
