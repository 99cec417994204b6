"""Bradley-Terry ratings on the Elo scale, from the scores of mirrored deals."""

import math
from collections import Counter
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from duellum.lab.arena.round_robin import Pairing
from duellum.lab.statistics import Estimate

_ELO = 400 / math.log(10)
_RESAMPLES = 2000
# Half a deal lost and half a deal won, added to each pairing, keep every rating finite.
_PRIOR = ((0.0, 0.5), (1.0, 0.5))
_MOST_STEPS = 100

_Array = NDArray[np.float64]


def ratings(bots: int, scores: Mapping[Pairing, Counter[float]]) -> list[Estimate]:
    """They average 0. `scores` counts each pairing's deals by its first bot's share of them.

    The 95% intervals are from a Bayesian bootstrap of whole deals.
    """
    chance = np.random.default_rng(0)
    sides = np.zeros((len(scores), bots))
    shares = np.empty((1 + _RESAMPLES, len(scores)))
    deals = np.empty(len(scores))
    for row, (pairing, counts) in enumerate(scores.items()):
        values, weights = np.array([*_PRIOR, *sorted(counts.items())]).T
        sides[row, list(pairing)] = 1, -1
        deals[row] = weights.sum()
        shares[0, row] = np.average(values, weights=weights)
        shares[1:, row] = chance.dirichlet(weights, _RESAMPLES) @ values
    fits = _ELO * _fit(sides, deals, shares)
    lows, highs = np.quantile(fits[1:], (0.025, 0.975), axis=0)
    return [Estimate(*map(float, each)) for each in zip(fits[0], lows, highs, strict=True)]


def _fit(sides: _Array, deals: _Array, shares: _Array) -> _Array:
    """The likeliest strengths for each row of shares, by Newton's method."""
    strengths = np.zeros((len(shares), sides.shape[1]))
    for _ in range(_MOST_STEPS):
        expected = 1 / (1 + np.exp(-strengths @ sides.T))
        slope = (deals * (shares - expected)) @ sides
        curvature = np.einsum(
            "rp,pa,pb->rab", deals * expected * (1 - expected), sides, sides, optimize=True
        )
        # Only differences matter. Adding 1 throughout picks the step that keeps the mean at 0.
        steps = np.linalg.solve(curvature + 1, slope[..., None])[..., 0]
        lengths = np.abs(steps).max(axis=1, keepdims=True)
        if lengths.max() < 1e-6:
            break
        strengths += steps / np.maximum(lengths, 1)
    return strengths
