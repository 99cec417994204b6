"""A game for OpenSpiel's algorithms, and OpenSpiel's ISMCTS as an opponent."""

from functools import cache
from typing import Any, Final

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from duellum.api.game import Game, View, game_from, state_of, view_without_events
from duellum.engine.codes import NOBODY
from duellum.engine.move import Move
from duellum.envs.encoder import encoder_for
from duellum.envs.layouts import Layout, layout
from duellum.envs.menu import Menu
from duellum.envs.views import observe, to_move
from duellum.records.start import Deal, Match

MOST_MOVES: Final = 20_000
"""OpenSpiel needs a bound. A game that reaches it is a draw."""

# All of a game's chance comes from its seed, which the first few nodes deal a byte at a time.
_SEED_BYTES: Final = 4
_BYTE: Final = 256
_EXPLORATION: Final = 1.4

_TYPE: Final = pyspiel.GameType(
    short_name="duellum",
    long_name="Duellum",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    default_loadable=False,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Its actions are those of the environments. With no `match`, it cannot deal."""

    def __init__(self, layout: Layout, match: Match | None = None, first: int = NOBODY) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=layout.action_count,
            max_chance_outcomes=_BYTE,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_MOVES,
        )
        super().__init__(_TYPE, info, {})
        self.layout, self.match, self.first = layout, match, first

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        return _Observer(self.layout, with_recall=bool(kind and kind.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, spiel_game: SpielGame, game: Game | None = None) -> None:
        super().__init__(spiel_game)
        self.game = game
        self._seed: list[int] = []
        self._moves = 0

    def current_player(self) -> int:
        if self.game is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.is_terminal() else self.game.to_move

    def is_terminal(self) -> bool:
        return self.game is not None and (
            self.game.outcome is not None or self._moves >= MOST_MOVES
        )

    def returns(self) -> list[float]:
        winner = self.game.outcome.winner if self.game and self.game.outcome else None
        return [0.0 if winner is None else 1.0 if winner == seat else -1.0 for seat in (0, 1)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(value, 1 / _BYTE) for value in range(_BYTE)]

    def resample_from_infostate(self, player: int, sampler: Any) -> "SpielState":
        assert self.game is not None
        return SpielState(self.get_game(), self.game.view(player).sample(int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._menu().actions)

    def _apply_action(self, action: int) -> None:
        if self.game is not None:
            self.game.push(self._menu().move_for(action))
            self._moves += 1
            return
        self._seed.append(action)
        if len(self._seed) == _SEED_BYTES:
            spiel_game, seed = self.get_game(), int.from_bytes(bytes(self._seed), "little")
            self.game = game_from(Deal(spiel_game.match, seed, spiel_game.first), [])

    def _action_to_string(self, player: int, action: int) -> str:
        move = self.game and player == self.current_player() and self._menu().move_for(action)
        return self.game.notation(move) if self.game and move else f"#{action}"

    def _menu(self) -> Menu:
        assert self.game is not None
        coder = encoder_for(self.get_game().layout).coder
        return coder.menu(state_of(self.game), self.game.legal_moves())

    def __str__(self) -> str:
        return f"Seed {self._seed}" if self.game is None else self.game.view(None).to_json()


class _Observer:
    """An information state is a view with all the events that its seat has seen."""

    def __init__(self, layout: Layout, with_recall: bool) -> None:
        self._with_recall = with_recall
        self.tensor = np.zeros(layout.observation_size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = 0 if state.game is None else observe(state.game.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        if state.game is None:
            return "Dealing"
        if self._with_recall:
            view = state.game.view(player)
            return "\n".join([*map(repr, view.events), view.to_json()])
        to_play = player == state.game.to_move
        return (view_without_events(state.game) if to_play else state.game.view(player)).to_json()


class ISMCTSBot:
    """OpenSpiel's search with random rollouts. Its spec is `duellum.envs.spiel.ISMCTSBot`."""

    def __init__(self, seed: int, sims: int = 100) -> None:
        self._chance = np.random.RandomState(seed % 2**32)
        self._sims = int(sims)

    def choose(self, view: View) -> Move:
        spiel_game = _game_for(layout(view.definition, view.house))

        def sample(*_: object) -> SpielState:
            return SpielState(spiel_game, view.sample(int(self._chance.randint(2**31))))

        search = ismcts.ISMCTSBot(
            spiel_game,
            mcts.RandomRolloutEvaluator(random_state=self._chance),
            _EXPLORATION,
            self._sims,
            random_state=self._chance,
            use_observation_string=True,
        )
        search.set_resampler(sample)
        return to_move(view, search.step(sample()))


_game_for: Final = cache(SpielGame)
