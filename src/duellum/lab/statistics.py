"""Rates with their intervals, and summaries of counted numbers."""

import math
from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(successes: float, trials: int, confidence: float = 0.95) -> Estimate:
    """A proportion with its Wilson score interval. With no trials, that is 0 to 1."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    z = _z(confidence)
    rate = successes / trials
    centre = successes + z * z / 2
    margin = z * math.sqrt(successes * (1 - rate) + z * z / 4)
    low, high = ((centre + each) / (trials + z * z) for each in (-margin, margin))
    # Rounding must not leave the rate outside its own interval.
    return Estimate(rate, max(0.0, min(low, rate)), min(1.0, max(high, rate)))


def mean_score(counts: Counter[float], confidence: float = 0.95) -> Estimate:
    """The mean of independent scores from 0 to 1, with an interval from their own variance.

    Agresti and Coull's added wins and losses keep it honest when the scores are few or all alike.
    """
    if not counts:
        return Estimate(0.5, 0.0, 1.0)
    z = _z(confidence)
    padded = [*sorted(counts.items()), (0.0, z * z / 2), (1.0, z * z / 2)]
    total = counts.total() + z * z
    centre = sum(score * count for score, count in padded) / total
    margin = z * math.sqrt(sum((score - centre) ** 2 * count for score, count in padded)) / total
    mean = sum(score * count for score, count in counts.items()) / counts.total()
    # Around the centre alone, it would fall short of a true score close to 0 or 1.
    low, high = min(mean, centre) - margin, max(mean, centre) + margin
    return Estimate(mean, max(0.0, low), min(1.0, high))


def _z(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


class Spread(NamedTuple):
    mean: float
    median: int
    least: int
    most: int


def spread(counts: Counter[int]) -> Spread | None:
    """Of the numbers counted, if there are any. The median is the lower one."""
    if not counts:
        return None
    values = sorted(counts)
    totals = list(accumulate(counts[value] for value in values))
    mean = sum(value * count for value, count in counts.items()) / totals[-1]
    return Spread(mean, values[bisect_left(totals, totals[-1] / 2)], values[0], values[-1])
