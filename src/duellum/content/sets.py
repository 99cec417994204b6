"""A game's own cards and starter decks, from the files of its folder."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, reduce
from pathlib import Path
from types import MappingProxyType

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef
from duellum.decks.file import read_deck_file
from duellum.errors import DeckError
from duellum.files.cache import cached
from duellum.rules.fitting import refitted
from duellum.sheets.reading import Entry, compile_pool, overlay, read_entries
from duellum.suggest import quoted


@lru_cache(maxsize=32)
def set_entries(game: GameDef) -> tuple[Entry, ...]:
    """The set's rows, their text not yet compiled."""
    sheets = game.files.sheets
    if game.set_version is not None:
        sheets = tuple(replace(sheet, place=f"Bundled {game.name} cards") for sheet in sheets)
    entries = [read_entries(sheet, game.vocabulary) for sheet in sheets]
    return tuple(reduce(overlay, entries, list[Entry]()))


@lru_cache(maxsize=32)
def set_pool(game: GameDef) -> CardPool:
    """Raises SheetError with all of the sheet's problems."""
    return cached(
        f"{game.name}-{game.set_version or 'own'}",
        game.digest.encode(),
        lambda: compile_pool(set_entries(game), game.vocabulary),
    )


def uncompiled_pool(game: GameDef) -> CardPool:
    """The set's cards without the meanings of their texts, which is all that a deck list needs."""
    return CardPool(entry.card for entry in set_entries(game) if entry.card)


@lru_cache(maxsize=32)
def set_decks(game: GameDef) -> Mapping[str, Deck]:
    """The starter decks by name, in the order of their files. The first two are the default."""
    pool = uncompiled_pool(game)
    decks: dict[str, Deck] = {}
    for file in game.files.decks:
        listed = read_deck_file(file, game.name, pool)
        if listed.problems:
            raise DeckError(listed.problems)
        deck = replace(listed.deck, name=listed.deck.name or Path(file.place).stem)
        if deck.name in decks:
            raise DeckError(f"{file.place}: another deck is already called {quoted(deck.name)}.")
        if game.files.decks_are_inherited:
            deck = refitted(deck, game, pool, game.choices)
        decks[deck.name] = deck
    return MappingProxyType(decks)
