"""The card sets and decks that come with Duellum."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable
from types import MappingProxyType

from duellum.cards.card import CardPool, Deck
from duellum.decks.file import read_deck_file
from duellum.files.cache import cached
from duellum.files.documents import Document
from duellum.rules.house import house_rules
from duellum.rules.vocabularies import VOCABULARIES
from duellum.sheets.reading import Entry, compile_pool, read_entries


@cache
def bundled_version(rules: str) -> int:
    """The version of a game's set, which goes up whenever its cards or decks change."""
    return int(tomllib.loads((_folder(rules) / "set.toml").read_text("utf-8"))["version"])


@cache
def bundled_entries(rules: str) -> tuple[Entry, ...]:
    """The set's rows, their text not yet compiled."""
    data = (_folder(rules) / "cards.csv").read_bytes()
    return tuple(read_entries(Document(f"Bundled {rules} cards", data), VOCABULARIES[rules]))


@cache
def bundled_pool(rules: str) -> CardPool:
    sheet = (_folder(rules) / "cards.csv").read_bytes()
    return cached(rules, sheet, lambda: compile_pool(bundled_entries(rules), VOCABULARIES[rules]))


@cache
def bundled_decks(rules: str) -> Mapping[str, Deck]:
    """The starter decks by name, in order. The first two are the default pair."""
    # Names are all that a list needs, so no text is compiled.
    pool = CardPool(entry.card for entry in bundled_entries(rules) if entry.card)
    files = [file for file in (_folder(rules) / "decks").iterdir() if file.name.endswith(".txt")]
    decks = (
        read_deck_file(Document(file.name, file.read_bytes()), rules, pool).deck
        for file in sorted(files, key=lambda file: file.name)
    )
    return MappingProxyType({deck.name: deck for deck in decks})


def _folder(rules: str) -> Traversable:
    house_rules(rules)  # Refuses a game that does not exist.
    return resources.files("duellum.content") / rules
