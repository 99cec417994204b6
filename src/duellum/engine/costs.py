"""What cards and abilities cost now (C24)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.engine.codes import COST_CHANGES, HAND, larger
from duellum.engine.entity import Card, Entity
from duellum.engine.powers import Activation, Discount
from duellum.engine.queries.filters import Matcher
from duellum.engine.work import NOTHING_TO_DO, Frame

if TYPE_CHECKING:
    from duellum.engine.state import State


def card_cost(state: State, seat: i64, card: Card) -> i64:
    blueprint = card.blueprint
    cost = blueprint.cost + card.surcharge
    if (state.listening | blueprint.powers.listens) & COST_CHANGES:
        handle = Entity(card, HAND, seat)
        cost += _changes_from(state, handle, handle, False) + _changes(state, handle, False)
    return larger(cost, 0)


def ability_cost(state: State, piece: Entity, ability: Activation) -> i64:
    if not ability.energy or not state.listening & COST_CHANGES:
        return ability.energy
    return larger(ability.energy + _changes(state, piece, True), 1)


def _changes(state: State, priced: Entity, of_abilities: bool) -> i64:
    total: i64 = 0
    for side in (state.p1, state.p2):
        total += _changes_from(state, side.player, priced, of_abilities)
        for piece in side.board:
            if piece.powers.overhears & COST_CHANGES:
                total += _changes_from(state, piece, priced, of_abilities)
    return total


def _changes_from(state: State, source: Entity, priced: Entity, of_abilities: bool) -> i64:
    total: i64 = 0
    for power in source.powers.items:
        if not isinstance(power, Discount) or power.of_abilities != of_abilities:
            continue
        # A card's own discount works from the hand, and those for other cards from the board.
        if (power.what is None) == source.is_live():
            continue
        if isinstance(power.what, Matcher) and not power.what.kinds & priced.kind:
            continue
        frame = Frame(NOTHING_TO_DO, source)
        frame.recipient = priced
        if (power.what is None or power.what.passes(state, frame, priced)) and (
            power.condition is None or power.condition.holds(state, frame)
        ):
            total += power.amount.value(state, frame)
    return total
