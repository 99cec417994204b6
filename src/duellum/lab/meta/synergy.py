"""Pairs of cards that are worth more together.

Whether each lies early in the shuffle is pure chance. So if games go better than the cards' own
values explain just when both are early, the pair is the cause, whatever else the deck holds.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.space import Array, DeckSpace
from duellum.lab.game_runner import GameResult
from duellum.lab.meta.figures import CardPair
from duellum.lab.statistics import FALSE_ALARM_RATE, holm, normal, p_value

Pair = tuple[str, str]

_EARLY_SHARE = 1 / 3
_FEWEST_GAMES = 30


class SynergyTally:
    def __init__(self, space: DeckSpace) -> None:
        self._space = space
        self._games, self._products, self._weights, self._variances = np.zeros(
            (4, len(space.cards), len(space.cards))
        )

    def add(self, results: Sequence[GameResult], surprises: Array) -> None:
        """`surprises` are seat 0's."""
        for seat, sign in enumerate((1, -1)):
            orders = [result.usage[seat].order for result in results if result.usage]
            luck = np.array([self._luck(order) for order in orders])
            held = (luck != 0).astype(float)
            self._games += held.T @ held
            self._products += (luck.T * surprises * sign) @ luck
            self._weights += (luck**2).T @ luck**2
            self._variances += (luck.T**2 * surprises**2) @ luck**2

    def likeliest(self, count: int) -> list[Pair]:
        """Among thousands of pairs some look good by chance, so these are only suspects."""
        scores = np.triu(self._products / np.sqrt(self._variances + 1e-9), 1).round(6)
        scores[self._games < _FEWEST_GAMES] = 0
        best = np.argsort(-scores, axis=None, kind="stable")[:count]
        places = [divmod(int(flat), len(scores)) for flat in best if scores.flat[flat] > 0]
        return [(self._space.cards[a].name, self._space.cards[b].name) for a, b in places]

    def judge(self, pairs: Sequence[Pair]) -> tuple[CardPair, ...]:
        """The pairs must have been chosen without these games. The greatest synergy is first."""
        measured = []
        for pair in pairs:
            at = self._space.columns[pair[0]], self._space.columns[pair[1]]
            if (games := int(self._games[at])) >= _FEWEST_GAMES:
                value = float(self._products[at] / self._weights[at])
                error = math.sqrt(self._variances[at]) / float(self._weights[at])
                measured.append((pair, Figure(*normal(value, error), games), p_value(value, error)))
        verdicts = holm([p for *_, p in measured], FALSE_ALARM_RATE)
        judged = [
            CardPair(pair, synergy, is_real and synergy.value > 0)
            for (pair, synergy, _), is_real in zip(measured, verdicts, strict=True)
        ]
        return tuple(sorted(judged, key=lambda each: -each.synergy.value))

    def _luck(self, order: Sequence[str]) -> Array:
        """For each card, whether a copy is early, less the chance of that."""
        early = math.ceil(len(order) * _EARLY_SHARE)
        chances = _early_chances(len(order), early)[self._space.counts(order).astype(int)]
        luck: Array = np.minimum(self._space.counts(order[:early]), 1) - chances
        return luck


@cache
def _early_chances(size: int, early: int) -> Array:
    """By the number of copies."""
    late = [math.comb(size - copies, early) / math.comb(size, early) for copies in range(size + 1)]
    return np.array([1 - chance for chance in late])
