"""A sensible legal deck that holds a given card."""

from dataclasses import replace
from random import Random

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.lab.deck_builder import DeckBuilder


def deck_around(pool: CardPool, rules: GameDef, house: House, card: str, seed: int) -> Deck:
    deck = DeckBuilder(rules, pool, house).build(Random(seed), card)
    return replace(deck, name=f"{card} deck", plan=f"Built around {card}.")
