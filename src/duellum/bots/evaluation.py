"""How good a position is: a weighted sum of its features."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from duellum.bots import features as f
from duellum.bots.appraisal import ability_worth, card_worth
from duellum.cards.terms import Keyword
from duellum.engine.blueprint import Power
from duellum.engine.catalog import Catalog
from duellum.engine.codes import (
    ARTIFACT,
    SEAT,
    UNIT,
    keyword_bit,
    keyword_bits,
    larger,
    smaller,
)
from duellum.engine.costs import card_cost
from duellum.engine.entity import Card, Entity
from duellum.engine.move import NO_SPOT, Move, spot_index, spot_zone
from duellum.engine.powers import Activation, Reaction
from duellum.engine.state import Side, State
from duellum.rules.layouts import Rows, bit

WIN: Final = 1e12  # Beyond any sum of features.

_USEFUL_INCOME: Final = 7
_COMFORTABLE_HAND: Final = 6
_SHORT_DECK: Final = 5
_MOST_ENERGY: Final = 30  # Sums of costs are kept as the bits of a word.

_GUARDS: Final = keyword_bits([Keyword.TAUNT, Keyword.DEFENDER])
_IDLE: Final = keyword_bits([Keyword.PACIFIST, Keyword.CANNOT_ATTACK])
_WARDS: Final = keyword_bits(
    [Keyword.SHIELDED, Keyword.HIDDEN_FROM_ENEMY, Keyword.HIDDEN_FROM_ENEMY_EFFECTS]
)
_EVASIVE: Final = keyword_bit(Keyword.EVASIVE)
_ARMED: Final = keyword_bit(Keyword.ARMED)
_DRAIN: Final = keyword_bit(Keyword.DRAIN)
_DEADLY: Final = keyword_bit(Keyword.DEADLY)
_ARMOR: Final = keyword_bit(Keyword.ARMOR)
_INVULNERABLE: Final = keyword_bit(Keyword.INVULNERABLE)
_DECAY: Final = keyword_bit(Keyword.DECAY)


@final
class Prices:
    """The appraisal of every card and ability of a pool, by the catalog's keys."""

    def __init__(self, catalog: Catalog) -> None:
        self.cards = {key: card_worth(card.printed) for key, card in catalog.blueprints.items()}
        self.powers = {
            power.key: ability_worth(power.text)
            for powers in catalog.powers.values()
            for power in powers.items
            if power.text is not None and power.listens
        }


@lru_cache(maxsize=16)
def _prices_of(catalog: Catalog) -> Prices:
    return Prices(catalog)


@final
class Evaluator:
    """Scores the positions of one card pool. What one seat gains the other loses."""

    def __init__(self, catalog: Catalog, weights: Mapping[str, float]) -> None:
        self._prices: Prices = _prices_of(catalog)
        self._weights = [weights.get(name, 0.0) for name in f.NAMES]
        self._amounts: list[float] | None = None
        self._sign = 1.0
        self._total = 0.0

    def score(self, state: State, seat: i64) -> float:
        return self.standing(state, seat) + self.prospects(state, seat)

    def standing(self, state: State, seat: i64) -> float:
        """The part of the score that would be left if the turn ended now."""
        if state.outcome is not None:
            winner = state.outcome.winner
            return 0.0 if winner is None else WIN if winner == seat else -WIN
        self._total = 0.0
        self._sign = 1.0
        self._add_side(state, state.side(seat))
        self._sign = -1.0
        self._add_side(state, state.side(1 - seat))
        return self._total

    def prospects(self, state: State, seat: i64) -> float:
        """The part of the score that the active player must use this turn, or lose."""
        if state.outcome is not None:
            return 0.0
        side = state.side(state.active)
        self._total = 0.0
        self._sign = 1.0 if side.seat == seat else -1.0
        self._add(f.SPENDABLE, _spendable(state, side))
        self._add_attacks(state, side)
        return self._total

    def features(self, state: State, seat: i64) -> dict[str, float]:
        """The amounts that `score` weighs, in a game that is not over."""
        amounts = [0.0] * len(f.NAMES)
        self._amounts = amounts
        self.score(state, seat)
        self._amounts = None
        return dict(zip(f.NAMES, amounts, strict=True))

    def _add(self, feature: i64, count: i64) -> None:
        if count:
            self._add_real(feature, float(count))

    def _add_real(self, feature: i64, amount: float) -> None:
        self._total += self._sign * amount * self._weights[feature]
        if self._amounts is not None:
            self._amounts[feature] += self._sign * amount

    def _add_side(self, state: State, side: Side) -> None:
        health = larger(side.player.health(), 0)
        self._add(f.HEALTH, health)
        self._add_real(f.HEALTH_ROOT, math.sqrt(float(health)))
        self._add_resources(side)
        for power in side.player.powers.items:
            self._add_power(power)
        for piece in side.board:
            self._add_piece(piece, state.turn)
        for frame in state.delayed:
            if frame.controller == side.seat:
                self._add(f.DELAYED_EFFECTS, 1)
        layout = state.rules.layout
        if isinstance(layout, Rows):
            self._add_rows(side, layout)
        if side.seat != state.active:
            self._add_attacks(state, side)

    def _add_resources(self, side: Side) -> None:
        income = side.max_energy + len(side.bank)
        self._add(f.INCOME, smaller(income, _USEFUL_INCOME))
        self._add(f.SPARE_INCOME, larger(income - _USEFUL_INCOME, 0))
        owed: i64 = 1 if side.has_banked else 0  # P13
        held = owed + len(side.hand)
        self._add(
            f.DECK_SHORTAGE, larger(_SHORT_DECK + owed - len(side.deck), 0) + side.empty_draws
        )
        self._add(f.CARDS, held)
        self._add(f.SPARE_CARDS, larger(held - _COMFORTABLE_HAND, 0))
        for card in side.hand:
            self._add_card(card, income)
        if side.paragon_waits and side.paragon is not None:
            self._add(f.CARDS, 1)
            self._add_card(side.paragon, income)

    def _add_card(self, card: Card, income: i64) -> None:
        self._add_real(f.CARD_WORTH, self._prices.cards[card.blueprint.key])
        self._add(f.CARD_WAIT, larger(card.blueprint.cost + card.surcharge - income - 1, 0))

    def _add_piece(self, piece: Entity, turn: i64) -> None:
        attack = piece.attack - piece.deficit
        max_health = piece.max_health
        keywords = piece.keywords
        for change in piece.changes:
            if change.until <= turn:
                attack -= change.attack
                max_health -= change.health
                keywords &= ~change.gains.keywords | piece.card.blueprint.powers.keywords
        attack = larger(attack, 0)
        # A bonus takes damage with it when it ends, and a penalty gives its health back (C9).
        health = smaller(larger(max_health, piece.max_health) - piece.damage, max_health)
        if piece.kind == UNIT:
            self._add(f.UNITS, 1)
            self._add(f.UNIT_ATTACK, attack)
            self._add(f.UNIT_HEALTH, health)
        else:
            self._add(f.SUPPORTS, 1)
            self._add(f.SUPPORT_HEALTH, health if piece.kind == ARTIFACT else 0)
        self._add(f.COUNTERS, piece.counters)
        if keywords:
            self._add_keywords(piece, keywords, attack, health)
        for power in piece.powers.items:
            self._add_power(power)

    def _add_keywords(self, piece: Entity, keywords: i64, attack: i64, health: i64) -> None:
        if keywords & _GUARDS:
            self._add(f.GUARD_HEALTH, health)
        if keywords & _IDLE:
            self._add(f.IDLE_ATTACK, attack)
        if keywords & _EVASIVE:
            self._add(f.EVASIVE_ATTACK, attack)
        if keywords & _ARMED:
            self._add(f.ARMED_ATTACK, attack)
        if keywords & _DRAIN:
            self._add(f.DRAIN_ATTACK, attack)
        if keywords & _DEADLY:
            self._add(f.DEADLY, smaller(attack, 1))
        if keywords & _ARMOR:
            self._add(f.ARMOR, piece.powers.level_of(_ARMOR))
        if keywords & _INVULNERABLE:
            self._add(f.INVULNERABLE, 1)
        if keywords & _WARDS:
            self._add(f.WARDED, 1)
        if keywords & _DECAY:
            self._add(f.DECAY_VICTIMS, 1 + smaller(piece.left, 1) + smaller(piece.right, 1))

    def _add_power(self, power: Power) -> None:
        worth = self._prices.powers.get(power.key, 0.0)
        if isinstance(power, Reaction):
            self._add_real(f.TRIGGERED_TEXT, worth)
        elif isinstance(power, Activation):
            self._add_real(f.ACTIVATED_TEXT, worth)
        else:
            self._add_real(f.STANDING_TEXT, worth)

    def _add_rows(self, side: Side, rows: Rows) -> None:
        for piece in side.board:
            if piece.place <= rows.slots:
                self._add(f.CLOSED_COLUMNS, 1)
                continue
            self._add(f.RANGED_ATTACK, piece.attack)
            if side.open_places & bit(piece.place - rows.slots):
                self._add(f.CLOSED_COLUMNS, 1)
            else:
                self._add(f.COVERED_ATTACK, piece.attack)

    def _add_attacks(self, state: State, side: Side) -> None:
        enemy = state.side(1 - side.seat)
        attacks: list[Move] = []
        state.rules.combat.add_moves(side, enemy, attacks)
        ready: i64 = 0
        reach: i64 = 0
        attacker: i64 = NO_SPOT
        for attack in attacks:
            if attack.source != attacker:
                attacker = attack.source
                ready += side.board[spot_index(attacker)].attack
            if spot_zone(attack.target) == SEAT:
                reach += side.board[spot_index(attacker)].attack
        lethal: i64 = 1 if reach >= _defences(enemy) else 0
        if side.seat == state.active:
            self._add(f.READY_ATTACK, ready)
            self._add(f.REACH, reach)
            self._add(f.LETHAL_REACH, lethal)
        else:
            self._add(f.THREAT, reach)
            self._add(f.LETHAL_THREAT, lethal)


def _defences(side: Side) -> i64:
    total = side.player.health()
    for piece in side.board:
        if piece.keywords & _GUARDS:
            total += piece.health()
    return total


def _spendable(state: State, side: Side) -> i64:
    energy = smaller(side.energy, _MOST_ENERGY)
    if energy == 0:
        return 0
    affordable = bit(energy + 1) - 1
    sums: i64 = 1
    for card in side.hand:
        sums |= (sums << smaller(card_cost(state, side.seat, card), energy + 1)) & affordable
    if side.paragon_waits and side.paragon is not None:
        sums |= sums << smaller(card_cost(state, side.seat, side.paragon), energy + 1)
    while not sums & bit(energy):
        energy -= 1
    return energy
