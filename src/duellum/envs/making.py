"""Make the environments. Each imports its library only when it is asked for."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Unpack

from duellum.api.library import CardSource, DeckSource
from duellum.bots.registry import Bot
from duellum.cards.game_def import House
from duellum.content.games import GameSource
from duellum.envs.settings import RANDOM, Options, as_count, settings
from duellum.errors import DuellumError

if TYPE_CHECKING:
    from duellum.envs.batched import DuelBatch
    from duellum.envs.single import DuelEnv
    from duellum.envs.spiel import SpielGame
    from duellum.envs.turns import DuelAEC


def aec(rules: GameSource, **options: Unpack[Options]) -> "DuelAEC":
    """A PettingZoo AEC environment, in which `player_0` and `player_1` hold seats 0 and 1."""
    _require("pettingzoo")
    from duellum.envs.turns import DuelAEC

    return DuelAEC(settings(rules, None, None, options))


def gym(
    rules: GameSource,
    opponent: str | Bot = "greedy",
    *,
    seat: int | None = 0,
    **options: Unpack[Options],
) -> "DuelEnv":
    """A Gymnasium environment against a bot. With `seat=None`, chance seats the agent each game."""
    _require("gymnasium")
    from duellum.envs.single import DuelEnv

    if opponent is None:
        raise DuellumError("gym() needs an opponent. To play both seats, use aec() or batch()")
    return DuelEnv(settings(rules, opponent, seat, options))


def batch(
    rules: GameSource,
    num_envs: int,
    opponent: str | Bot | None = "greedy",
    *,
    seat: int | None = 0,
    **options: Unpack[Options],
) -> "DuelBatch":
    """A Gymnasium VectorEnv of many games. With `opponent=None`, the caller plays both seats."""
    _require("gymnasium")
    from duellum.envs.batched import DuelBatch

    return DuelBatch(settings(rules, opponent, seat, options), as_count("num_envs", num_envs))


def openspiel(
    rules: GameSource,
    *,
    decks: Iterable[DeckSource] | None = None,
    cards: CardSource = None,
    house: House | None = None,
    first: int | None = None,
) -> "SpielGame":
    """A `pyspiel.Game`."""
    if find_spec("pyspiel") is None:
        raise DuellumError("This game needs OpenSpiel: pip install open-spiel")
    from duellum.envs.spiel import SpielGame

    if decks == RANDOM:
        raise DuellumError("An OpenSpiel game has one pair of decks")
    made = settings(
        rules, None, None, {"decks": decks, "cards": cards, "house": house, "first": first}
    )
    return SpielGame(made.layout, made.match, made.first)


def _require(library: str) -> None:
    if find_spec(library) is None:
        raise DuellumError(f"This environment needs {library}: pip install {library}")
