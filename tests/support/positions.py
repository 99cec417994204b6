"""Games on the scenario sheets' cards: at a position written as in a scenario, or dealt."""

from functools import cache
from pathlib import Path
from random import Random

from duellum.api.game import game_from
from duellum.cards.card import Deck
from duellum.content.games import bundled_game
from duellum.engine.codes import NOBODY
from duellum.records.start import Deal, Match
from duellum.scenarios.runner import game_at
from duellum.sheets.reading import (
    card_to_row,
    compile_pool,
    open_sheet,
    pool_from_rows,
    read_entries,
)
from tests.support.vocabularies import VOCABULARIES

SCENARIOS = Path(__file__).parents[1] / "scenarios"
GAMES = tuple(VOCABULARIES)


def load_sheet(path, vocabulary):
    """The cards of one sheet alone, without the bundled ones."""
    return compile_pool(read_entries(open_sheet(path), vocabulary), vocabulary)


@cache
def sheet_pool(rules):
    return load_sheet(SCENARIOS / f"{rules}-cards.csv", VOCABULARIES[rules])


def position(rules, extra_cards=(), **table):
    """As in `position("lanes", p1={"melee": ["Brute"]})`. Extra cards are a sheet's rows."""
    pool = sheet_pool(rules)
    if extra_cards:
        pool = pool_from_rows([*map(card_to_row, pool), *extra_cards], VOCABULARIES[rules], "extra")
    return game_at({"rules": rules, **table}, bundled_game(rules), pool)


def dealt(rules, seed=0):
    """A game from its opening, in which each deck holds one of every card."""
    pool = sheet_pool(rules)
    cards = tuple(card.name for card in pool if not card.is_paragon)
    paragons = [card.name for card in pool if card.is_paragon] or [None, None]
    match = Match(
        bundled_game(rules), {}, pool, (Deck(cards, paragons[0]), Deck(cards, paragons[1]))
    )
    return game_from(Deal(match, seed, NOBODY), [])


def random_play(game, seed=0):
    """Plays the game to its end, and yields it after each move."""
    chance = Random(seed)
    while game.outcome is None:
        game.push(chance.choice(game.legal_moves()))
        yield game


def played(game, moves=None, seed=0):
    """The game after that many more random moves, or at its end."""
    for count, _ in enumerate(random_play(game, seed), start=1):
        if count == moves:
            break
    return game
