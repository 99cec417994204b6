"""A card as a network knows it: by what is printed on it, and by name if it has studied it."""

from collections import Counter
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Final
from zlib import crc32

from duellum.bots.appraisal import card_worth
from duellum.cards.card import PrintedCard
from duellum.effects.abilities import Has, spelt_out
from duellum.effects.node import walk
from duellum.effects.summary import summarise
from duellum.engine.card_def import CardDef

_LARGEST: Final = 12.0  # No card that it studied has more, so it could only guess wildly.
_DEAREST: Final = 8


@lru_cache(maxsize=4096)
def traits_of(card: PrintedCard) -> dict[str, float]:
    """Those that it has any of."""
    abilities = card.meaning.abilities
    traits: dict[str, float] = {
        "card": 1,
        f"type {card.type}": 1,
        f"costs {min(card.cost, _DEAREST)}": 1,
        "cost": card.cost,
        "attack": card.attack,
        "health": card.health,
        "text_worth": card_worth(card) - card.attack - card.health,
        **summarise(abilities),
    }
    for ability in spelt_out(abilities):
        if isinstance(ability, Has):
            traits[f"has {ability.keyword.name}"] = max(ability.level, 1)
    return {
        name: max(-_LARGEST, min(amount, _LARGEST)) for name, amount in traits.items() if amount
    }


def identity_of(card: CardDef) -> str:
    """It outlasts a change to the card's numbers, but not a new text under an old name."""
    return f"{card.key}#{_shape(card.printed):04x}"


@lru_cache(maxsize=4096)
def _shape(card: PrintedCard) -> int:
    meaning = card.meaning.abilities, card.meaning.passive
    nodes = Counter(type(node).__name__ for node in walk(meaning) if is_dataclass(node))
    return crc32(repr(sorted(nodes.items())).encode()) & 0xFFFF
