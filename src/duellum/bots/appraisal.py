"""A rough price for any card. Each node of its text gives its own: see `effects.estimates`."""

from __future__ import annotations

from dataclasses import fields, is_dataclass

from duellum.cards.card import PrintedCard
from duellum.effects.estimates import total
from duellum.effects.keyword import Keyword
from duellum.effects.terms import Direction


def card_worth(card: PrintedCard) -> float:
    return card.attack + card.health + total(card.meaning.abilities)


def is_positional(text: object) -> bool:
    """Whether anything in an effect tree depends on where cards stand."""
    if isinstance(text, tuple):
        return any(is_positional(part) for part in text)
    if is_dataclass(text):
        return any(is_positional(getattr(text, field.name)) for field in fields(text))
    if isinstance(text, Keyword):
        return is_positional(text.abilities)
    return isinstance(text, Direction)
