"""Which cards of an opening hand to swap."""

from __future__ import annotations

from duellum.engine.move import KEEP, Move, Verb, spot_index
from duellum.engine.state import Side


def mulligan_move(side: Side, moves: list[Move]) -> Move:
    """Swap the dearest card that costs over 1 more than the deck's average, until none is left."""
    if not side.deck:
        return KEEP
    limit = sum([card.definition.cost for card in side.deck]) / len(side.deck) + 1
    choice = KEEP
    for move in moves:
        if move.verb is Verb.REDRAW:
            cost = float(side.hand[spot_index(move.source)].definition.cost)
            if cost > limit:
                choice, limit = move, cost
    return choice
