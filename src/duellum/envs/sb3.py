"""Training with sb3-contrib: `MaskablePPO(CardPolicy, Games(duellum.envs.batch(...)))`."""

from typing import Any

import torch
from gymnasium.spaces import Space
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor

from duellum.envs.sb3_env import Games, Observations
from duellum.envs.sb3_network import CardNetwork, Choices, Reading
from duellum.errors import DuellumError

__all__ = ["CardPolicy", "Games"]


class CardPolicy(MaskableActorCriticPolicy):
    """Knows a card only by its features, so it can play cards that it never saw."""

    def __init__(
        self,
        observation_space: Space[Any],
        action_space: Space[Any],
        lr_schedule: Schedule,
        width: int = 64,
        **options: Any,
    ) -> None:
        if not isinstance(observation_space, Observations):
            raise DuellumError("CardPolicy learns from Games(duellum.envs.batch(...)).")
        self._layout = observation_space.layout()
        self._width = width
        super().__init__(observation_space, action_space, lr_schedule, **options)

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        reading = self.network.read(obs)
        choices = self._choices(reading, action_masks)
        actions = choices.pick(deterministic)
        return actions, self.network.values(reading), choices.log_prob(actions)

    def evaluate_actions(
        self, obs: Tensor, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        reading = self.network.read(obs)
        choices = self._choices(reading, action_masks)
        return self.network.values(reading), choices.log_prob(actions), choices.entropy()

    def predict_values(self, obs: Any) -> Tensor:
        return self.network.values(self.network.read(obs))

    def get_distribution(self, obs: Any, action_masks: Any = None) -> MaskableDistribution:
        actions, log_probs = self._choices(self.network.read(obs), action_masks)
        # The padding, whose action is -1, falls in a last column that is then dropped.
        logits = log_probs.new_full((len(obs), self._layout.action_count + 1), -1e8)
        logits[torch.arange(len(obs))[:, None], actions] = log_probs
        return self.action_dist.proba_distribution(logits[:, :-1].contiguous())

    def _predict(
        self, observation: Any, deterministic: bool = False, action_masks: Any = None
    ) -> Tensor:
        return self._choices(self.network.read(observation), action_masks).pick(deterministic)

    def _choices(self, reading: Reading, masks: Any) -> Choices:
        if masks is None:
            raise DuellumError("CardPolicy scores only the legal actions: pass action_masks.")
        masks = torch.as_tensor(masks, device=self.device)
        return self.network.choices(reading, masks.reshape(-1, self._layout.action_count))

    def _build(self, lr_schedule: Schedule) -> None:
        self.network = CardNetwork(self._layout, self._width)
        options = {"lr": lr_schedule(1), **self.optimizer_kwargs}
        self.optimizer = self.optimizer_class(self.parameters(), **options)

    def _get_constructor_parameters(self) -> dict[str, Any]:
        return super()._get_constructor_parameters() | {"width": self._width}
