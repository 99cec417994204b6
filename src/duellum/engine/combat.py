"""Attacks: who may attack what, why not, and the steps of one (C13)."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine import event_log
from duellum.engine.codes import ATTACKS, BLOCKS, BY_TEXT, IS_ATTACKED, PLAYER, UNIT, bit
from duellum.engine.entity import ARRIVED, ATTACKED, ATTACKED_TWICE, Entity
from duellum.engine.frames import Frame, Question, Step
from duellum.engine.health import hit, is_dying
from duellum.engine.move import ATTACK, BLOCK, NO_SPOT, Move
from duellum.engine.parts import THE_PLAYER, Layout
from duellum.engine.triggers import fire_triggers
from duellum.engine.turn import procedure

if TYPE_CHECKING:
    from duellum.engine.keywords import KeywordTable
    from duellum.engine.state import Side, State


@final
class Combat:
    """The layout says what an attacker can reach, and keywords narrow that.

    `program` runs with the attacker as its source and the target as its subject.
    """

    def __init__(
        self, layout: Layout, keywords: KeywordTable, *, summoning_sickness: bool, strike_back: bool
    ) -> None:
        self.layout = layout
        self.keywords = keywords
        self.summoning_sickness = summoning_sickness
        self.strike_back = strike_back
        steps: dict[str, Step] = {"declaring": Declare()}
        if keywords.blocks:
            steps["block"] = OfferBlock()
        steps["blows"] = DealCombatDamage()
        self.program = procedure("attack", steps)

    def is_waiting(self, piece: Entity) -> bool:
        """Whether it must wait a turn before it attacks."""
        return self._is_new(piece) and not piece.keywords & self.keywords.attacks_cards_on_arrival

    def is_resting(self, piece: Entity) -> bool:
        """Whether it has no attack left this turn."""
        return self._has_attacked(piece) or self.is_waiting(piece)

    def _has_attacked(self, piece: Entity) -> bool:
        last = ATTACKED_TWICE if piece.keywords & self.keywords.attacks_twice else ATTACKED
        return piece.marks & last != 0

    def _is_new(self, piece: Entity) -> bool:
        return (
            self.summoning_sickness
            and piece.marks & ARRIVED != 0
            and piece.kind == UNIT
            and not piece.keywords & self.keywords.attacks_on_arrival
        )

    def add_moves(self, side: Side, enemy: Side, moves: list[Move]) -> None:
        for unit in side.board:
            if unit.kind != UNIT or self._forbids_attacker(unit):
                continue
            attack = ATTACK.of(unit.spot())
            places = self._open_places(unit, enemy)
            for target in enemy.board:
                if target.place and places & bit(target.place):
                    moves.append(attack.toward(target.spot()))
            if places & THE_PLAYER:
                moves.append(attack.toward(enemy.player.spot()))

    def refusal(self, attacker: Entity, target: Entity, enemy: Side) -> str:
        """Why a Unit's attack on something of the enemy's is not among those moves."""
        name = target.card.definition.name
        reason = self._forbids_attacker(attacker) or self._forbids_attack_on(attacker, target)
        if reason:
            return f"it {reason}"
        if target.kind != PLAYER and not target.place:
            return f"{name} has no health"
        reason = self._forbids_attack_by(target, attacker)
        if reason:
            return f"{name if target.place else 'that player'} {reason}"
        in_reach = self.layout.reach(enemy, attacker) & bit(target.place) != 0
        taunts = self._taunts(attacker, enemy)
        if taunts and (in_reach or target.kind == PLAYER):
            taunt = next(piece for piece in enemy.board if taunts & bit(piece.place))
            reason = self.keywords.rule_of(taunt.keywords & self.keywords.draws_attacks).reason
            return f"{taunt.card.definition.name} {reason}"
        return self.layout.why_out_of_reach(enemy, target)

    def forbids_blocker(self, piece: Entity, target: Entity | None) -> str:
        """Why a card cannot take an attack in place of the target, or ""."""
        if not piece.keywords & self.keywords.blocks or piece.kind != UNIT:
            return "has no keyword that lets it"
        if piece is target:
            return "is already the target"
        hook = self.keywords.forbids_blocking
        if piece.keywords & hook.bits:
            for rule in hook.rules:
                if piece.keywords & rule.bit and (reason := rule.forbids_blocking(piece)):
                    return reason
        return "" if piece.is_live() else "is not on the board"

    def _open_places(self, attacker: Entity, enemy: Side) -> i64:
        """A bit for each enemy place that the attacker may strike."""
        places = self.layout.reach(enemy, attacker)
        keywords = self.keywords
        if keywords.draws_attacks:
            taunts = self._taunts(attacker, enemy)
            if taunts:
                places = taunts & places or self.layout.in_front_of(taunts)  # L27
        limits = keywords.forbids_attack_on.bits | keywords.attacks_cards_on_arrival
        if attacker.keywords & limits or keywords.forbids_attack_by.bits:
            for target in enemy.board:
                if target.place and self._is_forbidden(attacker, target):
                    places &= ~bit(target.place)
            if self._is_forbidden(attacker, enemy.player):
                places &= ~THE_PLAYER
        return places

    def _taunts(self, attacker: Entity, enemy: Side) -> i64:
        """The places that must be attacked first. A card that is forbidden to it binds nobody."""
        places: i64 = 0
        draws_attacks = self.keywords.draws_attacks
        for piece in enemy.board:
            if piece.keywords & draws_attacks and piece.place:  # noqa: SIM102
                if not self._is_forbidden(attacker, piece):
                    places |= bit(piece.place)
        return places

    def _is_forbidden(self, attacker: Entity, target: Entity) -> bool:
        if self._forbids_attack_on(attacker, target):
            return True
        return bool(self._forbids_attack_by(target, attacker))

    def _forbids_attacker(self, unit: Entity) -> str:
        if self._has_attacked(unit):
            return "has attacked this turn"
        if unit.keywords & self.keywords.forbids_attacking.bits:
            for rule in self.keywords.forbids_attacking.rules:
                if unit.keywords & rule.bit and (reason := rule.forbids_attacking(unit)):
                    return reason
        return "arrived this turn" if self.is_waiting(unit) else ""

    def _forbids_attack_on(self, unit: Entity, target: Entity) -> str:
        if unit.keywords & self.keywords.forbids_attack_on.bits:
            for rule in self.keywords.forbids_attack_on.rules:
                if unit.keywords & rule.bit and (reason := rule.forbids_attack_on(unit, target)):
                    return reason
        return "arrived this turn" if target.kind == PLAYER and self._is_new(unit) else ""

    def _forbids_attack_by(self, piece: Entity, unit: Entity) -> str:
        if piece.keywords & self.keywords.forbids_attack_by.bits:
            for rule in self.keywords.forbids_attack_by.rules:
                if piece.keywords & rule.bit and (reason := rule.forbids_attack_by(piece, unit)):
                    return reason
        return ""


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
        if frame.amount != BY_TEXT:
            attacker.marks |= ATTACKED_TWICE if attacker.marks & ATTACKED else ATTACKED
        event_log.between(state, "attack", attacker, target)
        if attacker.keywords & state.rules.keywords.on_attack.bits:
            for rule in state.rules.keywords.on_attack.rules:
                if attacker.keywords & rule.bit:
                    rule.on_attack(state, attacker, target)
        fire_triggers(state, ATTACKS, attacker, target)
        fire_triggers(state, IS_ATTACKED, target, attacker)


@final
class OfferBlock(Question):
    """P34, P35."""

    def __init__(self) -> None:
        super().__init__("block")

    def run(self, state: State, frame: Frame) -> None:
        if _target_if_still_on(frame) is None or _is_unblockable(state, frame.source):
            return
        defending = 1 - frame.controller
        for piece in state.side(defending).board:
            if _can_block(state, frame, piece):
                state.ask(defending)
                return

    def answers(self, state: State, frame: Frame) -> list[Move]:
        board = state.side(state.to_move).board
        moves = [BLOCK.of(piece.spot()) for piece in board if _can_block(state, frame, piece)]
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


def _can_block(state: State, frame: Frame, piece: Entity) -> bool:
    return piece.keywords != 0 and not state.rules.combat.forbids_blocker(piece, frame.subject)


def _is_unblockable(state: State, attacker: Entity) -> bool:
    if attacker.keywords & state.rules.keywords.forbids_being_blocked.bits:
        for rule in state.rules.keywords.forbids_being_blocked.rules:
            if attacker.keywords & rule.bit and rule.forbids_being_blocked(attacker):
                return True
    return False


@final
class DealCombatDamage(Step):
    """P33, L21."""

    def run(self, state: State, frame: Frame) -> None:
        attacker, target = frame.source, _target_if_still_on(frame)
        if target is None:
            return
        strikes_back = target.kind == UNIT and state.rules.combat.strike_back
        answer = _combat_damage(state, target) if strikes_back else 0
        hit(state, attacker, target, _combat_damage(state, attacker), True)
        first = state.rules.keywords.strikes_first
        struck_first = attacker.keywords & first != 0 and not target.keywords & first
        if not (struck_first and is_dying(target)):
            hit(state, target, attacker, answer, True)


def _combat_damage(state: State, unit: Entity) -> i64:
    amount = unit.attack
    if unit.keywords & state.rules.keywords.combat_damage.bits:
        for rule in state.rules.keywords.combat_damage.rules:
            if unit.keywords & rule.bit:
                amount = rule.combat_damage(unit, amount)
    return amount
