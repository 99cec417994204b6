"""The forward pass of the learned evaluation: a linear part, and one hidden layer.

Each input has a vector, and the hidden layer is their sum. Three hidden units share a machine word,
as fixed-point fields, so a whole vector is added with eight multiplications. That is fast without
SIMD, and exact: a word that overflows has the same fields whether it wraps, compiled, or grows.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from duellum.bots.inputs import Inputs
from duellum.bots.weights import LATE_TURN, LOG_ODDS_A_POINT
from duellum.engine.card_def import CardDef
from duellum.engine.codes import larger, smaller

HIDDEN: Final = 24
CEILING: Final = 6  # Of a hidden unit, whose floor is 0.
LARGEST_WEIGHT: Final = 30.0

_Words = tuple[i64, i64, i64, i64, i64, i64, i64, i64]
_BITS: Final = 21
_FIELD: Final = (1 << _BITS) - 1
_ZERO: Final = 1 << (_BITS - 1)  # Fields start from here, so that none borrows from the next.
_ZEROS: Final = _ZERO + (_ZERO << _BITS) + (_ZERO << 2 * _BITS)
_WEIGHT_STEPS: Final = 1024
_AMOUNT_STEPS: Final = 16
_ONE: Final = _WEIGHT_STEPS * _AMOUNT_STEPS
_LARGEST_AMOUNT: Final = 100.0


@final
class Vector:
    """An input's log odds early and late in a game, and then its weight for each hidden unit."""

    def __init__(self, weights: list[float]) -> None:
        self.early = weights[0]
        self.late = weights[1]
        w = [_packed(weights[start : start + 3]) for start in range(2, 2 + HIDDEN, 3)]
        self.words: _Words = (w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7])


def _packed(weights: list[float]) -> i64:
    word: i64 = 0
    for weight in reversed(weights):
        steps: i64 = round(max(-LARGEST_WEIGHT, min(weight, LARGEST_WEIGHT)) * _WEIGHT_STEPS)
        word = word * (1 << _BITS) + steps
    return word


@final
class Accumulator(Inputs):
    """`cards` has a vector for each zone, by the card's key."""

    def __init__(
        self, features: list[Vector], cards: dict[str, list[Vector]], output: list[float]
    ) -> None:
        super().__init__()
        self._feature_vectors = features
        self._card_vectors = cards
        self._output = output
        self._early = 0.0
        self._late = 0.0
        self._sum: _Words = (0, 0, 0, 0, 0, 0, 0, 0)

    def clear(self) -> None:
        self._early = 0.0
        self._late = 0.0
        self._sum = (_ZEROS, _ZEROS, _ZEROS, _ZEROS, _ZEROS, _ZEROS, _ZEROS, _ZEROS)

    def add(self, feature: i64, amount: float) -> None:
        self._add(self._feature_vectors[self.first_feature + feature], amount)

    def add_card(self, card: CardDef, zone: i64) -> None:
        self._add(self._card_vectors[card.key][self.first_zone + zone], 1.0)

    def points(self, turn: i64) -> float:
        """For the active player."""
        phase = float(smaller(turn, LATE_TURN)) / LATE_TURN
        s = self._sum
        hidden = self._read(s[0], 0) + self._read(s[1], 3) + self._read(s[2], 6)
        hidden += self._read(s[3], 9) + self._read(s[4], 12) + self._read(s[5], 15)
        hidden += self._read(s[6], 18) + self._read(s[7], 21)
        linear = self._early + (self._late - self._early) * phase
        return (linear + hidden / _ONE) / LOG_ODDS_A_POINT

    def _add(self, vector: Vector, amount: float) -> None:
        self._early += amount * vector.early
        self._late += amount * vector.late
        if abs(amount) > _LARGEST_AMOUNT:
            amount = _LARGEST_AMOUNT if amount > 0 else -_LARGEST_AMOUNT
        k: i64 = int(amount * _AMOUNT_STEPS + 0.5)
        s, w = self._sum, vector.words
        self._sum = (
            s[0] + k * w[0],
            s[1] + k * w[1],
            s[2] + k * w[2],
            s[3] + k * w[3],
            s[4] + k * w[4],
            s[5] + k * w[5],
            s[6] + k * w[6],
            s[7] + k * w[7],
        )

    def _read(self, word: i64, first_unit: i64) -> float:
        total = 0.0
        for unit in range(first_unit, first_unit + 3):
            activation = smaller(larger((word & _FIELD) - _ZERO, 0), CEILING * _ONE)
            total += float(activation) * self._output[unit]
            word >>= _BITS
        return total
