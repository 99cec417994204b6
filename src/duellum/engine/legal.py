"""List the legal moves. This is the only place that decides what they are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.engine.abilities import Activation
from duellum.engine.codes import ACTIVATIONS, EFFECT, HAND, NOWHERE, RESOLVING, UPGRADE, bit
from duellum.engine.costs import ability_cost, card_cost
from duellum.engine.entity import NO_ENTITIES, Card, Entity
from duellum.engine.frames import Frame, preview_frame
from duellum.engine.move import END, PLAY, USE, Move, spot
from duellum.engine.targets import can_carry_upgrades, forbids_targeting

if TYPE_CHECKING:
    from duellum.engine.state import Side, State


def legal_moves(state: State) -> list[Move]:
    if state.outcome is not None:
        return []
    if state.asking:
        return state.question().answers(state, state.asking_frame())
    side = state.side(state.active)
    moves: list[Move] = []
    index: i64 = 0
    for card in side.hand:
        if card_cost(state, side.seat, card) <= side.energy:
            _add_plays(state, side, card, PLAY.of(spot(side.seat, HAND, index)), moves)
        index += 1
    paragon = side.paragon
    if side.paragon_waits and paragon and card_cost(state, side.seat, paragon) <= side.energy:
        _add_plays(state, side, paragon, PLAY.of(spot(side.seat, NOWHERE, 0)), moves)
    if state.listening & ACTIVATIONS:
        if side.player.abilities.listens & ACTIVATIONS:
            _add_uses(state, side, side.player, moves)
        for piece in side.board:
            if piece.abilities.listens & ACTIVATIONS:
                _add_uses(state, side, piece, moves)
    state.rules.combat.add_moves(side, state.side(1 - side.seat), moves)
    state.rules.economy.add_moves(side, moves)
    moves.append(END)
    return moves


def _add_plays(state: State, side: Side, card: Card, play: Move, moves: list[Move]) -> None:
    definition = card.definition
    if definition.kind == EFFECT:
        program = definition.on_play
        if program.first_target is None and program.price is None:
            moves.append(play)
        else:
            cost = card_cost(state, side.seat, card) if program.price is not None else 0
            _add_aimed(state, preview_frame(card, side.seat), cost, play, moves)
    elif definition.kind == UPGRADE:
        for host in hosts_for(state, card, side.seat):
            moves.append(play.toward(host.spot()))
    else:
        _add_placed(state, side, card, play, moves)


def _add_placed(state: State, side: Side, card: Card, play: Move, moves: list[Move]) -> None:
    places = state.rules.layout.places(side, card.definition)
    choose = card.definition.on_play.first_target
    targets = NO_ENTITIES
    if places and choose is not None and not choose.positional:
        targets = choose.candidates(state, preview_frame(card, side.seat))
    place: i64 = 0
    while places:
        if places & 1:
            if choose is not None and choose.positional:
                frame = Frame(card.definition.on_play, Entity(card, RESOLVING, side.seat))
                state.rules.layout.preview(side, frame.source, place)
                targets = choose.candidates(state, frame)
            placed = play.at(place)
            for target in targets:
                moves.append(placed.toward(target.spot()))
            if not targets:
                moves.append(placed)
        places >>= 1
        place += 1


def _add_uses(state: State, side: Side, piece: Entity, moves: list[Move]) -> None:
    number: i64 = 0
    for ability in piece.abilities.items:
        if isinstance(ability, Activation):
            number += 1
            if is_spent(state, piece, ability, number):
                continue
            cost = ability_cost(state, piece, ability)
            if cost <= side.energy:
                use = USE.of(piece.spot()).at(number)
                _add_aimed(state, Frame(ability.program, piece), cost, use, moves)


def _add_aimed(state: State, frame: Frame, cost: i64, move: Move, moves: list[Move]) -> None:
    program = frame.program
    frame.owed = cost
    if program.price is not None and not program.price.can_pay(state, frame):
        return
    if program.first_target is None:
        moves.append(move)
    else:
        for target in program.first_target.candidates(state, frame):
            moves.append(move.toward(target.spot()))


def hosts_for(state: State, upgrade: Card, seat: i64) -> list[Entity]:
    matcher = upgrade.definition.hosts
    assert matcher is not None
    return [
        unit
        for unit in matcher.collect(state, preview_frame(upgrade, seat))
        if can_carry_upgrades(state, unit) and not forbids_targeting(state, unit, UPGRADE, seat)
    ]


def activations(piece: Entity) -> list[Activation]:
    return [ability for ability in piece.abilities.items if isinstance(ability, Activation)]


def use_bit(number: i64) -> i64:
    return bit(number % 62)


def is_spent(state: State, piece: Entity, ability: Activation, number: i64) -> bool:
    once = ability.once_a_turn or state.rules.abilities_once_a_turn
    return once and piece.used & use_bit(number) != 0
