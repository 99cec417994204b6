"""The games that the harness plays: cards, decks and house rules, all from a seed."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import duellum
from duellum.api.library import bundled_decks, load_pool
from duellum.cards.card import CardPool, Deck
from duellum.content.games import bundled_game
from duellum.rules.house import house_rules
from duellum.rules.rulebooks import rulebook
from tests.support.random_cards import OWN_KEYWORDS, random_cards
from tests.support.vocabularies import VOCABULARIES

SOURCES = ("bundled decks", "random decks", "generated cards")
CARDS_IN_A_GENERATED_POOL = 40
_HOUSE_NUMBERS = {
    "health": (1, 8, 15, 60),
    "deck_size": (3, 12, 45),
    "max_copies": (1, 4),
    "hand_limit": (1, 4, 12),
    "first_hand": (0, 2, 9),
    "second_hand": (0, 1, 7),
    "unit_limit": (1, 3, 14),
    "relic_limit": (0, 1),
    "slots": (1, 2, 7),
    "max_mana": (3, 14),
}


@dataclass(frozen=True)
class Table:
    rules: str
    source: str
    pool: CardPool
    decks: tuple[Deck, Deck]
    house: dict[str, int]
    seed: int

    def new_game(self):
        return duellum.new_game(
            self.rules, seed=self.seed, decks=self.decks, cards=self.pool, house=self.house
        )


def set_table(rules, source, chance, pool_seed, sheet=None):
    generated = source == "generated cards"
    pool = _generated_pool(rules, pool_seed) if generated else _pool_with(rules, sheet)
    keys = list(house_rules(bundled_game(rules))) if chance.random() < 0.4 else []
    if source == "bundled decks":
        keys = [key for key in keys if key not in ("deck_size", "max_copies")]
    house = {key: chance.choice(_HOUSE_NUMBERS[key]) for key in keys if chance.random() < 0.4}
    if source == "bundled decks":
        decks = chance.choices(list(bundled_decks(rules).values()), k=2)
    else:
        decks = _random_decks(rules, pool, house, chance)
    return Table(rules, source, pool, tuple(decks), house, chance.getrandbits(63))


@lru_cache(maxsize=4)
def _pool_with(rules, sheet):
    return load_pool(rules, sheet)


@lru_cache(maxsize=4)
def _generated_pool(rules, seed):
    return CardPool(
        [*random_cards(VOCABULARIES[rules], seed, CARDS_IN_A_GENERATED_POOL), *OWN_KEYWORDS]
    )


def _random_decks(rules, pool, house, chance: Random):
    """Two legal decks. If the pool has too few cards for them, `house` gets a smaller size."""
    numbers = house_rules(bundled_game(rules), house)
    paragons = [card for card in pool if card.is_paragon and not card.is_token]
    leaders = chance.choices(paragons or [None], k=2)
    shape = rulebook(bundled_game(rules), house).decks
    stocks = [
        [
            card.name
            for card in pool
            if not card.is_paragon and not card.is_token
            for _ in range(shape.copies_allowed(card, leader))
        ]
        for leader in leaders
    ]
    size = min(numbers["deck_size"], *map(len, stocks))
    if size < numbers["deck_size"]:
        house["deck_size"] = size
    return [
        Deck(tuple(chance.sample(stock, size)), leader and leader.name)
        for stock, leader in zip(stocks, leaders, strict=True)
    ]
