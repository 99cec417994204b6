"""The batched environment: many games, stepped in one call."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from duellum.api.arguments import as_seed
from duellum.api.game import Game
from duellum.api.record import Record
from duellum.engine.chance import Stream, stream_from
from duellum.envs.episode import Episode, begin
from duellum.envs.reports import record_of, rendered, started
from duellum.envs.settings import Settings
from duellum.envs.spaces import BOOL, BYTE, METADATA, as_gym_seed, observation_space
from duellum.envs.stepping import Buffers, random_actions, step_all
from duellum.errors import DuellumError

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]


class DuelBatch(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Make one with `duellum.envs.batch`. Each step overwrites the arrays of the one before."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.SAME_STEP}

    def __init__(self, settings: Settings, games: int) -> None:
        self.layout = settings.layout
        self.num_envs = games
        self.render_mode = settings.render_mode
        self.single_observation_space = observation_space(self.layout)
        self.single_action_space = Discrete(self.layout.action_count)
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)
        self._settings = settings
        self._episodes: list[Episode] = []
        self._finished: dict[int, Episode] = {}
        self._rewards = np.zeros(games, np.float32)
        self._terminations, self._truncations, self._ended, self._forfeited = (
            np.zeros(games, BOOL) for _ in range(4)
        )
        self._final = np.zeros((games, self.layout.observation_size), BYTE)
        self._all = np.ones(games, BOOL)
        self._chance = stream_from(0)
        self._allocate()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Game i takes the seed `seed + i`."""
        settings = self._settings.with_options(options)
        seed = as_gym_seed(seed)
        super().reset(seed=seed)
        if seed is None and self._episodes:
            seeds = [episode.next_seed() for episode in self._episodes]
        else:
            first = as_seed(seed)
            seeds = [first + index for index in range(self.num_envs)]
        self._episodes = [begin(settings, each) for each in seeds]
        self._chance = stream_from(-seeds[0] - 2)
        self._finished = {}
        self._show_all()
        if self.render_mode == "human":
            self.render()
        return self._observations, self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        """A game that ends starts again at once, and leaves its last observation in the info."""
        self._episode(0)
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            wanted = f"one action for each of the {self.num_envs} games"
            raise DuellumError(f"A step takes {wanted}, not an array of shape {given.shape}")
        ended = step_all(self._episodes, given.tolist(), self._buffers)
        for results in (self._rewards, self._terminations, self._truncations, self._forfeited):
            results.fill(0)
        for index, seat in ended:
            self._start_again(index, seat)
        if self.render_mode == "human":
            self.render()
        np.logical_or(self._terminations, self._truncations, out=self._ended)
        ending = {"forfeited": self._forfeited, "_forfeited": self._ended}
        info = self._info() | ending | {"final_obs": self._final, "final_info": ending}
        info["_final_obs"] = info["_final_info"] = self._ended
        return self._observations, self._rewards, self._terminations, self._truncations, info

    def action_masks(self) -> Flags:
        self._episode(0)
        return self._masks

    def legal_actions(self) -> list[list[int]]:
        """For each game, the actions in its mask."""
        self._episode(0)
        return [episode.legal_actions() for episode in self._episodes]

    def random_actions(self) -> NDArray[np.int64]:
        """One legal action for each game."""
        self._episode(0)
        return np.array(random_actions(self._episodes, self._chance), np.int64)

    def game(self, index: int) -> Game:
        """A copy of one game as it stands, secrets and all."""
        return self._episode(index).game.copy()

    def record(self, index: int, *, finished: bool = False) -> Record:
        """One game's episode so far; or, with `finished`, the last that ended there."""
        episode = self._episode(index)
        if finished and index not in self._finished:
            raise DuellumError(f"No episode has ended in game {index} of the batch")
        return record_of(self._finished[index] if finished else episode)

    def render(self) -> Any:
        self._episode(0)
        frames = tuple(map(rendered, self._episodes))
        return frames if self.render_mode != "human" else None

    def _info(self) -> dict[str, Any]:
        """As Gymnasium has it: `_key` says which games have `key`."""
        everywhere = {"_action_mask": self._all, "_seat": self._all}
        return {"action_mask": self._masks, "seat": self._seats, **everywhere}

    def _episode(self, index: int) -> Episode:
        if index not in range(self.num_envs):
            raise DuellumError(f"The batch has games 0 to {self.num_envs - 1}, not {index!r}")
        return started(self._episodes[index] if self._episodes else None)

    def _start_again(self, index: int, seat: int) -> None:
        episode = self._finished[index] = self._episodes[index]
        self._rewards[index] = episode.reward(seat)
        self._terminations[index] = episode.terminated()
        self._truncations[index] = episode.truncated
        self._forfeited[index] = episode.forfeited
        self._final[index] = np.frombuffer(episode.observation(seat), BYTE)
        self._episodes[index] = begin(episode.settings, episode.next_seed())
        self._buffers.show(index, self._episodes[index])

    def _allocate(self) -> None:
        games = self.num_envs
        self._buffers = buffers = Buffers(self.layout, games)
        self._observations = np.frombuffer(buffers.observations, BYTE).reshape(games, -1)
        self._masks = np.frombuffer(buffers.masks, BOOL).reshape(games, -1)
        self._seats = np.frombuffer(buffers.seats, np.int8)

    def _show_all(self) -> None:
        for index, episode in enumerate(self._episodes):
            self._buffers.show(index, episode)

    def __getstate__(self) -> dict[str, Any]:
        """A copied array would no longer share the buffers' memory, so these are made anew."""
        shared = ("_buffers", "_observations", "_masks", "_seats")
        kept = {name: value for name, value in vars(self).items() if name not in shared}
        return kept | {"_chance": (self._chance.low, self._chance.high, self._chance.drawn)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _chance=Stream(*state["_chance"]))
        self._allocate()
        self._show_all()
