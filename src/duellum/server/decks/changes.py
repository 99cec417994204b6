"""Edits to a deck. Each says what something becomes, so it may safely be sent twice.

An edit names only what it changes, so that those from two tabs both take effect.
"""

from collections import Counter
from dataclasses import replace
from typing import Final

from duellum.cards.card import Deck, name_key
from duellum.errors import DeckError
from duellum.server.profiles import tidy_name
from duellum.server.protocol.requests import Changes
from duellum.server.settings import Limits

BLANK: Final = Deck((), name="New deck")


def changed(deck: Deck, changes: Changes, limits: Limits) -> Deck:
    if changes.name is not None:
        deck = replace(deck, name=tidy_name(changes.name, limits.deck_name_length))
    if changes.plan is not None:
        if len(changes.plan) > limits.deck_plan_length:
            raise DeckError(f"A deck's plan has at most {limits.deck_plan_length} characters.")
        deck = replace(deck, plan=one_line(changes.plan))
    if "paragon" in changes.model_fields_set:
        deck = replace(deck, paragon=changes.paragon)
    counts = {name_key(name): (name, copies) for name, copies in Counter(deck.cards).items()}
    counts |= {name_key(name): (name, copies) for name, copies in changes.cards.items()}
    check_size(sum(copies for _, copies in counts.values()), limits)
    return replace(deck, cards=tuple(Counter(dict(counts.values())).elements()))


def check_size(cards: int, limits: Limits) -> None:
    if cards > limits.deck_cards:
        raise DeckError(f"A saved deck holds at most {limits.deck_cards} cards.")


def one_line(text: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())
