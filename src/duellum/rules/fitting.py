"""Make a starter deck legal under house rules that change the deck rules."""

from collections import Counter
from dataclasses import replace
from typing import Final

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.rules.deck_rules import DeckRules
from duellum.rules.house import all_choices

_DECK_KEYS: Final = ("deck_size", "max_copies", "legendary_copies", "paragons", "one_faction")


def fitted(deck: Deck, game: GameDef, pool: CardPool, house: House) -> Deck:
    """The deck as it is, unless the house rules change what a deck may hold."""
    if all(house.get(key, game.choices[key]) == game.choices[key] for key in _DECK_KEYS):
        return deck
    return refitted(deck, game, pool, house)


def refitted(deck: Deck, game: GameDef, pool: CardPool, house: House) -> Deck:
    """Keeps one copy of each card before any second copy, and makes up the rest from the pool."""
    rules = DeckRules(game, all_choices(game, house))
    paragon = pool.find(deck.paragon or "")
    if rules.has_paragon and paragon is None:
        paragon = next((card for card in pool if card.is_paragon and not card.is_token), None)
    listed = Counter(deck.cards)
    faction = rules.faction_of(paragon, filter(None, map(pool.find, listed)))
    copies = sorted(
        (copy >= listed[card.name], card.name not in listed, copy, card.name)
        for card in pool
        if not card.is_token and not card.is_paragon
        for copy in range(rules.copies_in(card, faction))
    )
    cards = tuple(sorted(name for *_, name in copies[: rules.size]))
    return replace(
        deck,
        cards=deck.cards if Counter(cards) == listed and game.files.decks_are_inherited else cards,
        paragon=paragon.name if paragon and rules.has_paragon else None,
    )
