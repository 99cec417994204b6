"""One figure, measured on both games of many pairs."""

import math
from collections import Counter

from duellum.lab.statistics import Estimate, mean_score, z_score

Value = float | None
"""None for a game that does not count, such as one in which the card was not drawn."""


class PairedScores:
    """Scores from 0 to 1. Only distinct pairs of values are kept, so memory stays constant."""

    def __init__(self) -> None:
        self._pairs: Counter[tuple[Value, Value]] = Counter()

    def add(self, before: Value, after: Value) -> None:
        if before is not None or after is not None:
            self._pairs[before, after] += 1

    @property
    def pairs(self) -> int:
        return self._pairs.total()

    @property
    def discordant(self) -> int:
        return sum(count for (before, after), count in self._pairs.items() if before != after)

    @property
    def is_measured(self) -> bool:
        """Whether both versions have a game that counts."""
        return bool(self._values(0) and self._values(1))

    def side(self, side: int) -> Estimate:
        """The figure before (0) or after (1)."""
        return mean_score(self._values(side))

    def change(self, confidence: float = 0.95) -> Estimate:
        value, low, high = self._change(confidence, swing=1.0)
        return Estimate(value, max(-1.0, low), min(1.0, high))

    def _change(self, confidence: float, swing: float) -> Estimate:
        """The difference of the means, with the variance of what each pair adds to it.

        That alone would be 0 when all pairs agree, and too small when few disagree. So it also
        counts z squared imagined pairs that differ by `swing`, as a score interval does.
        """
        before, after = self._values(0), self._values(1)
        means, sizes = (_mean(before), _mean(after)), (before.total(), after.total())

        def share(pair: tuple[Value, Value], side: int) -> float:
            value = pair[side]
            return 0.0 if value is None else (value - means[side]) / sizes[side]

        z = z_score(confidence)
        variance = math.fsum(
            count * (share(pair, 1) - share(pair, 0)) ** 2 for pair, count in self._pairs.items()
        )
        margin = z * math.hypot(math.sqrt(variance), z * swing / min(sizes))
        change = means[1] - means[0]
        return Estimate(change, change - margin, change + margin)

    def _values(self, side: int) -> Counter[float]:
        values: Counter[float] = Counter()
        for pair, count in self._pairs.items():
            if (value := pair[side]) is not None:
                values[value] += count
        return values


class PairedLengths(PairedScores):
    """Numbers of turns, which have no upper bound."""

    def side(self, side: int) -> Estimate:
        values, z = self._values(side), z_score(0.95)
        size, mean = values.total(), _mean(values)
        margin = z * math.hypot(_deviation(values) / math.sqrt(size), z * self._swing() / size)
        return Estimate(mean, max(0.0, mean - margin), mean + margin)

    def change(self, confidence: float = 0.95) -> Estimate:
        return self._change(confidence, self._swing())

    def _swing(self) -> float:
        """How far apart the lengths of two unrelated games typically are."""
        return max(1.0, math.sqrt(2) * _deviation(self._values(0) + self._values(1)))


def _mean(values: Counter[float]) -> float:
    return math.fsum(value * count for value, count in values.items()) / values.total()


def _deviation(values: Counter[float]) -> float:
    mean = _mean(values)
    squares = math.fsum((value - mean) ** 2 * count for value, count in values.items())
    return math.sqrt(squares / values.total())
