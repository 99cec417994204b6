"""The keywords that a sheet defines for itself, as words."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from duellum.cards.card import PrintedCard
from duellum.language.errors import Refusal, Span
from duellum.language.lexing.words import Gap, Word, split_words

MAX_DEPTH: Final = 4
# A definition's words are placed past the end of any text, at a distance that tells which word
# of the text they stand for.
_SPACING: Final = 10_000
_HEADING: Final = re.compile(r"\s*(?:\.\.\.|\u2026|(?<=[,:]))\s*\Z")
_NUMBERED: Final = re.compile(r"\s+[NX]\Z")


class Usage(Enum):
    ABILITY = auto()  # "Mend 2."
    ACTIONS = auto()  # "On death: Plunder 2."
    HEADING = auto()  # "Solitary: ..."


class Definition(NamedTuple):
    """`letter` stands for the number in `text`, if the keyword takes one."""

    name: str
    letter: str
    text: str
    is_heading: bool

    @classmethod
    def of(cls, row: PrintedCard) -> "Definition":
        name, (text, dots) = _NUMBERED.sub("", row.name), _HEADING.subn("", row.text, count=1)
        return cls(name, row.name[len(name) :].strip(), text, bool(dots))

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(word.key for word in split_words(self.name))

    def text_with(self, number: int) -> str:
        return re.sub(rf"\b{self.letter}\b", str(number), self.text) if self.letter else self.text

    def mentions(self, other: "Definition") -> bool:
        line = f" {' '.join(word.key for word in split_words(self.text))} "
        return f" {' '.join(other.keys)} " in line


def too_deep(definition: Definition, definitions: Sequence[Definition]) -> bool:
    """Whether it uses itself, or a chain of others that is over the limit."""
    level = [definition]
    for _ in range(MAX_DEPTH):
        level = [each for each in definitions if any(user.mentions(each) for user in level)]
    return bool(level)


def standing_for(use: Span, words: Iterable[Word]) -> list[Word]:
    shift = _SPACING * (use.start + 1)
    return [
        word._replace(
            start=word.start + shift,
            end=word.end + shift,
            gap=min(word.gap, Gap.LINE),
            quoted=tuple(standing_for(use, word.quoted)),
        )
        for word in words
    ]


def at_its_use(refusal: Refusal, text: str) -> Refusal:
    """A fault among a definition's words is shown at the keyword that brought them."""
    start = refusal.start
    while start >= _SPACING:
        start = start // _SPACING - 1
    if start == refusal.start and refusal.end <= len(text):
        return refusal
    word = next(word for word in split_words(text) if word.end > start)
    return Refusal(word, f"with this keyword spelt out, {refusal.message}")
