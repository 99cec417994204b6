"""Start games."""

import os
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import cycle, islice
from typing import Any, TypeGuard

from duellum.api.arguments import as_seat, as_seed
from duellum.api.game import Game, game_from
from duellum.api.library import CardSource, DeckSource, load_deck, load_pool, starter_decks
from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.content.games import GameSource, find_game
from duellum.content.index import is_bundled
from duellum.engine.codes import NOBODY
from duellum.errors import DeckError, DuellumError
from duellum.records.start import Deal, Match
from duellum.rules.house import house_rules


def new_game(
    rules: GameSource,
    *,
    seed: int | None = None,
    decks: Iterable[DeckSource] | None = None,
    cards: CardSource = None,
    house: House | None = None,
    first: int | None = None,
) -> Game:
    """A game that waits for the first player's mulligan.

    `rules` is a bundled game's name, with `@1` after it for that version of its set; or a game's
    folder, or its rulebook.toml.

    `decks` holds two decks, seat 0's first: each a bundled deck's name, a file, a deck code, or
    card names. `cards` is a sheet that adds to the bundled cards, and `house` overrides the
    rulebook's choices. Chance picks the first player unless `first` is given.
    """
    match = None
    if cards is None and house is None and isinstance(rules, str) and _is_plain(decks):
        match = _bundled_match(rules, decks)
    match = match or make_match(rules, decks, cards, house)
    return game_from(Deal(match, as_seed(seed), NOBODY if first is None else as_seat(first)), [])


def make_match(
    rules: GameSource,
    decks: Iterable[DeckSource] | None = None,
    cards: CardSource = None,
    house: House | None = None,
) -> Match:
    if house is not None and not isinstance(house, Mapping):
        raise DuellumError(f'House rules are a mapping such as {{"health": 20}}, not {house!r}')
    game = find_game(rules)
    numbers = house_rules(game, house)
    pool = load_pool(game, cards)
    if decks is None:
        sources: list[DeckSource] = list(islice(cycle(starter_decks(game, pool, numbers)), 2))
        if not sources:
            raise DeckError(f"{game.title} has no decks: put two in its folder, under decks/.")
    elif isinstance(decks, set | frozenset):
        raise DeckError("A set has no order: give the decks as a tuple or a list, seat 0's first")
    elif isinstance(decks, str | os.PathLike) or not isinstance(decks, Iterable):
        sources = []
    else:
        sources = list(decks)
    if len(sources) != 2:
        raise DeckError("A game needs a pair of decks, one for each seat")
    first, second = (load_deck(game, source, pool, numbers) for source in sources)
    return _match(game, tuple(numbers.items()), pool, (first, second))


def _is_plain(decks: object) -> TypeGuard[tuple[Deck, ...] | None]:
    """Whether they can be the key of a cache, as a file cannot."""
    if not isinstance(decks, tuple):
        return decks is None
    return all(isinstance(deck, Deck) and isinstance(deck.cards, tuple) for deck in decks)


@lru_cache(maxsize=128)
def _bundled_match(name: str, decks: tuple[Deck, ...] | None) -> Match | None:
    """A folder has none, since its files may have changed."""
    return make_match(name, decks) if is_bundled(name) else None


@lru_cache(maxsize=128)
def _match(
    rules: GameDef, numbers: tuple[tuple[str, Any], ...], pool: CardPool, decks: tuple[Deck, Deck]
) -> Match:
    return Match(rules, dict(numbers), pool, decks)
