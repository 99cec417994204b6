"""The steps of an attack (C13), which the games put together differently."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects.terms import Keyword
from duellum.engine import event_log
from duellum.engine.codes import (
    ATTACKS,
    BLOCKS,
    CANNOT_ATTACK,
    IS_ATTACKED,
    STRIKES_WITH_HEALTH,
    UNIT,
    keyword_bit,
)
from duellum.engine.entity import ATTACKED, Entity
from duellum.engine.frames import Frame, Question, Step
from duellum.engine.health import hit, is_dying
from duellum.engine.move import BLOCK, NO_SPOT, Move
from duellum.engine.triggers import fire_triggers

if TYPE_CHECKING:
    from duellum.engine.state import State

_DEFENDER: Final = keyword_bit(Keyword.DEFENDER)
_CANNOT_BLOCK: Final = keyword_bit(Keyword.CANNOT_BLOCK)
_EVASIVE: Final = keyword_bit(Keyword.EVASIVE)
_ARMED: Final = keyword_bit(Keyword.ARMED)


def has_attack_left(piece: Entity) -> bool:
    return piece.kind == UNIT and not piece.marks & ATTACKED and not piece.keywords & CANNOT_ATTACK


def _target_if_still_on(frame: Frame) -> Entity | None:
    attacker, target = frame.source, frame.subject
    if target is None or not attacker.is_live() or not target.is_live():
        return None
    return target if attacker.seat == frame.controller != target.seat else None


@final
class Declare(Step):
    def run(self, state: State, frame: Frame) -> None:
        attacker, target = frame.source, frame.subject
        assert target is not None
        attacker.marks |= ATTACKED
        event_log.between(state, "attack", attacker, target)
        fire_triggers(state, ATTACKS, attacker, target)
        fire_triggers(state, IS_ATTACKED, target, attacker)


@final
class OfferBlock(Question):
    """P34, P35."""

    def __init__(self) -> None:
        super().__init__("block")

    def run(self, state: State, frame: Frame) -> None:
        if _target_if_still_on(frame) is None or frame.source.keywords & _EVASIVE:
            return
        defending = 1 - frame.controller
        for piece in state.side(defending).board:
            if self._can_block(piece, frame):
                state.ask(defending)
                return

    def answers(self, state: State, frame: Frame) -> list[Move]:
        board = state.side(state.to_move).board
        moves = [BLOCK.of(piece.spot()) for piece in board if self._can_block(piece, frame)]
        moves.append(BLOCK)
        return moves

    def default(self, state: State, frame: Frame) -> Move:
        return BLOCK

    def answer(self, state: State, frame: Frame, move: Move) -> None:
        if move.source != NO_SPOT:
            blocker = state.at(move.source)
            frame.subject = blocker
            event_log.between(state, "block", blocker, frame.source)
            fire_triggers(state, BLOCKS, blocker, frame.source)

    def _can_block(self, piece: Entity, frame: Frame) -> bool:
        willing = piece.keywords & (_DEFENDER | _CANNOT_BLOCK) == _DEFENDER
        return willing and piece.kind == UNIT and piece is not frame.subject


@final
class ExchangeBlows(Step):
    """P33, L21."""

    def run(self, state: State, frame: Frame) -> None:
        attacker, target = frame.source, _target_if_still_on(frame)
        if target is None:
            return
        answer = _strength(target) if target.kind == UNIT else 0
        hit(state, attacker, target, _strength(attacker), True)
        struck_first = attacker.keywords & _ARMED != 0 and not target.keywords & _ARMED
        if not (struck_first and is_dying(target)):
            hit(state, target, attacker, answer, True)


def _strength(unit: Entity) -> i64:
    return unit.health() if unit.keywords & STRIKES_WITH_HEALTH else unit.attack
