"""Which version of a card to try next, and which to propose."""

import math
from collections.abc import Callable, Sequence
from typing import Final

import numpy as np

from duellum.lab.balance.worth import FAIR, Floats
from duellum.lab.tune.model import Belief, WorthModel, distances
from duellum.lab.tune.numbers import Draft, Values

# A version's loss is its chance of being unfair, plus these.
_LOSS_A_NUMBER: Final = 0.15
_LOSS_A_DISTANCE: Final = 0.5
_MOST_FOR_CHANGES: Final = 0.6  # They level off at this: a large change beats an unfair card.
_LOSS_AN_EXCESS: Final = 8.0  # So that 40 points too strong is worse than 5.

_OPTIMISM: Final = 0.8  # In standard errors.
_ERROR_IN_THE_END: Final = 0.015
_MOST_STEPS: Final = 4  # Of the descent, in each of which one number changes.

_erfc = np.vectorize(math.erfc, otypes=[np.float64])


def to_try(draft: Draft, model: WorthModel) -> Values:
    """The version that would be best if its games went well. So doubt draws games to it."""

    def hopeful(belief: Belief) -> Belief:
        means = np.maximum(np.abs(belief.means) - _OPTIMISM * belief.errors, 0)
        return Belief(means, np.full_like(means, _ERROR_IN_THE_END))

    return _best(draft, model, hopeful)


def likeliest(draft: Draft, model: WorthModel) -> Values:
    """The version that is expected to be best, whether or not it has been played."""
    return _best(draft, model, lambda belief: belief)


def to_propose(draft: Draft, model: WorthModel) -> Values:
    """The best that has been played, so that every change has games behind it."""
    name = draft.card.name
    versions = [draft.original, *model.played(name)]
    return versions[int(_losses(draft, versions, model.predict(name, versions)).argmin())]


def chance_unfair(belief: Belief) -> Floats:
    chance: Floats = _tail(belief, 1)[0] + _tail(belief, -1)[0]
    return chance


def _best(draft: Draft, model: WorthModel, view: Callable[[Belief], Belief]) -> Values:
    """By descent, from the original and from each version that was played."""
    name = draft.card.name
    losses: dict[Values, float] = {}
    starts = [draft.original, *model.played(name)]
    best = draft.original
    is_weak = model.predict(name, [best]).means[0] < 0
    for _ in range(_MOST_STEPS):
        near = list(dict.fromkeys(each for start in starts for each in _neighbours(draft, start)))
        near = [each for each in near if each in starts or _could_mend(draft, each, is_weak)]
        losses |= zip(near, _losses(draft, near, view(model.predict(name, near))), strict=True)
        best = next(each for each in sorted(losses, key=losses.__getitem__) if draft.version(each))
        if best in starts:
            break
        starts = [best]
    return best


def _neighbours(draft: Draft, values: Values) -> list[Values]:
    return [values] + [
        (*values[:place], choice, *values[place + 1 :])
        for place, number in enumerate(draft.numbers)
        for choice in number.choices
    ]


def _could_mend(draft: Draft, values: Values, is_weak: bool) -> bool:
    """Whatever a few games suggest, a weak card is not mended by a higher cost or lower stats."""
    return all(
        (value > number.value) == (is_weak != (number.field == "cost"))
        for number, value in zip(draft.numbers, values, strict=True)
        if number.field != "text" and value != number.value
    )


def _losses(draft: Draft, versions: Sequence[Values], belief: Belief) -> Floats:
    steps = np.abs(distances(draft, versions))
    excess = _tail(belief, 1)[1] + _tail(belief, -1)[1]
    size = _LOSS_A_NUMBER * np.count_nonzero(steps, axis=1) + _LOSS_A_DISTANCE * steps.sum(axis=1)
    price = _MOST_FOR_CHANGES * np.tanh(size / _MOST_FOR_CHANGES)
    losses: Floats = chance_unfair(belief) + _LOSS_AN_EXCESS * excess + price
    return losses


def _tail(belief: Belief, side: int) -> tuple[Floats, Floats]:
    """The chance that worth is beyond fair on this side, and the mean distance beyond."""
    z = (side * belief.means - FAIR) / belief.errors
    chance = _erfc(-z / math.sqrt(2)) / 2
    return chance, belief.errors * (z * chance + np.exp(-z * z / 2) / math.sqrt(2 * math.pi))
