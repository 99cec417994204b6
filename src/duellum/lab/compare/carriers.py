"""The cards by which a deck holds a card: itself, or for a token, those that make it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from random import Random

from duellum.cards.card import CardPool, name_key
from duellum.errors import DeckError
from duellum.lab.compare.edits import within_reach
from duellum.lab.compare.versions import Version
from duellum.lab.deck_builder import DeckBuilder

Carriers = Mapping[str, Mapping[str, int]]
"""For each card, its carriers' names, each with the last version in which a deck can hold it."""


def find_carriers(cards: Iterable[str], versions: Sequence[Version]) -> Carriers:
    """A card that no deck can hold or create is left out."""
    found: dict[str, dict[str, int]] = {card: {} for card in cards}
    for index, version in enumerate(versions if found else ()):
        builder = DeckBuilder(version.rules, version.pool, version.house)
        for card, homes in found.items():
            for name in _candidates(card, version.pool):
                with suppress(DeckError):
                    builder.build(Random(0), name)
                    homes[name] = index
    return {card: homes for card, homes in found.items() if homes}


def _candidates(card: str, pool: CardPool) -> list[str]:
    printed = pool.find(card)
    if printed is None:
        return []
    if not printed.is_token:
        return [printed.name]
    names = (each.name for each in pool if not each.is_token)
    return [name for name in names if name_key(card) in within_reach([name_key(name)], pool)]
