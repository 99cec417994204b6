"""The games and decks that Duellum is measured on."""

import random
from itertools import pairwise
from typing import NamedTuple

from duellum.api.library import load_pool
from duellum.cards.card import Deck
from duellum.content.games import bundled_game, bundled_games
from duellum.lab.random_decks import random_deck

RANDOM_DECK_PAIRS = 50


class Setup(NamedTuple):
    rules: str
    random_decks: bool

    @property
    def name(self) -> str:
        return f"{self.rules}, {'random' if self.random_decks else 'starter'} decks"

    def deck_pairs(self) -> list[tuple[Deck, Deck] | None]:
        """None stands for the default pair."""
        if not self.random_decks:
            return [None]
        chance, pool = random.Random(1), load_pool(self.rules)
        decks = (
            random_deck(bundled_game(self.rules), pool, chance)
            for _ in range(RANDOM_DECK_PAIRS + 1)
        )
        return list(pairwise(decks))


SETUPS = [Setup(rules, random_decks) for rules in bundled_games() for random_decks in (False, True)]
