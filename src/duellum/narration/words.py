"""Small words that events and moves share."""

from typing import Final

from duellum.cards.vocabulary import Words

UNSEEN: Final = "a card"

_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_ENDINGS: Final = {1: "st", 2: "nd", 3: "rd"}


def zone_name(zone: str, words: Words) -> str:
    own = {"board": words.board, "discard": words.discard}
    return own.get(zone, zone.title() if zone in ("bank", "singularity") else zone)


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if 11 <= number % 100 <= 13 else _ENDINGS.get(number % 10, 'th')}"
