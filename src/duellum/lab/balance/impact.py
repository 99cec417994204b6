"""What drawing a card early does, from the experiment that every shuffle makes.

Whether a copy lies early in the shuffled deck is pure chance. It owes nothing to the deck's
strength, the opponent, the first turn or the game's length, so these cannot bias the estimate.
docs/balance.md has the formulas.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from duellum.cards.game_def import House

_EARLY_DRAWS = 8
_PRIOR_GAMES = 10


def early_cards(house: House) -> int:
    """About as many cards as a player sees while a game is still open."""
    return int(min(house["first_hand"] + _EARLY_DRAWS, house["deck_size"] // 2))


class Impact(NamedTuple):
    value: float
    error: float
    games: int


class _Sums:
    """Over games, of a card's product (surprise times excess) and its weight (their variance)."""

    __slots__ = ("cross", "games", "null", "products", "products2", "weights", "weights2")

    def __init__(self) -> None:
        self.games = 0
        self.products = self.products2 = self.weights = self.weights2 = 0.0
        self.cross = self.null = 0.0


class ImpactTally:
    def __init__(self, early: int) -> None:
        self._early = early
        self._sums: defaultdict[str, _Sums] = defaultdict(_Sums)
        self._games: Counter[Hashable] = Counter()
        self._scores: defaultdict[Hashable, float] = defaultdict(float)

    def add(self, orders: Sequence[Sequence[str]], score: float, stratum: Hashable) -> None:
        """The shuffled decks by seat, seat 0's score, and what was settled before the shuffle."""
        # From earlier games alone, the expectation is independent of this shuffle.
        expected = (self._scores[stratum] + _PRIOR_GAMES / 2) / (
            self._games[stratum] + _PRIOR_GAMES
        )
        self._games[stratum] += 1
        self._scores[stratum] += score
        surprise = score - expected
        # A card in both decks makes one observation, since the game has one result.
        terms = self._terms(orders[0])
        for name, (excess, weight) in self._terms(orders[1]).items():
            other_excess, other_weight = terms.get(name, (0.0, 0.0))
            terms[name] = other_excess - excess, other_weight + weight
        for name, (excess, weight) in terms.items():
            sums, product = self._sums[name], surprise * excess
            sums.games += 1
            sums.products += product
            sums.products2 += product * product
            sums.weights += weight
            sums.weights2 += weight * weight
            sums.cross += product * weight
            sums.null += surprise * surprise * weight

    def impacts(self) -> dict[str, Impact]:
        return {name: _estimate(sums) for name, sums in self._sums.items() if sums.weights}

    def _terms(self, order: Sequence[str]) -> dict[str, tuple[float, float]]:
        """For each card, its early copies less their mean, and their hypergeometric variance."""
        size, early = len(order), self._early
        share = early / size
        spread = share * (1 - share) / max(size - 1, 1)
        found = Counter(order[:early]).get
        return {
            name: (found(name, 0) - copies * share, spread * copies * (size - copies))
            for name, copies in Counter(order).items()
        }


def _estimate(sums: _Sums) -> Impact:
    value = sums.products / sums.weights
    sandwich = sums.products2 - 2 * value * sums.cross + value * value * sums.weights2
    # The variance under no effect is exact, and holds up where few games make the other too small.
    return Impact(value, math.sqrt(max(sandwich, sums.null)) / sums.weights, sums.games)
