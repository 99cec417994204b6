"""Who may attack what: anything in the open, or only what the rows leave uncovered."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects.terms import Keyword
from duellum.engine.codes import CANNOT_ATTACK_PLAYERS, PLAYER, UNIT, keyword_bit
from duellum.engine.entity import ARRIVED, Entity
from duellum.engine.move import ATTACK, Move
from duellum.engine.parts import Combat
from duellum.engine.turn import procedure
from duellum.rules.combat import Declare, ExchangeBlows, OfferBlock, has_attack_left
from duellum.rules.layouts import Rows, bit

if TYPE_CHECKING:
    from duellum.engine.state import Side

_BATTLE_READY: Final = keyword_bit(Keyword.BATTLE_READY)
_PACIFIST: Final = keyword_bit(Keyword.PACIFIST)
_TAUNT: Final = keyword_bit(Keyword.TAUNT)
_THE_PLAYER: Final = 1  # Among the bits of places, that of place 0.


@final
class OpenField(Combat):
    """P31 to P35."""

    def __init__(self) -> None:
        super().__init__(
            procedure(
                "attack", {"declaring": Declare(), "block": OfferBlock(), "blows": ExchangeBlows()}
            )
        )

    def is_waiting(self, unit: Entity) -> bool:
        return unit.kind == UNIT and unit.marks & ARRIVED != 0 and not unit.keywords & _BATTLE_READY

    def add_moves(self, side: Side, enemy: Side, moves: list[Move]) -> None:
        for unit in side.board:
            if not has_attack_left(unit) or unit.keywords & _PACIFIST or self.is_waiting(unit):
                continue
            attack = ATTACK.of(unit.spot())
            for target in enemy.board:
                if target.kind == UNIT:
                    moves.append(attack.toward(target.spot()))
            if not unit.keywords & CANNOT_ATTACK_PLAYERS:
                moves.append(attack.toward(enemy.player.spot()))

    def refusal(self, enemy: Side, attacker: Entity, target: Entity) -> str:
        if attacker.keywords & _PACIFIST:
            return "it has Pacifist"
        if self.is_waiting(attacker):
            return "it arrived this turn"
        return "only Units and players can be attacked"


@final
class CoveredRows(Combat):
    """L20 to L27."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(procedure("attack", {"declaring": Declare(), "blows": ExchangeBlows()}))
        self.rows = rows

    def add_moves(self, side: Side, enemy: Side, moves: list[Move]) -> None:
        for unit in side.board:
            if not has_attack_left(unit):
                continue
            attack = ATTACK.of(unit.spot())
            places = self._reach(enemy, unit, _taunts(enemy))
            for target in enemy.board:
                if places & bit(target.place):
                    moves.append(attack.toward(target.spot()))
            if places & _THE_PLAYER and not unit.keywords & CANNOT_ATTACK_PLAYERS:
                moves.append(attack.toward(enemy.player.spot()))

    def _reach(self, enemy: Side, attacker: Entity, taunts: i64) -> i64:
        """A bit for each enemy place that the attacker may strike."""
        rows = self.rows
        if attacker.place > rows.slots:
            return taunts or rows.front | rows.back | _THE_PLAYER
        uncovered = (enemy.open_places & rows.front) << rows.slots
        places = rows.front | uncovered
        if taunts:
            return taunts & places or taunts >> rows.slots
        return places | _THE_PLAYER if uncovered & enemy.open_places else places

    def refusal(self, enemy: Side, attacker: Entity, target: Entity) -> str:
        in_reach = self._reach(enemy, attacker, 0) & bit(target.place)
        taunts = [piece for piece in enemy.board if piece.keywords & _TAUNT]
        if taunts and (in_reach or target.kind == PLAYER):
            return f"{taunts[0].card.definition.name} has Taunt"
        if target.kind == PLAYER:
            return "no enemy column is empty in both rows"
        cover = [piece for piece in enemy.board if piece.place == target.place - self.rows.slots]
        return f"{cover[0].card.definition.name} stands in front of it"


def _taunts(side: Side) -> i64:
    places: i64 = 0
    for piece in side.board:
        if piece.keywords & _TAUNT:
            places |= bit(piece.place)
    return places
