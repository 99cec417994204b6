"""What a network is told of a player, beyond the features that every evaluation weighs."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from duellum.bots import features as f
from duellum.bots.inputs import IN_HAND, ON_BOARD, Inputs
from duellum.bots.lasting import lasting_attack, lasting_health
from duellum.engine.codes import BOARD, UNIT, bit, larger, smaller
from duellum.engine.move import Move, spot_index, spot_zone
from duellum.engine.state import Side, State
from duellum.rules.layouts import Rows

_MOST_PIECES: Final = 62  # A set of them is the bits of a word.


def add_details(inputs: Inputs, state: State, side: Side) -> None:
    health = larger(side.player.health(), 0)
    income = side.max_energy + len(side.bank)
    if side.seat == state.first_player:
        inputs.add(f.WENT_FIRST, 1.0)
    _one_of(inputs, f.TURN_BAND, state.turn // 2, 12)
    _one_of(inputs, f.HEALTH_BAND, health // 2 if health < 16 else 4 + health // 4, 16)
    _one_of(inputs, f.INCOME_LEVEL, income, 11)
    _one_of(inputs, f.HAND_SIZE, len(side.hand), 9)
    _one_of(inputs, f.DECK_BAND, len(side.deck) // 3, 8)
    _one_of(inputs, f.DISCARD_BAND, len(side.discard) // 3, 6)
    _one_of(inputs, f.SINGULARITY_SIZE, len(side.singularity), 8)
    inputs.add_card(side.player.card.definition, ON_BOARD)
    if side.paragon_waits and side.paragon is not None:
        inputs.add(f.PARAGON_WAITS, 1.0)
        inputs.add_card(side.paragon.definition, IN_HAND)
    playable: i64 = 0
    for card in side.hand:
        inputs.add_card(card.definition, IN_HAND)
        playable += 1 if card.definition.cost + card.surcharge <= income + 1 else 0
    inputs.add(f.PLAYABLE, float(playable))
    _add_board(inputs, state, side)


def _add_board(inputs: Inputs, state: State, side: Side) -> None:
    layout = state.rules.layout
    units: i64 = 0
    force: i64 = 0
    for piece in side.board:
        inputs.add_card(piece.card.definition, ON_BOARD)
        if piece.place and isinstance(layout, Rows):
            row, column = (piece.place - 1) // layout.slots, (piece.place - 1) % layout.slots
            from_edge = smaller(column, layout.slots - 1 - column)
            _one_of(inputs, f.SLOT, 3 * row + smaller(from_edge, 2), 6)
        if piece.kind == UNIT:
            attack = lasting_attack(piece, state.turn)
            health = smaller(larger(lasting_health(piece, state.turn), 1), 6)
            _one_of(inputs, f.UNIT_STATS, 6 * smaller(attack, 5) + health - 1, 36)
            units += 1
            force += attack
    _one_of(inputs, f.UNIT_COUNT, units, 8)
    enemy_health = larger(state.side(1 - side.seat).player.health(), 1)
    _one_of(inputs, f.TURNS_TO_WIN, (enemy_health - 1) // force if force else 6, 7)


def add_exposure(inputs: Inputs, state: State, side: Side, attacks: list[Move]) -> None:
    """`attacks` are the side's, with those of each attacker together."""
    enemy, turn = state.side(1 - side.seat), state.turn
    exposed: i64 = 0
    for_free: i64 = 0
    best_gain: i64 = 0
    is_stalled = True
    count: i64 = len(attacks)
    for number in range(count):
        move = attacks[number]
        unit = side.board[spot_index(move.source)]
        attack, health = lasting_attack(unit, turn), lasting_health(unit, turn)
        index = spot_index(move.target)
        if spot_zone(move.target) != BOARD:
            is_stalled = False
        elif index < _MOST_PIECES:
            victim = enemy.board[index]
            answer, toughness = lasting_attack(victim, turn), lasting_health(victim, turn)
            survives = answer < health
            is_stalled = is_stalled and not survives and attack < toughness
            if attack >= toughness:
                exposed |= bit(index)
                for_free |= bit(index) if survives else 0
                loss = answer // 2 if survives else attack + health
                best_gain = larger(best_gain, answer + toughness - loss)
        if number + 1 == count or attacks[number + 1].source != move.source:
            inputs.add(f.BEST_KILLS, float(best_gain))
            if is_stalled:
                inputs.add(f.STALLED_ATTACK, float(attack))
            best_gain, is_stalled = 0, True
    inputs.add(f.EXPOSED, _stats(enemy, exposed, turn))
    inputs.add(f.EXPOSED_FOR_FREE, _stats(enemy, for_free, turn))


def _stats(side: Side, pieces: i64, turn: i64) -> float:
    total: i64 = 0
    for piece in side.board:
        if pieces & 1:
            total += lasting_attack(piece, turn) + lasting_health(piece, turn)
        pieces >>= 1
    return float(total)


def _one_of(inputs: Inputs, first: i64, value: i64, values: i64) -> None:
    inputs.add(first + smaller(value, values - 1), 1.0)
