"""The loss of a batch of games, and its gradient. The forward pass is `bots/accumulator.py`'s.

Each position is fitted to its TD(lambda) return. Both decks' whole lists add to the log odds here,
and not in play: otherwise a card would get the credit for the deck that it is usually found in.
"""

from collections.abc import Sequence
from typing import Final

import numpy as np

from duellum.bots.accumulator import CEILING
from duellum.bots.inputs import ZONES
from duellum.bots.learned.network import IN_DECK_LIST, IN_OPENING_HAND, WIDTH
from duellum.bots.weights import LATE_TURN
from duellum.lab.training.model import Array, Parameters
from duellum.lab.training.self_play import Episode

_TRACE: Final = 0.7  # Lambda: how far a return looks past the next turn's estimate.


class Batch:
    """Games with at least one position each."""

    def __init__(self, episodes: Sequence[Episode]) -> None:
        self.lengths = [len(each.turns) for each in episodes]
        self.results = [each.result for each in episodes]
        self.starts = np.cumsum([0, *self.lengths[:-1]])
        self.amounts = np.concatenate([each.amounts for each in episodes], dtype=np.float32)
        self.signs = np.concatenate([each.signs for each in episodes], dtype=np.float32)
        turns = np.concatenate([each.turns for each in episodes], dtype=np.float32)
        self.phases = np.minimum(turns / LATE_TURN, 1)
        self.openings = np.array([each.opening for each in episodes], np.float32)
        self.lists = np.array([each.lists for each in episodes], np.float32)
        columns = self.lists.shape[1] * 2 * ZONES
        places = [e.cards + start * columns for e, start in zip(episodes, self.starts, strict=True)]
        self.cards = np.zeros((len(turns), columns), np.float32)
        np.add.at(self.cards.reshape(-1), np.concatenate(places), np.float32(1))


class Pass:
    """`traits` has each card's amounts of the printed traits, and then of the corrections."""

    def __init__(self, parameters: Parameters, traits: Array, batch: Batch) -> None:
        self._parameters, self._traits, self._batch = parameters, traits, batch
        cards = traits @ parameters["traits"]
        sums = batch.amounts @ parameters["inputs"]
        sums += batch.cards @ cards[:, :IN_OPENING_HAND].reshape(-1, WIDTH)
        self._hidden = sums[:, 2:].clip(0, CEILING)
        self.log_odds = sums[:, 0] + (sums[:, 1] - sums[:, 0]) * batch.phases
        self.log_odds += self._hidden @ parameters["output"]
        """For the active player, as a bot works them out."""
        lead = batch.lists @ cards[:, IN_DECK_LIST]
        # From here on, chances are the first player's.
        self._chances = _logistic(self.log_odds * batch.signs + np.repeat(lead, batch.lengths))
        opening = batch.openings @ cards[:, IN_OPENING_HAND] + parameters["first_player"]
        self._opening_chances = _logistic(opening + lead)

    def gradients(self) -> Parameters:
        """Of the summed cross-entropy, with the returns held still."""
        batch, weights, hidden = self._batch, self._parameters, self._hidden
        returns, opening_returns = self._returns()
        errors = self._chances - returns
        opening_errors = self._opening_chances - opening_returns
        own = errors * batch.signs
        slopes = np.outer(own, weights["output"]) * ((hidden > 0) & (hidden < CEILING))
        sums = np.column_stack([own * (1 - batch.phases), own * batch.phases, slopes])
        zones = (batch.cards.T @ sums).reshape(len(self._traits), -1)
        lists = batch.lists.T @ (np.add.reduceat(errors, batch.starts) + opening_errors)
        cards = np.column_stack([zones, batch.openings.T @ opening_errors, lists])
        return {
            "inputs": batch.amounts.T @ sums,
            "traits": self._traits.T @ cards,
            "cards": cards @ weights["traits"][-weights["cards"].shape[1] :].T,
            "output": hidden.T @ own,
            "first_player": opening_errors.sum(keepdims=True),
        }

    def _returns(self) -> tuple[Array, Array]:
        """For each position, and for each game's opening."""
        chances, batch = self._chances.tolist(), self._batch
        returns, openings = [], []
        for length, later in zip(reversed(batch.lengths), reversed(batch.results), strict=True):
            for _ in range(length):
                returns.append(later)
                later = _TRACE * later + (1 - _TRACE) * chances.pop()
            openings.append(later)
        return np.array(returns[::-1], np.float32), np.array(openings[::-1], np.float32)


def _logistic(log_odds: Array) -> Array:
    chances: Array = (1 + np.tanh(log_odds / 2)) / 2
    return chances
