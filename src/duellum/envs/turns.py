"""The PettingZoo environment: two agents, each acting when the game asks it to."""

from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy import frombuffer
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from duellum.api.arguments import as_seed
from duellum.api.game import Game
from duellum.api.record import Record
from duellum.envs.episode import Episode, begin
from duellum.envs.reports import record_of, rendered, started
from duellum.envs.settings import Settings
from duellum.envs.spaces import BYTE, METADATA, observation_space
from duellum.errors import DuellumError

AGENTS: Final = ("player_0", "player_1")  # By seat, and named as PettingZoo asks.
_SEATS: Final = {agent: seat for seat, agent in enumerate(AGENTS)}
_MASK: Final = np.dtype(np.int8)  # What `Discrete.sample` takes.


class DuelAEC(AECEnv):  # type: ignore[misc]
    """Make one with `duellum.envs.aec`."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.layout = layout = settings.layout
        name = f"duellum_{layout.rules}_v{layout.version}"
        self.metadata = METADATA | {"name": name, "is_parallelizable": False}
        self.render_mode = settings.render_mode
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.agent_selection = AGENTS[0]
        self.action_spaces = {agent: spaces.Discrete(layout.action_count) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(layout),
                action_mask=spaces.Box(0, 1, (layout.action_count,), np.int8),
            )
            for agent in AGENTS
        }
        self._settings = settings
        self._episode: Episode | None = None

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, secrets and all."""
        return started(self._episode).game.copy()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None and self._episode is not None:
            seed = self._episode.next_seed()
        # PettingZoo's own test passes options that mean nothing.
        known = {key: value for key, value in (options or {}).items() if key == "decks"}
        self._episode = begin(self._settings.with_options(known), as_seed(seed))
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._skip_agent_selection = None
        self._pass_to_mover(self._episode)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        episode = self._episode or started(None)
        if agent not in _SEATS:
            raise DuellumError(f"The agents are {' and '.join(AGENTS)}, not {agent!r}")
        seat = _SEATS[agent]
        return {
            "observation": frombuffer(bytearray(episode.observation(seat)), BYTE),
            "action_mask": frombuffer(episode.mask(seat), _MASK),
        }

    def step(self, action: SupportsIndex | None) -> None:
        episode = self._episode or started(None)
        if self.agents and episode.is_over():
            self._was_dead_step(action)
            return
        episode.step(episode.vet(action))
        if episode.is_over():
            for agent, seat in _SEATS.items():
                self.rewards[agent] = self._cumulative_rewards[agent] = episode.reward(seat)
                self.terminations[agent] = episode.terminated()
                self.truncations[agent] = episode.truncated
                self.infos[agent] = {"forfeited": episode.forfeited}
        self._pass_to_mover(episode)

    def legal_actions(self) -> list[int]:
        """The actions in the mask, in the order of the engine's legal moves."""
        return (self._episode or started(None)).legal_actions()

    def record(self) -> Record:
        """The episode so far, to be saved and replayed."""
        return record_of(started(self._episode))

    def render(self) -> Any:
        return rendered(started(self._episode))

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this of whatever renders."""

    def _pass_to_mover(self, episode: Episode) -> None:
        self.agent_selection = AGENTS[episode.mover()]
        if self.render_mode == "human":
            self.render()
