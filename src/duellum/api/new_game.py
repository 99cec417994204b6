"""Start games."""

import os
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from duellum.api.arguments import as_seat, as_seed
from duellum.api.game import Game, game_from
from duellum.api.library import CardSource, DeckSource, load_deck, load_pool, starter_decks
from duellum.cards.card import CardPool, Deck
from duellum.engine.codes import NOBODY
from duellum.errors import DeckError, DuellumError
from duellum.records.start import Deal, Match
from duellum.rules.house import house_rules


def new_game(
    rules: str,
    *,
    seed: int | None = None,
    decks: Iterable[DeckSource] | None = None,
    cards: CardSource = None,
    house: Mapping[str, int] | None = None,
    first: int | None = None,
) -> Game:
    """A game of "parallel" or "lanes", waiting for the first player's mulligan.

    `decks` holds two decks, seat 0's first: each a bundled deck's name, a file, a deck code, or
    card names. `cards` is a sheet that adds to the bundled cards, and `house` overrides the
    rulebook's numbers. Chance picks the first player unless `first` is given.
    """
    if decks is None and cards is None and house is None and isinstance(rules, str):
        match = _default_match(rules)
    else:
        match = make_match(rules, decks, cards, house)
    return game_from(Deal(match, as_seed(seed), NOBODY if first is None else as_seat(first)), [])


def make_match(
    rules: str,
    decks: Iterable[DeckSource] | None = None,
    cards: CardSource = None,
    house: Mapping[str, Any] | None = None,
) -> Match:
    if house is not None and not isinstance(house, Mapping):
        raise DuellumError(f'House rules are a mapping such as {{"health": 20}}, not {house!r}')
    name = str(rules).strip().lower()
    numbers = house_rules(name, house)
    pool = load_pool(name, cards)
    if decks is None:
        sources: list[DeckSource] = list(islice(starter_decks(name, pool, numbers), 2))
    elif isinstance(decks, set | frozenset):
        raise DeckError("A set has no order: give the decks as a tuple or a list, seat 0's first")
    elif isinstance(decks, str | os.PathLike) or not isinstance(decks, Iterable):
        sources = []
    else:
        sources = list(decks)
    if len(sources) != 2:
        raise DeckError("A game needs a pair of decks, one for each seat")
    first, second = (load_deck(name, source, pool, numbers) for source in sources)
    return _match(name, tuple(numbers.items()), pool, (first, second))


@lru_cache(maxsize=8)
def _default_match(rules: str) -> Match:
    return make_match(rules)


@lru_cache(maxsize=128)
def _match(
    rules: str, numbers: tuple[tuple[str, int], ...], pool: CardPool, decks: tuple[Deck, Deck]
) -> Match:
    return Match(rules, dict(numbers), pool, decks)
