"""Idioms that cut across the grammar's phrases, and the plain words that each stands for."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from duellum.language.lexing.words import Gap, Word


class Idiom:
    """`pattern` is a regular expression over the keys of words, with a space between each two.

    In `meaning`, \\1 is the words of the first group, which keep their place in the text.
    """

    def __init__(self, pattern: str, meaning: str) -> None:
        self._pattern = re.compile(rf"(?<= )(?:{pattern})(?= )")
        self._meaning = meaning.split()

    def apply(self, words: list[Word], line: str) -> list[Word]:
        def between(start: int, end: int) -> slice:
            return slice(line.count(" ", 0, start) - 1, line.count(" ", 0, end))

        for match in reversed(list(self._pattern.finditer(line))):
            whole = between(*match.span())
            first, last = words[whole][0], words[whole][-1]
            plain: list[Word] = []
            for key in self._meaning:
                if key[0] != "\\":
                    plain.append(Word(key, key, first.start, last.end))
                elif match[group := int(key[1:])]:
                    plain += words[between(*match.span(group))]
            plain = [word._replace(gap=Gap.SPACE) for word in plain]
            plain[0] = plain[0]._replace(gap=first.gap)
            words = [*words[: whole.start], *plain, *words[whole.stop :]]
        return words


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


def plain_words(words: Sequence[Word], idioms: Iterable[Idiom] = IDIOMS) -> list[Word]:
    plain, line = list(words), ""
    for idiom in idioms:
        line = line or f" {' '.join(word.key for word in plain)} "
        if (changed := idiom.apply(plain, line)) is not plain:
            plain, line = changed, ""
    return plain
