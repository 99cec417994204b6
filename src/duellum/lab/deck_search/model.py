"""What each card adds to a deck, learned from games by Bayesian logistic regression.

Every shuffle is an experiment, since a card near the bottom plays no part in the game. So a copy
counts by how likely its place in the shuffle was to be reached, and both seats give evidence.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from duellum.cards.card import Deck
from duellum.lab.deck_search.games import Pairings, score
from duellum.lab.deck_search.priors import card_prior
from duellum.lab.deck_search.space import Array, DeckSpace
from duellum.lab.game_runner import GameResult
from duellum.lab.usage import Usage

_HOME_SPREAD = 0.035
_THEME_SPREAD = 0.015
_PARAGON_SPREAD = 0.35
_DECK_SPREAD = 0.5
_MEMORY = 0.94  # Of evidence, each round: a card's value changes with the decks around it.
_NEWTON_STEPS = 4
_LATE_DRAWS = 5  # A card that comes this near the end has less and less time to matter.


class Values(NamedTuple):
    """In log odds. Each row is one opinion."""

    cards: Array
    home: Array
    """What a card gains when its faction makes up half of the deck."""
    paragons: Array


class StrengthModel:
    def __init__(self, space: DeckSpace, fixed: Sequence[Deck]) -> None:
        """Each `fixed` deck gets a term of its own, for what its cards' values do not explain."""
        self._space = space
        cards = len(space.cards)
        self._paragons = {card.name: 2 * cards + n for n, card in enumerate(space.paragons)}
        self._first_fixed = 2 * cards + len(self._paragons)
        self._fixed = {deck: self._first_fixed + n for n, deck in enumerate(fixed)}
        size = self._first_fixed + len(fixed) + 1  # The last is for going first.
        covariance = np.diag(np.full(size, _DECK_SPREAD**2))
        self._mean = np.zeros(size)
        self._mean[:cards], covariance[:cards, :cards] = card_prior(space.cards)
        factions = np.array([card.faction for card in space.cards])
        covariance[cards : 2 * cards, cards : 2 * cards] = _HOME_SPREAD**2 * np.eye(
            cards
        ) + _THEME_SPREAD**2 * (factions[:, None] == factions)
        for column in self._paragons.values():
            covariance[column, column] = _PARAGON_SPREAD**2
        # A normal distribution as its precision and that times its mean, so that evidence adds.
        self._prior_precision = self._precision = np.linalg.inv(covariance)
        self._prior_pull = self._prior_precision @ self._mean

    def best_guess(self) -> Values:
        return self._values(self._mean[None])

    def sample(self, count: int, chance: np.random.Generator) -> Values:
        """Opinions that the evidence allows, each as often as it is likely."""
        noise = chance.standard_normal((len(self._mean), count))
        return self._values(
            self._mean + np.linalg.solve(np.linalg.cholesky(self._precision).T, noise).T
        )

    def learn(self, job: Pairings, results: Sequence[GameResult]) -> Array:
        """Returns by how much seat 0 did better in each game than the model can explain."""
        rows = self._rows(job, results)
        scores = np.array([score(result) for result in results])
        precision = _MEMORY * self._precision + (1 - _MEMORY) * self._prior_precision
        pull = _MEMORY * self._precision @ self._mean + (1 - _MEMORY) * self._prior_pull
        for _ in range(_NEWTON_STEPS):
            chances = _logistic(rows @ self._mean)
            self._precision = precision + (rows.T * (chances * (1 - chances))) @ rows
            slope = rows.T @ (scores - chances) + pull - precision @ self._mean
            self._mean = self._mean + np.linalg.solve(self._precision, slope)
        surprises: Array = scores - _logistic(rows @ self._mean)
        return surprises

    def _values(self, weights: Array) -> Values:
        cards = len(self._space.cards)
        # Rounded, so that the last bit of a library's arithmetic does not pick a card.
        parts = np.split(weights[:, : self._first_fixed].round(6), [cards, 2 * cards], axis=1)
        return Values(*parts)

    def _rows(self, job: Pairings, results: Sequence[GameResult]) -> Array:
        space, cards = self._space, len(self._space.cards)
        usages = [result.usage for result in results if result.usage]
        weights = _place_weights([usage for pair in usages for usage in pair], space.size)
        rows = np.zeros((len(results), len(self._mean)))
        for seat, sign in enumerate((1, -1)):
            orders = [[space.columns[name] for name in pair[seat].order] for pair in usages]
            seen = np.array([np.bincount(order, weights, cards) for order in orders])
            counts = np.array([np.bincount(order, minlength=cards) for order in orders], float)
            rows[:, : 2 * cards] += sign * np.hstack([seen, seen * space.at_home(counts)])
            for row, result in zip(rows, results, strict=True):
                deck = job.decks(result.index)[seat]
                if deck.paragon is not None:
                    row[self._paragons[deck.paragon]] += sign
                if deck in self._fixed:
                    row[self._fixed[deck]] += sign
                row[-1] += sign * (result.first_player == seat)
        return rows


def _place_weights(usages: Sequence[Usage], size: int) -> Array:
    """How much each place in a shuffled deck matters. The mean is 1."""
    depths = np.array([_depth(usage) for usage in usages])
    weights: Array = np.clip((depths[:, None] - np.arange(size)) / _LATE_DRAWS, 0.01, 1).mean(0)
    return weights / float(weights.mean())


def _depth(usage: Usage) -> int:
    """About how many cards the player drew."""
    seen = {*usage.drawn, *usage.swapped}
    return next((n for n, name in enumerate(usage.order) if name not in seen), len(usage.order))


def _logistic(odds: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(odds / 2)
