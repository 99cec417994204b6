"""What cards and abilities cost now (C24)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.engine.abilities import Activation, Discount
from duellum.engine.codes import COST_CHANGES, HAND, RESOLVING, larger
from duellum.engine.entity import Card, Change, Entity
from duellum.engine.frames import NOTHING_TO_DO, Frame
from duellum.engine.queries.filters import Matcher

if TYPE_CHECKING:
    from duellum.engine.state import Side, State


def card_cost(state: State, seat: i64, card: Card) -> i64:
    definition = card.definition
    cost = definition.cost + card.surcharge
    if definition.abilities.listens & COST_CHANGES:
        cost += _own_change(state, Entity(card, HAND, seat))
    if state.listening & COST_CHANGES:
        cost += _changes(state, Entity(card, RESOLVING, seat), False)
    return larger(cost, 0)


def ability_cost(state: State, piece: Entity, ability: Activation) -> i64:
    if not ability.energy or not state.listening & COST_CHANGES:
        return ability.energy
    return larger(ability.energy + _changes(state, piece, True), 1)


def _own_change(state: State, card: Entity) -> i64:
    total: i64 = 0
    for ability in card.abilities.items:
        if isinstance(ability, Discount) and ability.what is None:
            total += _amount(state, ability, card, card)
    return total


def _changes(state: State, priced: Entity, of_abilities: bool) -> i64:
    total = _changes_by_side(state, state.p1, priced, of_abilities)
    return total + _changes_by_side(state, state.p2, priced, of_abilities)


def _changes_by_side(state: State, side: Side, priced: Entity, of_abilities: bool) -> i64:
    total: i64 = 0
    if side.player.abilities.listens_to_others & COST_CHANGES:
        total += _changes_by(state, side.player, priced, of_abilities)
    for piece in side.board:
        if piece.abilities.listens_to_others & COST_CHANGES:
            total += _changes_by(state, piece, priced, of_abilities)
    return total


def _changes_by(state: State, source: Entity, priced: Entity, of_abilities: bool) -> i64:
    total: i64 = 0
    for ability in source.abilities.items:
        if isinstance(ability, Discount) and ability.of_abilities == of_abilities:
            what = ability.what
            if what is not None and not (
                isinstance(what, Matcher) and what.rules_out(source, priced)
            ):
                total += _amount(state, ability, source, priced)
    return total


def _amount(state: State, discount: Discount, source: Entity, priced: Entity) -> i64:
    frame = Frame(NOTHING_TO_DO, source)
    frame.recipient = priced
    if discount.what is not None and not discount.what.passes(state, frame, priced):
        return 0
    if discount.condition is not None and not discount.condition.holds(state, frame):
        return 0
    amount = discount.amount.value(state, frame)
    return amount - priced.card.definition.cost if discount.exact else amount


def use_up_discounts(state: State, player: Entity, card: Card, seat: i64) -> None:
    """End those that were for "the next" card like this one."""
    priced = Entity(card, RESOLVING, seat)
    kept = [each for each in player.changes if not _is_used_up(state, player, each, priced)]
    if len(kept) < len(player.changes):
        player.changes = kept
        state.stale = True


def _is_used_up(state: State, player: Entity, change: Change, priced: Entity) -> bool:
    for ability in change.gains.items:
        if isinstance(ability, Discount) and ability.once and ability.what is not None:
            return ability.what.passes(state, Frame(NOTHING_TO_DO, player), priced)
    return False
