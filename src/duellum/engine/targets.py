"""What may be targeted, and what being targeted does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.engine import event_log
from duellum.engine.codes import BOARD, IS_TARGETED, UNIT
from duellum.engine.triggers import fire_triggers

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.frames import Frame
    from duellum.engine.state import State


def forbids_targeting(state: State, target: Entity, source_kind: i64, chooser: i64) -> str:
    """Why this player's card cannot target it, as words that follow its name; or ""."""
    if target.keywords & state.rules.keywords.forbids_targeting.bits and target.is_live():
        for rule in state.rules.keywords.forbids_targeting.rules:
            if target.keywords & rule.bit:
                reason = rule.forbids_targeting(target, source_kind, chooser)
                if reason:
                    return reason
    return ""


def forbids_upgrades(state: State, unit: Entity) -> str:
    if unit.keywords & state.rules.keywords.forbids_upgrades.bits:
        for rule in state.rules.keywords.forbids_upgrades.rules:
            if unit.keywords & rule.bit and (reason := rule.forbids_upgrades(unit)):
                return reason
    return ""


def can_carry_upgrades(state: State, entity: Entity) -> bool:
    return entity.zone == BOARD and entity.kind == UNIT and not forbids_upgrades(state, entity)


def aim_at(state: State, frame: Frame, target: Entity) -> None:
    event_log.between(state, "target", frame.source, target)
    if not target.is_live():
        return
    fire_triggers(state, IS_TARGETED, target, frame.source)
    if target.keywords & state.rules.keywords.absorbs.bits:
        for rule in state.rules.keywords.absorbs.rules:
            if target.keywords & rule.bit and rule.absorbs(state, target, frame.source):
                frame.immune = [*frame.immune, target]
