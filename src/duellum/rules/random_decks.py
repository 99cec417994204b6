"""Legal decks picked at random from a pool."""

from collections.abc import Mapping
from random import Random

from duellum.cards.card import CardPool, Deck
from duellum.errors import DeckError
from duellum.rules.rulebooks import rulebook


def random_deck(
    rules: str, pool: CardPool, chance: Random, house: Mapping[str, int] | None = None
) -> Deck:
    book = rulebook(rules, house)
    paragons = [card for card in pool if card.is_paragon and not card.is_token]
    paragon = chance.choice(paragons) if paragons else None
    copies = [
        card.name
        for card in pool
        if not card.is_paragon and not card.is_token
        for _ in range(book.decks.copies_allowed(card, paragon))
    ]
    size = book.numbers["deck_size"]
    if len(copies) < size:
        raise DeckError(f"The pool allows a deck of only {len(copies)} cards, and one needs {size}")
    return Deck(tuple(sorted(chance.sample(copies, size))), paragon.name if paragon else None)
