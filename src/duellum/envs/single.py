"""The Gymnasium environment: one agent against a bot."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy import frombuffer
from numpy.typing import NDArray

from duellum.api.arguments import as_seed
from duellum.api.game import Game
from duellum.api.record import Record
from duellum.envs.episode import Episode, begin
from duellum.envs.reports import record_of, rendered, started
from duellum.envs.settings import Settings
from duellum.envs.spaces import BOOL, BYTE, METADATA, as_gym_seed, observation_space

Observation = NDArray[np.uint8]


class DuelEnv(gymnasium.Env[Observation, SupportsIndex]):
    """Make one with `duellum.envs.gym`."""

    metadata = METADATA

    def __init__(self, settings: Settings) -> None:
        self.layout = settings.layout
        self.render_mode = settings.render_mode
        self.observation_space = observation_space(self.layout)
        self.action_space = gymnasium.spaces.Discrete(self.layout.action_count)
        self._settings = settings
        self._episode: Episode | None = None

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, secrets and all."""
        return started(self._episode).game.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = as_gym_seed(seed)
        super().reset(seed=seed)
        if seed is None and self._episode is not None:
            seed = self._episode.next_seed()
        self._episode = begin(self._settings.with_options(options), as_seed(seed))
        return self._show(self._episode)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode or started(None)
        episode.step(episode.vet(action))
        observation, info = self._show(episode)
        if not episode.is_over():
            return observation, 0.0, False, False, info
        info["forfeited"] = episode.forfeited
        reward = episode.reward(episode.seat)
        return observation, reward, episode.terminated(), episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        episode = started(self._episode)
        return frombuffer(episode.mask(episode.seat), BOOL)

    def legal_actions(self) -> list[int]:
        """The actions in the mask, in the order of the engine's legal moves."""
        return (self._episode or started(None)).legal_actions()

    def record(self) -> Record:
        """The episode so far, to be saved and replayed."""
        return record_of(started(self._episode))

    def render(self) -> Any:
        return rendered(started(self._episode))

    def _show(self, episode: Episode) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seat = episode.seat
        info = {"action_mask": frombuffer(episode.mask(seat), BOOL), "seat": seat}
        return frombuffer(bytearray(episode.observation(seat)), BYTE), info
