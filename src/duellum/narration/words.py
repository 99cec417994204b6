"""Small words that events and moves share."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from duellum.cards.vocabulary import Words

UNSEEN: Final = "a card"

_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_ENDINGS: Final = {1: "st", 2: "nd", 3: "rd"}


class Players(NamedTuple):
    """By seat. The seat `viewer` is called "you"."""

    names: Sequence[str]
    viewer: int | None = None

    def name(self, seat: int) -> str:
        return "you" if seat == self.viewer else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.viewer else f"{self.names[seat]}'s"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, noun: str) -> str:
    return f"a {noun}" if count == 1 else f"{count} {noun}s"


def zone_name(zone: str, words: Words) -> str:
    own = {"board": words.board, "discard": words.discard}
    return own.get(zone, zone.title() if zone in ("bank", "singularity") else zone)


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if 11 <= number % 100 <= 13 else _ENDINGS.get(number % 10, 'th')}"
