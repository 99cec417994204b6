"""Telling positions and moves apart, as far as a search needs to. It reads nothing hidden."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from duellum.bots.evaluation import Prices
from duellum.engine.codes import HAND, bit
from duellum.engine.entity import Card, Entity
from duellum.engine.legal import legal_moves
from duellum.engine.move import Move, Verb, spot_index, spot_zone
from duellum.engine.state import Side, State
from duellum.rules.layouts import Line

_MASK: Final = 0x3FFFFFFF


def table_hash(state: State, with_places: bool) -> i64:
    """Of what both players see. Without places, any arrangement of the same cards is alike."""
    total = _mix(state.turn, 2 * state.to_move + (1 if state.asking else 0))
    return _mix(_mix(total, _side_hash(state.p1, with_places)), _side_hash(state.p2, with_places))


def hand_hash(side: Side) -> i64:
    total: i64 = 0
    for card in side.hand:
        total += _card_hash(card)
    return total & _MASK


def _side_hash(side: Side, with_places: bool) -> i64:
    total = _mix(_mix(_piece_hash(side.player), side.energy), len(side.hand))
    total = _mix(total, 1 if side.has_banked else 0)
    for piece in side.board:
        total += _mix(_piece_hash(piece), piece.place if with_places else 0)
    return total


def _piece_hash(piece: Entity) -> i64:
    total = _mix(_mix(_card_hash(piece.card), piece.attack), piece.health())
    total = _mix(_mix(total, piece.keywords), piece.marks)
    return _mix(_mix(_mix(total, piece.used), piece.counters), piece.host)


def _card_hash(card: Card) -> i64:
    face = card.definition
    return _mix(_mix(_mix(face.code, face.cost + card.surcharge), face.attack), face.health)


def _mix(total: i64, value: i64) -> i64:
    mixed = ((total & _MASK) * 0x2C1B3C6D + (value & _MASK) * 0x297A2D39 + 1) & _MASK
    return mixed ^ (mixed >> 13)


def distinct_moves(state: State, prices: Prices) -> list[Move]:
    """The legal moves, less those of a card's second copy and those to places that are alike."""
    moves = legal_moves(state)
    if state.asking:
        return moves
    side = state.side(state.active)
    places_matter = not isinstance(state.rules.layout, Line) or _minds_places(side, prices)
    distinct: list[Move] = []
    for move in moves:
        if move.verb is Verb.PLAY or move.verb is Verb.BANK:
            if spot_zone(move.source) == HAND and _is_second_copy(side, spot_index(move.source)):
                continue
            if (
                not places_matter
                and move.number
                and side.open_places & bit(move.number + 1)
                and card_of(side, move).definition.key not in prices.positional
            ):
                continue
        distinct.append(move)
    return distinct


def card_of(side: Side, move: Move) -> Card:
    """The card that a move plays or Banks."""
    if spot_zone(move.source) == HAND:
        return side.hand[spot_index(move.source)]
    assert side.paragon is not None
    return side.paragon


def _minds_places(side: Side, prices: Prices) -> bool:
    for piece in side.board:  # noqa: SIM110
        if piece.card.definition.key in prices.positional:
            return True
    return False


def _is_second_copy(side: Side, index: i64) -> bool:
    card = side.hand[index]
    for earlier in range(index):  # noqa: SIM110
        if side.hand[earlier].looks_like(card):
            return True
    return False
