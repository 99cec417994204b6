"""Idioms that cut across the grammar's phrases, and the plain words that each stands for."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeAlias

from duellum.language.lexing.words import Gap, Word, fold_quotes, split_words

Assume: TypeAlias = Callable[[str], None]


class Idiom:
    """`pattern` is a regular expression over the keys of words, with a space between each two.

    In `meaning`, \\1 is the words of the first group, which keep their place in the text. It holds
    only in a text that has the words `given`. `note` is what the writer is told.
    """

    def __init__(self, pattern: str, meaning: str, *, given: str = "", note: str = "") -> None:
        self._pattern = re.compile(rf"(?<= )(?:{pattern})(?= )")
        self._meaning = meaning.split()
        self._given = given
        self._note = note

    def apply(self, words: list[Word], line: str, assume: Assume) -> list[Word]:
        def between(start: int, end: int) -> slice:
            return slice(line.count(" ", 0, start) - 1, line.count(" ", 0, end))

        if self._given not in line:
            return words
        for match in reversed(list(self._pattern.finditer(line))):
            whole = between(*match.span())
            plain: list[Word] = []
            for part in self._meaning:
                if not part.startswith("\\"):
                    plain += in_place_of(words[whole], match.expand(part))
                elif match[group := int(part[1:])]:
                    plain += words[between(*match.span(group))]
            words = [
                *words[: whole.start],
                *_opening_as(words[whole][0], plain),
                *words[whole.stop :],
            ]
            if self._note:
                assume(match.expand(self._note))
        return words


def in_place_of(written: Sequence[Word], text: str) -> list[Word]:
    start, end = written[0].start, written[-1].end
    return _opening_as(written[0], [w._replace(start=start, end=end) for w in split_words(text)])


def _opening_as(first: Word, words: list[Word]) -> list[Word]:
    """A line break ends a sentence only before a capital, so both are kept."""
    head, *rest = words
    text = head.text.capitalize() if first.gap and first.text[0].isupper() else head.text
    return [head._replace(gap=first.gap, text=text), *(w._replace(gap=Gap.SPACE) for w in rest)]


_DEED: Final = "attack|block|defend|be"
_COUNTED: Final = "attack|health|damage|energy|cards|counters"
_TO_PLAY: Final = "to play this(?: card)?"

IDIOMS: Final = (
    Idiom(f"(cannot (?:{_DEED})) or ({_DEED})", r"\1 and cannot \2"),
    Idiom(f"(?:can|may) only ({_DEED}) (?:if|while)", r"cannot \1 unless"),
    Idiom(rf"(has|have) (\d+) ({_COUNTED}) (or (?:less|more))", r"\1 \2 \4 \3"),
    Idiom("(while) ((?:damaged|undamaged|upgraded) , this)", r"\1 this is \2"),
    Idiom("(enters) the field under your control", r"\1 your field"),
    Idiom(r"(gain \S+ energy) (next turn)", r"\1 at the start of your \2"),
    Idiom(r"(health is \S+ than (?:the|your) enemy 's) (,)", r"\1 health \2"),
    Idiom(f"x ((?:{_COUNTED})[^.]*?) , where x is(?: equal to)?", r"\1 equal to"),
)
# On a card that stays in play, these words would make an activated ability.
ADDED_COST: Final = Idiom(
    rf"(?<=^ )(?:as a additional cost(?: {_TO_PLAY})?|{_TO_PLAY}) , ([^.]+?) \. (\S+)", r"\1 to \2"
)


def plain_words(words: Sequence[Word], idioms: Iterable[Idiom], assume: Assume) -> list[Word]:
    plain, line = list(words), ""
    for idiom in idioms:
        line = line or f" {' '.join(word.key for word in plain)} "
        if (changed := idiom.apply(plain, line, assume)) is not plain:
            plain, line = fold_quotes(changed), ""
    return plain
