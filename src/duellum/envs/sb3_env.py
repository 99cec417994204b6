"""The batched environment, as Stable-Baselines3 wants it."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvObs, VecEnvStepReturn

from duellum.content.stored import game_from_stored, stored_rulebook
from duellum.envs.batched import DuelBatch
from duellum.envs.layouts import Layout, layout
from duellum.envs.spaces import observation_space
from duellum.errors import DuellumError


class Observations(Box):
    """A space that knows its game. A saved model holds its space, and so says what it plays."""

    rulebook: dict[str, Any] | None = None  # The first saved models have none.

    def __init__(self, of: Layout) -> None:
        plain = observation_space(of)
        assert isinstance(plain, Box)
        super().__init__(plain.low, plain.high, dtype=np.uint8)
        self.rules, self.house, self.version = of.rules, of.house, of.version
        self.rulebook = stored_rulebook(of.definition)

    def layout(self) -> Layout:
        if self.version != Layout.version:
            raise DuellumError(
                f"The policy was trained on version {self.version} of the observations, and this "
                f"Duellum makes version {Layout.version}. Train it again."
            )
        return layout(game_from_stored(self.rules, self.rulebook), self.house)


class Games(VecEnv):
    """Wraps `duellum.envs.batch(...)`, with the action masks that MaskablePPO asks for."""

    def __init__(self, batch: DuelBatch) -> None:
        self.batch = batch
        self.layout = batch.layout
        super().__init__(batch.num_envs, Observations(self.layout), batch.single_action_space)

    def reset(self) -> VecEnvObs:
        observations, info = self.batch.reset(seed=self._seeds[0])
        self._reset_seeds()
        self._masks = info["action_mask"]
        return np.array(observations)

    def step_async(self, actions: np.ndarray) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self.batch.step(self._actions)
        self._masks = info["action_mask"]
        dones = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in dones]
        for game in np.flatnonzero(dones):
            infos[game]["terminal_observation"] = info["final_obs"][game].copy()
            infos[game]["TimeLimit.truncated"] = bool(truncated[game] and not terminated[game])
        # The batch writes over its arrays, and SB3 keeps each until after the next step.
        return observations.copy(), rewards.astype(np.float32), dones, infos

    def action_masks(self) -> np.ndarray:
        """A row for each game, good until the next step."""
        return np.asarray(self._masks)

    def close(self) -> None:
        self.batch.close()

    def has_attr(self, attr_name: str) -> bool:
        return attr_name == "action_masks" or hasattr(self.batch, attr_name)

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.batch, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise NotImplementedError("The games of a batch have no attributes of their own.")

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            raise NotImplementedError("The games of a batch have no method but action_masks.")
        return [self._masks[game] for game in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
