"""How good a position is: a weighted sum of its features, or what a network makes of them."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from duellum.bots import features as f
from duellum.bots.accumulator import Accumulator
from duellum.bots.appraisal import card_worth, is_positional
from duellum.bots.details import add_details, add_exposure
from duellum.bots.inputs import Inputs
from duellum.bots.lasting import lasting_attack, lasting_health
from duellum.bots.weights import Weights
from duellum.effects.keyword import Role
from duellum.engine.abilities import Activation, Reaction
from duellum.engine.card_def import LinkedAbility
from duellum.engine.catalog import Catalog
from duellum.engine.codes import (
    ARTIFACT,
    SEAT,
    UNIT,
    bit,
    larger,
    smaller,
)
from duellum.engine.costs import card_cost
from duellum.engine.entity import Card, Entity
from duellum.engine.move import NO_SPOT, Move, spot_index, spot_zone
from duellum.engine.state import Side, State
from duellum.rules.keywords import KEYWORDS, keyword_table
from duellum.rules.layouts import Rows

WIN: Final = 1e12  # Beyond any sum of features.

_USEFUL_INCOME: Final = 7
_COMFORTABLE_HAND: Final = 6
_SHORT_DECK: Final = 5
_OVERWHELMING: Final = 1.5  # Times the health that an attack is aimed at.
_MOST_ENERGY: Final = 30  # Sums of costs are kept as the bits of a word.

_KEYWORDS: Final = keyword_table(KEYWORDS.values())


def _bits_with(role: Role) -> i64:
    return _KEYWORDS.bits([keyword for keyword in KEYWORDS.values() if keyword.role is role])


_GUARDS: Final = _bits_with(Role.GUARD)
_IDLE: Final = _bits_with(Role.IDLE)
_WARDS: Final = _bits_with(Role.WARDED)
_EVASIVE: Final = _bits_with(Role.EVASIVE)
_ARMED: Final = _bits_with(Role.FIRST_STRIKE)
_DRAIN: Final = _bits_with(Role.DRAIN)
_DEADLY: Final = _bits_with(Role.DEADLY)
_ARMOR: Final = _bits_with(Role.ARMOR)
_INVULNERABLE: Final = _bits_with(Role.INVULNERABLE)
_DECAY: Final = _bits_with(Role.DECAY)
_BY_WORTH: Final = _bits_with(Role.WORTH)


@final
class Prices:
    """The appraisal of every card and ability of a pool, by the catalog's keys."""

    def __init__(self, catalog: Catalog) -> None:
        self.cards = {key: card_worth(card.printed) for key, card in catalog.definitions.items()}
        self.positional = {
            key for key, card in catalog.definitions.items() if is_positional(card.printed.meaning)
        }
        self.abilities = {
            ability.key: ability.text.worth()
            for abilities in catalog.abilities.values()
            for ability in abilities.items
            if ability.text is not None and ability.listens
        }


@lru_cache(maxsize=16)
def _prices_of(catalog: Catalog) -> Prices:
    return Prices(catalog)


@final
class Evaluator:
    """Scores the positions of one card pool. What one seat gains the other loses.

    With a network, the weights are only for `prospects`.
    """

    def __init__(
        self, catalog: Catalog, weights: Weights, network: Accumulator | None = None
    ) -> None:
        self.prices: Prices = _prices_of(catalog)
        self._weights = weights
        self._row = weights.row(0, True)  # Those of the side that is being added.
        self._network = network
        self._inputs: Inputs | None = None
        self._total = 0.0

    def score(self, state: State, seat: i64) -> float:
        return self.standing(state, seat) + self.prospects(state, seat)

    def standing(self, state: State, seat: i64) -> float:
        """The part of the score that would be left if the turn ended now."""
        if state.outcome is not None:
            winner = state.outcome.winner
            return 0.0 if winner is None else WIN if winner == seat else -WIN
        network = self._network
        if network is None:
            return self._worth(state, state.side(seat)) - self._worth(state, state.side(1 - seat))
        network.clear()
        self.describe(state, network)
        points = network.points(state.turn)
        return points if seat == state.active else -points

    def prospects(self, state: State, seat: i64) -> float:
        """The part of the score that the active player must use this turn, or lose."""
        if state.outcome is not None:
            return 0.0
        side = state.side(state.active)
        self._total = 0.0
        self._row = self._weights.row(state.turn, True)
        self._add(f.SPENDABLE, _spendable(state, side, side.energy))
        self._add_attacks(state, side)
        return self._total if side.seat == seat else -self._total

    def describe(self, state: State, inputs: Inputs) -> None:
        """Tell `inputs` the features that `standing` weighs, and the details for a network."""
        self._inputs = inputs
        for seat in range(2):
            side = state.side(seat)
            inputs.begin_side(seat == state.active)
            self._add_side(state, side)
            add_details(inputs, state, side)
        self._inputs = None

    def _worth(self, state: State, side: Side) -> float:
        self._total = 0.0
        self._row = self._weights.row(state.turn, side.seat == state.active)
        self._add_side(state, side)
        return self._total

    def _add(self, feature: i64, count: i64) -> None:
        if count:
            self._add_real(feature, float(count))

    def _add_real(self, feature: i64, amount: float) -> None:
        if self._inputs is None:
            self._total += amount * self._row[feature]
        else:
            self._inputs.add(feature, amount)

    def _add_side(self, state: State, side: Side) -> None:
        health = larger(side.player.health(), 0)
        self._add(f.TEMPO, 1)
        self._add(f.HEALTH, health)
        self._add_real(f.HEALTH_ROOT, math.sqrt(float(health)))
        self._add_resources(state, side)
        self._add_fight(side, state.side(1 - side.seat), state.turn)
        for ability in side.player.abilities.items:
            self._add_ability(ability)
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

    def _add_resources(self, state: State, side: Side) -> None:
        income = side.max_energy + len(side.bank)
        self._add(f.INCOME, smaller(income, _USEFUL_INCOME))
        self._add(f.SPARE_INCOME, larger(income - _USEFUL_INCOME, 0))
        owed: i64 = 1 if side.has_banked else 0  # P13
        held = owed + len(side.hand)
        self._add(
            f.DECK_SHORTAGE, larger(_SHORT_DECK + owed - len(side.deck), 0) + side.empty_draws
        )
        self._add(f.CARDS, held)
        self._add_real(f.CARDS_ROOT, math.sqrt(float(held)))
        self._add(f.NEXT_SPEND, _spendable(state, side, income + 1))
        self._add(f.SPARE_CARDS, larger(held - _COMFORTABLE_HAND, 0))
        for card in side.hand:
            self._add_card(card, income)
        if side.paragon_waits and side.paragon is not None:
            self._add(f.CARDS, 1)
            self._add_card(side.paragon, income)

    def _add_card(self, card: Card, income: i64) -> None:
        self._add_real(f.CARD_WORTH, self.prices.cards[card.definition.key])
        self._add(f.CARD_COST, card.definition.cost)
        self._add(f.UNIT_CARDS, 1 if card.definition.kind == UNIT else 0)
        self._add(f.CARD_WAIT, larger(card.definition.cost + card.surcharge - income - 1, 0))

    def _add_piece(self, piece: Entity, turn: i64) -> None:
        attack, health = lasting_attack(piece, turn), lasting_health(piece, turn)
        keywords = piece.keywords
        for change in piece.changes:
            if change.until <= turn:
                keywords &= ~change.gains.keywords | piece.card.definition.abilities.keywords
        if piece.kind == UNIT:
            self._add(f.UNITS, 1)
            self._add(f.UNIT_ATTACK, attack)
            self._add(f.UNIT_HEALTH, health)
            self._add_real(f.UNIT_BULK, math.sqrt(float(attack * larger(health, 0))))
            self._add(f.UNIT_COST, piece.card.definition.cost)
            self._add(f.FRAIL_UNITS, 1 if health == 1 else 0)
        else:
            self._add(f.SUPPORT_COST, piece.card.definition.cost)
            self._add(f.SUPPORTS, 1)
            self._add(f.SUPPORT_HEALTH, health if piece.kind == ARTIFACT else 0)
        self._add(f.COUNTERS, piece.counters)
        if keywords:
            self._add_keywords(piece, keywords, attack, health)
        for ability in piece.abilities.items:
            self._add_ability(ability)

    def _add_fight(self, side: Side, enemy: Side, turn: i64) -> None:
        force: i64 = 0
        best_trade: i64 = 0
        for piece in side.board:
            if piece.kind == UNIT and not piece.keywords & _IDLE:
                force += lasting_attack(piece, turn)
                trade = _best_trade(piece, enemy, turn)
                self._add(f.TRADES, trade)
                best_trade = larger(best_trade, trade)
        self._add(f.BEST_TRADE, best_trade)
        self._add_real(f.FORCE_ROOT, math.sqrt(float(force)))
        self._add_real(f.PRESSURE, _share(force, enemy))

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
            self._add(f.ARMOR, piece.abilities.level_of(_ARMOR))
        if keywords & _INVULNERABLE:
            self._add(f.INVULNERABLE, 1)
        if keywords & _WARDS:
            self._add(f.WARDED, 1)
        if keywords & _DECAY:
            self._add(f.DECAY_VICTIMS, 1 + smaller(piece.left, 1) + smaller(piece.right, 1))
        if keywords & _BY_WORTH:
            for keyword in _KEYWORDS.within(keywords & _BY_WORTH):
                level = larger(piece.abilities.level_of(_KEYWORDS.bit(keyword)), 1)
                self._add_real(f.STANDING_TEXT, keyword.worth * float(level))

    def _add_ability(self, ability: LinkedAbility) -> None:
        worth = self.prices.abilities.get(ability.key, 0.0)
        if isinstance(ability, Reaction):
            self._add_real(f.TRIGGERED_TEXT, worth)
        elif isinstance(ability, Activation):
            self._add_real(f.ACTIVATED_TEXT, worth)
        else:
            self._add_real(f.STANDING_TEXT, worth)

    def _add_rows(self, side: Side, rows: Rows) -> None:
        for piece in side.board:
            if not piece.place:
                break
            if piece.place % rows.slots and not side.open_places & bit(piece.place + 1):
                self._add(f.NEIGHBOURS, 1)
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
            self._add_real(f.THREAT_SHARE, _share(reach, enemy))
            self._add(f.LETHAL_THREAT, lethal)
            if self._inputs is not None:
                add_exposure(self._inputs, state, side, attacks)


def _best_trade(unit: Entity, enemy: Side, turn: i64) -> i64:
    attack, health = lasting_attack(unit, turn), unit.health()
    best: i64 = 0
    for victim in enemy.board:
        if victim.kind == UNIT and (attack >= victim.health() or unit.keywords & _DEADLY):
            answer = lasting_attack(victim, turn)
            loss = attack + health if answer >= health else answer // 2
            best = larger(best, answer + victim.health() - loss)
    return best


def _share(attack: i64, enemy: Side) -> float:
    return min(float(attack) / float(larger(_defences(enemy), 1)), _OVERWHELMING)


def _defences(side: Side) -> i64:
    total = side.player.health()
    for piece in side.board:
        if piece.keywords & _GUARDS:
            total += piece.health()
    return total


def _spendable(state: State, side: Side, energy: i64) -> i64:
    energy = smaller(energy, _MOST_ENERGY)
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
