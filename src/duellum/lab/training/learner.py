"""Gradient descent on the latest games of self-play."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from duellum.bots.features import TEMPO
from duellum.bots.learned.network import CORRECTIONS, Network
from duellum.engine.catalog import Catalog
from duellum.lab.training.gradients import Batch, Pass
from duellum.lab.training.model import Array, Model, Parameters
from duellum.lab.training.self_play import Episode

_MEMORY: Final = 30_000  # Games, of about 17 KB each.
_WARM_UP: Final = 256  # Games before the first step.
_BATCH: Final = 32  # Games in a step,
_NEW_A_STEP: Final = 4  # and new ones between two steps.
_RATES: Final = {
    "inputs": 1e-3,
    "traits": 5e-4,
    "cards": 2e-3,
    "output": 1e-3,
    "first_player": 1e-3,
}
_DECAYS: Final = {"inputs": 0.01, "traits": 0.02, "cards": 0.1, "output": 0.01, "first_player": 0.0}
_MOMENTUM: Final = 0.9
_SMOOTHING: Final = 0.999
_AVERAGING: Final = 500  # Steps. The average of the latest weights has less noise than any of them.
_FORGOTTEN: Final = 0.15  # Cards without corrections in a step, so that traits serve unseen cards.


class Learner:
    """AdamW, on inputs that are in effect centred and scaled."""

    def __init__(self, network: Network, catalog: Catalog, seed: int) -> None:
        self._model = Model(network, catalog)
        self._chance = np.random.default_rng(seed % 2**64)
        self._weights = self._model.parameters
        self._average = _copy(self._weights)
        self._means = {name: np.zeros_like(each) for name, each in self._weights.items()}
        self._squares = _copy(self._means)
        self._episodes: list[Episode] = []
        self._steps = 0
        # Until it has this many games it learns slowly, or it would learn their luck by heart.
        self._ample = min(max(network.games // 4, 1_000), 8_000)
        self.games = 0

    def network(self) -> Network:
        return self._model.network(self._average, self.games)

    def add(self, episode: Episode, pace: float) -> None:
        """`pace` scales the learning rate."""
        self.games += 1
        if not len(episode.turns):
            return
        if len(self._episodes) < _MEMORY:
            self._episodes.append(episode)
        else:
            self._episodes[self.games % _MEMORY] = episode
        if len(self._episodes) == _WARM_UP:
            self._prepare(self._episodes)
        if len(self._episodes) >= _WARM_UP and self.games % _NEW_A_STEP == 0:
            self._step(pace)

    def _prepare(self, episodes: Sequence[Episode]) -> None:
        amounts, weights = Batch(episodes).amounts, self._weights
        self._centre = amounts.mean(axis=0)
        self._centre[TEMPO] = 0  # It is always 1, and so serves as the bias.
        printed = np.sqrt((self._model.printed**2).mean(axis=0))
        traits = np.concatenate([printed, np.ones(len(CORRECTIONS), np.float32)])
        self._scales = {
            "inputs": 1 / np.maximum(amounts.std(axis=0), 1)[:, None],
            "traits": 1 / np.maximum(traits, 1)[:, None],
        }
        if not weights["output"].any():
            # Hidden units that start alike would stay alike.
            hidden = weights["inputs"][:, 2:]
            hidden[:] = self._noise(hidden, 0.08) * self._scales["inputs"]
            hidden *= amounts.any(axis=0, keepdims=True).T
            hidden[TEMPO] = 0.3 - self._centre @ hidden
            weights["output"][:] = self._noise(weights["output"], 0.02)
            corrections = weights["traits"][-len(CORRECTIONS) :]
            corrections[:] = self._noise(corrections, 0.02)
            self._average = _copy(weights)

    def _noise(self, like: Array, spread: float) -> Array:
        return self._chance.normal(0, spread, like.shape).astype(np.float32)

    def _step(self, pace: float) -> None:
        picks = self._chance.integers(len(self._episodes), size=_BATCH)
        batch, weights = Batch([self._episodes[pick] for pick in picks]), self._weights
        kept = self._chance.random((len(weights["cards"]), 1)) > _FORGOTTEN
        traits = np.hstack([self._model.printed, weights["cards"] * kept])
        gradients = Pass(weights, traits, batch).gradients()
        gradients["cards"] *= kept
        gradients["inputs"] -= np.outer(self._centre, gradients["inputs"][TEMPO])
        self._steps += 1
        pace *= min(len(self._episodes) / self._ample, 1)
        for name, gradient in gradients.items():
            change = self._adam(name, gradient) * self._scales.get(name, 1)
            change += _DECAYS[name] * weights[name]
            change *= _RATES[name] * pace
            if name == "inputs":
                change[TEMPO] -= self._centre @ change
            weights[name] -= change
            self._average[name] += (weights[name] - self._average[name]) / min(
                self._steps / 4 + 1, _AVERAGING
            )

    def _adam(self, name: str, gradient: Array) -> Array:
        mean, square = self._means[name], self._squares[name]
        mean += (1 - _MOMENTUM) * (gradient - mean)
        square += (1 - _SMOOTHING) * (gradient * gradient - square)
        step: Array = mean / (np.sqrt(square / (1 - _SMOOTHING**self._steps)) + 1e-3)
        return step


def _copy(parameters: Parameters) -> Parameters:
    return {name: each.copy() for name, each in parameters.items()}
