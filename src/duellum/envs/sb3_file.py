"""A saved MaskablePPO model, and the games that it can play."""

import zipfile
from pathlib import Path

import torch
from gymnasium.spaces import Discrete
from sb3_contrib import MaskablePPO

from duellum.api.game import View
from duellum.bots.registry import describe
from duellum.engine.move import Move
from duellum.envs.layouts import Layout, layout
from duellum.envs.sb3_env import Observations
from duellum.envs.views import action_mask, observe, to_move
from duellum.errors import DuellumError
from duellum.rules.house import all_choices, shown

# Without these, loading would seed the global generators, allocate a whole rollout, and unpickle
# schedules, whose code may be another Python's.
_FOR_PLAY = {
    "seed": None,
    "n_envs": 1,
    "n_steps": 1,
    "learning_rate": 0.0,
    "lr_schedule": None,
    "clip_range": 0.0,
}


class SavedPolicy:
    def __init__(self, file: Path) -> None:
        self._name = file.name
        if not file.is_file():
            raise DuellumError(f"There is no file {file}.")
        if not zipfile.is_zipfile(file):
            raise DuellumError(f"{file} is not a saved model, which is a zip file.")
        torch.set_num_threads(1)  # Workers already fill the cores.
        try:
            model = MaskablePPO.load(file, device="cpu", custom_objects=_FOR_PLAY)
        except Exception as error:
            raise DuellumError(f"{file} cannot be loaded: {describe(error)}") from error
        self._policy = model.policy
        space = model.observation_space
        self._trained_on = space.layout() if isinstance(space, Observations) else None

    def check(self, view: View) -> None:
        if self._trained_on is None:
            self._check_sizes(layout(view.definition, view.house))
            return
        trained, game = self._trained_on.definition, view.definition
        if trained.name != game.name:
            raise DuellumError(f"{self._name} was trained for {trained.title}, not {game.title}.")
        house = all_choices(trained, self._trained_on.house)
        for key, value in all_choices(game, view.house).items():
            if house[key] != value:
                then, now = f"{key}={shown(house[key])}", f"{key}={shown(value)}"
                raise DuellumError(f"{self._name} was trained with {then}, not {now}.")

    def best_move(self, view: View) -> Move:
        action, _ = self._policy.predict(
            observe(view), action_masks=action_mask(view), deterministic=True
        )
        return to_move(view, int(action))

    def _check_sizes(self, game: Layout) -> None:
        """They are all that is known of a model that was not trained on `Games`."""
        sizes = self._policy.observation_space.shape, self._policy.action_space
        if sizes != ((game.observation_size,), Discrete(game.action_count)):
            raise DuellumError(
                f"{self._name} was not trained for {game.definition.title} under these "
                "house rules: its observations or actions are of another size."
            )
