"""The arguments that all the environments share, checked once."""

import operator
from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any, Final, TypedDict

from duellum.api.arguments import as_seat
from duellum.api.library import CardSource, DeckSource
from duellum.api.new_game import make_match
from duellum.bots.registry import Bot, bot
from duellum.cards.card import CardPool
from duellum.cards.game_def import House
from duellum.content.games import GameSource
from duellum.engine.codes import NOBODY
from duellum.engine.parts import Rulebook
from duellum.envs.layouts import Layout, layout
from duellum.errors import DuellumError
from duellum.lab.deck_builder import DeckBuilder
from duellum.records.start import Match
from duellum.suggest import did_you_mean

RANDOM: Final = "random"
MAX_STEPS: Final = 2000
RENDER_MODES: Final = ("ansi", "human", "rgb_array")


class Options(TypedDict, total=False):
    decks: Iterable[DeckSource] | None  # Or "random", for new ones in each episode.
    cards: CardSource
    house: House | None
    first: int | None
    max_steps: int | None
    illegal: str
    render_mode: str | None


@dataclass(frozen=True)
class Settings:
    match: Match
    layout: Layout
    opponent: str | Bot | None
    """None if the caller plays both seats."""
    seat: int
    """The agent's, or NOBODY to leave it to chance, as with `first`."""
    first: int
    max_steps: int | None
    forfeits: bool
    render_mode: str | None
    draws_decks: bool = False

    def with_options(self, options: Mapping[str, Any] | None) -> "Settings":
        """The options of a reset."""
        if unknown := set(options or ()) - {"decks"}:
            raise DuellumError(f'A reset takes only the option "decks", not {min(unknown)!r}')
        if not options:
            return self
        if options["decks"] == RANDOM:
            return replace(self, draws_decks=True)
        return replace(self, match=self._match_of(options["decks"]), draws_decks=False)

    def match_for(self, seed: int) -> Match:
        if not self.draws_decks:
            return self.match
        rules, chance = self.match.rules, Random(seed)
        builder = _builder(rules, self.match.catalog.pool)
        decks = builder.build(chance), builder.build(chance)
        return Match(rules.game, rules.numbers, self.match.catalog.pool, decks)

    def _match_of(self, decks: Iterable[DeckSource]) -> Match:
        rules = self.match.rules
        return make_match(rules.game, decks, self.match.catalog.pool, rules.numbers)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Settings":
        return replace(self, opponent=deepcopy(self.opponent, memo))


def settings(
    rules: GameSource, opponent: str | Bot | None, seat: int | None, given: Options
) -> Settings:
    known = Options.__annotations__
    for name in given.keys() - known.keys():
        hint = did_you_mean(name, known) or f" The options are {', '.join(known)}."
        raise DuellumError(f"This environment has no option {name}.{hint}")
    draws_decks = given.get("decks") == RANDOM
    match = make_match(
        rules, None if draws_decks else given.get("decks"), given.get("cards"), given.get("house")
    )
    if isinstance(opponent, str):
        bot(opponent, 0)  # A wrong name is refused now, rather than at the first reset.
    elif opponent is not None and (isinstance(opponent, type) or not isinstance(opponent, Bot)):
        raise DuellumError(f"An opponent is a bot or a bot's name, not {opponent!r}")
    first, limit = given.get("first"), given.get("max_steps", MAX_STEPS)
    return Settings(
        match=match,
        layout=layout(match.rules.game, match.rules.numbers),
        opponent=str(opponent) if isinstance(opponent, str) else opponent,
        seat=NOBODY if seat is None else as_seat(seat),
        first=NOBODY if first is None else as_seat(first),
        max_steps=None if limit is None else as_count("max_steps", limit),
        forfeits=_one_of("illegal", given.get("illegal", "raise"), "raise", "forfeit") == "forfeit",
        render_mode=_one_of("render_mode", given.get("render_mode"), *RENDER_MODES, None),
        draws_decks=draws_decks,
    )


@lru_cache(maxsize=8)
def _builder(rules: Rulebook, pool: CardPool) -> DeckBuilder:
    return DeckBuilder(rules.game, pool, rules.numbers)


def as_count(name: str, value: Any) -> int:
    if not hasattr(value, "__index__") or value < 1:
        raise DuellumError(f"{name} is a whole number from 1 up, not {value!r}")
    return operator.index(value)


def _one_of(name: str, value: str | None, *allowed: str | None) -> str | None:
    if value not in allowed:
        raise DuellumError(f"{name} is {' or '.join(map(repr, allowed))}, not {value!r}")
    return value
