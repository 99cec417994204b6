"""What the editor needs to know of a game, and the search for a card's icon."""

from collections.abc import Iterable
from typing import Final

from duellum.cards.card import KEYWORD, RARITIES
from duellum.effects.terms import Feature, Kind
from duellum.server.cards.card_set import CardSet
from duellum.server.protocol.workshop import Form
from duellum.server.settings import Limits
from duellum.sheets.columns import MAX_CELL_LENGTH, MAX_NAME_LENGTH

ICONS_OFFERED: Final = 48
_WORDS_SOUGHT: Final = 6


def describe_form(card_set: CardSet, limits: Limits) -> Form:
    vocabulary = card_set.game.vocabulary
    factions = dict.fromkeys([*vocabulary.factions, *(card.faction for card in card_set.pool)])
    return {
        "types": [
            {
                "name": name,
                "attack": kind is Kind.UNIT,
                "health": kind in (Kind.UNIT, Kind.ARTIFACT),
            }
            for name, kind in (*vocabulary.types.items(), (KEYWORD, Kind.EFFECT))
        ],
        "factions": [faction for faction in factions if faction],
        "any_faction": Feature.FACTIONS not in vocabulary.features,
        "rarities": RARITIES,
        "art": {card.name: card.art for card in card_set.pool},
        "limits": {
            "cards": limits.custom_cards,
            "name": MAX_NAME_LENGTH,
            "cell": MAX_CELL_LENGTH,
            "sheet_bytes": limits.sheet_bytes,
        },
    }


def find_icons(query: str, names: Iterable[str]) -> list[str]:
    """Those that hold most of the words come first, and whole words before parts of words."""
    words = query.casefold().replace("-", " ").split()[:_WORDS_SOUGHT]

    def rank(name: str) -> tuple[int, int, int, str]:
        parts = name.split("-")
        held, whole = sum(w in name for w in words), sum(w in parts for w in words)
        return -held, -whole, len(parts), name

    found = {name for name in names for word in words if word in name}
    return sorted(found, key=rank)[:ICONS_OFFERED]
