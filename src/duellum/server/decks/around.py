"""A sensible legal deck that holds a given card."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from duellum.cards.card import CardPool, Deck
from duellum.lab.deck_builder import DeckBuilder


def deck_around(pool: CardPool, rules: str, house: Mapping[str, int], card: str, seed: int) -> Deck:
    deck = DeckBuilder(rules, pool, house).build(Random(seed), card)
    return replace(deck, name=f"{card} deck", plan=f"Built around {card}.")
