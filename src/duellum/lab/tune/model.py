"""What any version of a card is likely to be worth, from the games of those that were played.

It is a Gaussian process for each card, over the logarithms of its numbers. So the games at one cost
also tell of the next, and every round adds to what the earlier ones showed.
"""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import numpy as np

from duellum.lab.balance.trials import Role, role_of
from duellum.lab.balance.worth import Floats, WorthTally
from duellum.lab.tune.numbers import Draft, Number, Values

_OFFSET: Final = 2  # Added before the logarithm, so that the step from 0 to 1 is not endless.
_SPREAD: Final = 0.12  # Of first drafts' worth.
_SLOPES: Final = {
    "cost": (-0.14, 0.09),
    "attack": (0.13, 0.07),
    "health": (0.13, 0.07),
    "durability": (0.03, 0.06),
    "text": (0.10, 0.13),  # A number there may be a price or a condition, and work the other way.
}
"""For each field, the slope that is expected before any game, and the doubt about that."""
_BEND: Final = 0.025  # How far worth strays from a straight line,
_BEND_LENGTH: Final = 0.4  # and over what distance.


class Belief(NamedTuple):
    """For each of some versions."""

    means: Floats
    errors: Floats


def distances(draft: Draft, versions: Sequence[Values]) -> Floats:
    """From the original, with a row for each version and a column for each number."""
    values = np.array(versions, dtype=np.float64).reshape(len(versions), len(draft.numbers))
    original = np.array(draft.original, dtype=np.float64)
    return np.log((values + _OFFSET) / (original + _OFFSET))


class WorthModel:
    def __init__(self, drafts: Mapping[str, Draft]) -> None:
        self._drafts = drafts
        self._columns: dict[str, dict[Values, int]] = {name: {} for name in drafts}
        self._gram: Floats = np.zeros((0, 0))
        self._moments: Floats = np.zeros(0)
        self._games: list[int] = []
        self._weights: Floats = np.zeros(0)
        self._precision: Floats = np.zeros((0, 0))

    def played(self, name: str) -> dict[Values, int]:
        """The card's versions, each with its number of games."""
        return {values: self._games[column] for values, column in self._columns[name].items()}

    def add(self, versions: Mapping[str, Values], tally: WorthTally) -> None:
        """A round, in which the cards had these numbers."""
        columns = [self._column(name, versions[name]) for name in tally.names]
        added = len(self._games) - len(self._moments)
        self._gram, self._moments = (
            np.pad(self._gram, (0, added)),
            np.pad(self._moments, (0, added)),
        )
        variance = tally.variance()
        self._gram[np.ix_(columns, columns)] += tally.gram / variance
        self._moments[columns] += tally.moments / variance
        for column, games in zip(columns, tally.games, strict=True):
            self._games[column] += int(games)
        self._fit()

    def predict(self, name: str, versions: Sequence[Values]) -> Belief:
        draft, played = self._drafts[name], self._columns[name]
        columns = np.array(list(played.values()), dtype=np.intp)
        points = distances(draft, versions)
        shared = _covariance(draft, points[:, None], distances(draft, list(played))[None])
        explained = (shared @ self._precision[np.ix_(columns, columns)] * shared).sum(axis=1)
        return Belief(
            _expected(draft, points) + shared @ self._weights[columns],
            np.sqrt(_covariance(draft, points, points) - explained),
        )

    def _column(self, name: str, values: Values) -> int:
        if values not in self._columns[name]:
            self._columns[name][values] = len(self._games)
            self._games.append(0)
        return self._columns[name][values]

    def _fit(self) -> None:
        size = len(self._games)
        expected, prior = np.zeros(size), np.zeros((size, size))
        for name, played in self._columns.items():
            draft, columns = self._drafts[name], list(played.values())
            points = distances(draft, list(played))
            expected[columns] = _expected(draft, points)
            prior[np.ix_(columns, columns)] = _covariance(draft, points[:, None], points[None])
        # In this form, neither matrix need have an inverse.
        inverse = np.linalg.inv(np.eye(size) + self._gram @ prior)
        self._weights = inverse @ (self._moments - self._gram @ expected)
        self._precision = inverse @ self._gram


def _expected(draft: Draft, points: Floats) -> Floats:
    slopes: Floats = np.array([_slope(draft, number)[0] for number in draft.numbers])
    return points @ slopes


def _covariance(draft: Draft, these: Floats, those: Floats) -> Floats:
    doubts = np.array([_slope(draft, number)[1] for number in draft.numbers])
    nearness = np.exp(-((these - those) ** 2).sum(axis=-1) / (2 * _BEND_LENGTH**2))
    total: Floats = _SPREAD**2 + (these * those) @ doubts**2 + _BEND**2 * nearness
    return total


def _slope(draft: Draft, number: Number) -> tuple[float, float]:
    """Health matters less to a card that does not fight."""
    is_durability = number.field == "health" and role_of(draft.card) is Role.OTHER
    return _SLOPES["durability" if is_durability else number.field]
