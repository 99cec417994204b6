"""Make a starter deck legal under house rules that change a deck's size or its copies."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from duellum.cards.card import CardPool, Deck
from duellum.rules.house import DEFAULTS
from duellum.rules.rulebooks import rulebook


def fitted(deck: Deck, rules: str, pool: CardPool, numbers: Mapping[str, int]) -> Deck:
    """Keeps one copy of each card before any second copy, and makes up the rest from the pool."""
    if all(numbers[key] == DEFAULTS[rules][key] for key in ("deck_size", "max_copies")):
        return deck
    shape = rulebook(rules, numbers).decks
    paragon = pool.find(deck.paragon or "")
    listed = Counter(deck.cards)
    allowed = {
        card.name: shape.copies_allowed(card, paragon)
        for card in pool
        if not card.is_token and not card.is_paragon
    }
    copies = sorted(
        (copy >= listed[name], name not in listed, copy, name)
        for name, most in allowed.items()
        for copy in range(most)
    )
    return replace(deck, cards=tuple(sorted(name for *_, name in copies[: numbers["deck_size"]])))
