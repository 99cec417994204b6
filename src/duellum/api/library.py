"""Card pools and decks, from whatever a caller has.

Results are cached by a file's content, so a repeated call is cheap and an edit is never missed.
A bundled game may be given by its name.
"""

import operator
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from duellum.cards.card import CardPool, Deck, name_key
from duellum.cards.game_def import GameDef, House
from duellum.content.games import as_game, bundled_games
from duellum.content.sets import set_decks, set_entries, set_pool
from duellum.decks.code import is_code
from duellum.decks.file import read_deck_code, read_deck_file, respell
from duellum.decks.listing import DeckList, Item, assemble
from duellum.errors import DeckError, SheetError
from duellum.files.documents import Document, UnreadableError, read_document
from duellum.rules.deck_rules import deck_breaches
from duellum.rules.fitting import fitted
from duellum.sheets.reading import compile_pool, open_sheet, read_entries
from duellum.suggest import did_you_mean, quoted

CardSource = str | os.PathLike[str] | CardPool | None
DeckSource = str | os.PathLike[str] | Document | Deck | Mapping[str, int] | Iterable[str]
_HashableDeck = str | Document | Deck | tuple[Item, ...]


def load_pool(
    rules: str | GameDef, cards: CardSource = None, *, skip_refused: bool = False
) -> CardPool:
    """The game's own set, with a sheet's cards added or replacing those of the same name.

    A CardPool is taken as it is. Raises SheetError with all of a sheet's problems.
    """
    if cards is None:
        return set_pool(as_game(rules))
    if isinstance(cards, CardPool):
        return cards
    if not isinstance(cards, str | os.PathLike):
        raise SheetError(f"The cards must be the path of a sheet, not {type(cards).__name__}.")
    return pool_with_sheet(as_game(rules), open_sheet(cards), skip_refused)


def load_deck(rules: str | GameDef, deck: DeckSource, pool: CardPool, numbers: House) -> Deck:
    """A legal deck. Raises DeckError with all of its problems.

    A string is a bundled deck's name, a deck code or a path, so never pass one from the network.
    """
    loaded, problems = check_deck(rules, deck, pool, numbers)
    if problems:
        raise DeckError(problems)
    return loaded


def check_deck(
    rules: str | GameDef, deck: DeckSource, pool: CardPool, numbers: House
) -> tuple[Deck, tuple[str, ...]]:
    """The deck as far as it can be read, and its problems. Raises DeckError if none of it can."""
    game = as_game(rules)
    return _check_deck(game, _hashable(game, deck), pool, tuple(numbers.items()))


def read_deck(rules: str | GameDef, deck: DeckSource, pool: CardPool) -> DeckList:
    """The list as it is written, whether or not it makes a legal deck."""
    game = as_game(rules)
    return _read(game, _hashable(game, deck), pool)


def bundled_decks(rules: str | GameDef) -> Mapping[str, Deck]:
    """The decks that come with the game, by name. The first two are the default pair."""
    return set_decks(as_game(rules))


def starter_decks(rules: GameDef, pool: CardPool, numbers: House) -> Iterator[Deck]:
    """The bundled decks, cut or filled to suit the house rules. They may still be illegal."""
    return (fitted(deck, rules, pool, numbers) for deck in bundled_decks(rules).values())


@lru_cache(maxsize=64)
def find_bundled_deck(rules: str | GameDef, name: str) -> Deck | None:
    """The deck of that name, whatever the case, and with hyphens for spaces if need be."""

    def key(text: str) -> str:
        return name_key(text.replace("-", " ").replace("_", " "))

    return next((d for d in bundled_decks(rules).values() if key(d.name) == key(name)), None)


@lru_cache(maxsize=16)
def pool_with_sheet(rules: GameDef, sheet: Document, skip_refused: bool) -> CardPool:
    base = set_entries(rules)
    vocabulary = rules.vocabulary
    entries = read_entries(sheet, vocabulary)
    return compile_pool(entries, vocabulary, base=base, skip_refused=skip_refused)


@lru_cache(maxsize=128)
def _check_deck(
    rules: GameDef, source: _HashableDeck, pool: CardPool, numbers: tuple[tuple[str, Any], ...]
) -> tuple[Deck, tuple[str, ...]]:
    listed = _read(rules, source, pool)
    breaches = deck_breaches(rules, dict(numbers), listed.deck, pool)
    return listed.deck, (*listed.problems, *(listed.locate(*breach) for breach in breaches))


def _read(rules: GameDef, source: _HashableDeck, pool: CardPool) -> DeckList:
    if isinstance(source, str):
        return read_deck_code(source, rules.name, pool)
    if isinstance(source, Deck):
        return respell(source, pool, source.name)
    if isinstance(source, Document):
        listed = read_deck_file(source, rules.name, pool)
        name = listed.deck.name or Path(source.place).stem
        return replace(listed, deck=replace(listed.deck, name=name))
    return assemble(source, pool)


def _hashable(rules: GameDef, deck: DeckSource) -> _HashableDeck:
    if isinstance(deck, Document):
        return deck
    if isinstance(deck, Deck):
        return deck if isinstance(deck.cards, tuple) else replace(deck, cards=tuple(deck.cards))
    if isinstance(deck, str):
        return deck if is_code(deck) else find_bundled_deck(rules, deck) or _open(rules, deck)
    if isinstance(deck, os.PathLike):
        return _open(rules, os.fspath(deck))
    if isinstance(deck, Mapping):
        return tuple(_item(name, copies) for name, copies in deck.items())
    if isinstance(deck, Iterable):
        return tuple(_item(name, 1) for name in deck)
    raise DeckError(f"A deck is a name, a path, a code or card names, not {type(deck).__name__}.")


def _item(name: object, copies: Any) -> Item:
    if not isinstance(name, str):
        raise DeckError(f"A card in a deck is given by its name, not by {name!r}.")
    if not hasattr(copies, "__index__") or copies < 0:
        raise DeckError(f"The count of {quoted(name)} must be a whole number, not {copies!r}.")
    return Item(str(name), operator.index(copies))


def _open(rules: GameDef, path: str) -> Document:
    try:
        return read_document(path)
    except UnreadableError as error:
        if os.path.lexists(path):
            raise DeckError(error.problems) from None
    for game in bundled_games().values():
        if game.name != rules.name and (deck := find_bundled_deck(game, path)):
            raise DeckError(f"{deck.name} is a deck for {game.title}, not for {rules.title}.")
    names = bundled_decks(rules)
    hint = did_you_mean(path, names) or f" The bundled decks are {', '.join(names)}."
    raise DeckError(f"There is no deck or file called {quoted(path, limit=200)}.{hint}")
