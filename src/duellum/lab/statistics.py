"""Rates with their intervals, and summaries of counted numbers."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from statistics import NormalDist
from typing import Final, NamedTuple

FALSE_ALARM_RATE: Final = 0.05
"""The chance that a report with nothing to find has a finding."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(successes: float, trials: int, confidence: float = 0.95) -> Estimate:
    """A proportion with its Wilson score interval. With no trials, that is 0 to 1."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    z = z_score(confidence)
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
    z = z_score(confidence)
    padded = [*sorted(counts.items()), (0.0, z * z / 2), (1.0, z * z / 2)]
    total = counts.total() + z * z
    centre = sum(score * count for score, count in padded) / total
    margin = z * math.sqrt(sum((score - centre) ** 2 * count for score, count in padded)) / total
    mean = sum(score * count for score, count in counts.items()) / counts.total()
    # Around the centre alone, it would fall short of a true score close to 0 or 1.
    low, high = min(mean, centre) - margin, max(mean, centre) + margin
    return Estimate(mean, max(0.0, low), min(1.0, high))


def difference(a: Estimate, b: Estimate) -> Estimate:
    """One independent rate less another, by Newcombe's combination of their intervals."""
    value = a.value - b.value
    below = math.hypot(a.value - a.low, b.high - b.value)
    above = math.hypot(a.high - a.value, b.value - b.low)
    return Estimate(value, value - below, value + above)


def normal(value: float, error: float, confidence: float = 0.95) -> Estimate:
    """An estimate with the interval that its standard error gives."""
    margin = z_score(confidence) * error
    return Estimate(value, value - margin, value + margin)


def p_value(value: float, error: float) -> float:
    """Two-sided, that a normal estimate's true value is 0."""
    return math.erfc(abs(value) / error / math.sqrt(2)) if error else 1.0


def even_odds_p_value(successes: float, trials: int) -> float:
    """Two-sided, that the true rate is a half; with the correction for continuity."""
    return p_value(max(abs(successes - trials / 2) - 0.5, 0), math.sqrt(trials) / 2)


def holm(p_values: Sequence[float], rate: float) -> list[bool]:
    """Which tests reject, so that the chance of any false rejection is at most `rate`."""
    rejected = [False] * len(p_values)
    for rank, test in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[test] > rate / (len(p_values) - rank):
            break
        rejected[test] = True
    return rejected


def detectable(error: float, rate: float, power: float = 0.8) -> float:
    """The least true effect that a two-sided test at this rate finds with this probability."""
    return error * (z_score(1 - rate) + NormalDist().inv_cdf(power))


def z_score(confidence: float) -> float:
    """How many standard errors a two-sided interval reaches each way."""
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
