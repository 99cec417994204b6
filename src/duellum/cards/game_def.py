"""A game as its folder defines it. docs/rulebooks.md describes the files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from duellum.cards.card import PrintedCard
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.keyword import Keyword
from duellum.files.documents import Document

House = Mapping[str, Any]
"""Choices of a rulebook's [rules] table, by key: whole numbers, booleans and words."""


class BuiltinToken(NamedTuple):
    """A token that the rulebook defines. No text shows what is `innate`, and none removes it."""

    printed: PrintedCard
    innate: tuple[Keyword, ...]
    vanishes: bool


class GameFiles(NamedTuple):
    """What stands beside a rulebook, as it was read. A game out of a record has none of it."""

    sheets: tuple[Document, ...] = ()
    """A later sheet adds to those before it."""
    decks: tuple[Document, ...] = ()
    decks_are_inherited: bool = False
    lessons: Document | None = None
    lesson_cards: Document | None = None
    weights: Document | None = None
    calibration: Document | None = None
    network: Document | None = None


@dataclass(frozen=True, eq=False, repr=False)
class GameDef:
    """Two are equal if their files say the same, wherever those files are."""

    name: str
    """The title in lower case, with hyphens for spaces. Stored things know the game by it."""
    title: str
    blurb: str
    choices: House
    vocabulary: Vocabulary
    singularity_factions: frozenset[str]
    tokens: tuple[BuiltinToken, ...]
    glossary: Mapping[str, str]
    """The rulebook's own entries. `rules.glossary` gives them all."""
    look: Mapping[str, Any]
    rulebook: str
    """The whole rulebook as JSON, with whatever it extends filled in."""
    files: GameFiles
    digest: str
    remake: Callable[[], Self] = field(kw_only=True)
    """Makes it again in another process, which needs none of the user's files."""
    set_version: int | None = field(default=None, kw_only=True)
    """Only a bundled game has one."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameDef) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.remake, ()

    def __repr__(self) -> str:
        return f"<GameDef of {self.title}>"
