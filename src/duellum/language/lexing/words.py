"""Cuts text into words, and drops what makes no difference: case, emphasis and reminders."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Final, NamedTuple

from duellum.language.errors import Refusal

MAX_NUMBER: Final = 999
BULLET: Final = "\u2022"
QUOTE: Final = '"'

NUMBER_WORDS: Final = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS: Final = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS: Final = {word: value for value, word in enumerate(NUMBER_WORDS)} | {
    word: 20 + 10 * index for index, word in enumerate(_TENS)
}

SYNONYMS: Final = {
    "creature": "unit",
    "creatures": "units",
    "spell": "effect",
    "spells": "effects",
    "mana": "energy",
    "board": "field",
    "battlefield": "field",
    "whenever": "when",
    "beginning": "start",
    "every": "each",
    "fewer": "less",
    "an": "a",
    "armour": "armor",
    "can't": "cannot",
    "cant": "cannot",
    "&": "and",
    "but": "and",
}

_CHOOSING: Final = ("choose", "pick", "select", "do")
TIMED_REMINDERS: Final = {
    **dict.fromkeys(("muster", "play", "battlecry"), "happens when you play this card from hand"),
    **dict.fromkeys(("aftermath", "death", "deathrattle"), "happens when this dies is destroyed"),
    "assault": "happens when played if the enemy has lost health taken damage this turn",
    "retaliate": "happens when this takes damage",
    "banish": "put it into your singularity remove from the game",
    "silence": "remove all its text abilities keywords and bonuses",
}
"""The words that a reminder would have, for headers and verbs."""
# Each replacement is one character, so that offsets still point into the original.
_PLAIN: Final = str.maketrans("\u2018\u2019\u201c\u201d\u2212\u2013\u2014", "''\"\"---")
_WORD: Final = re.compile(
    rf"""(?P<bullet>(?:^|(?<=[\r\n]))[ \t]*[*-](?=[ \t]))
      | (?P<pair>[+-][0-9]+\ ?/\ ?[+-]?[0-9]+ | [0-9]+\ ?/\ ?[+-]?[0-9]+)
      | (?P<number>(?:(?<!\w)[+-])?[0-9]+(?![^\W_]))
      | (?P<tens>(?:{"|".join(_TENS)})[ -](?:{"|".join(NUMBER_WORDS[1:10])})\b)
      | (?P<possessive>(?<=[\w*.!])'s\b | (?<=s)'(?!\w))
      | [^\W_]+(?:'(?!s\b)[^\W_]+)*
      | (?!(?<=\w)-\w)[^\s*_\u200b\ufeff]""",
    re.VERBOSE | re.IGNORECASE,
)


class Gap(IntEnum):
    """The white space before a word."""

    SPACE = 0
    LINE = 1
    PARAGRAPH = 2


class Word(NamedTuple):
    """`shape` stands for any word with such `numbers`: "#", "+#", "#/#" or "+/+"."""

    key: str
    text: str
    start: int
    end: int
    gap: Gap = Gap.SPACE
    shape: str = ""
    numbers: tuple[int, ...] = ()
    quoted: tuple["Word", ...] = ()


def split_words(text: str) -> list[Word]:
    """Every word and mark, with nothing refused: names are cut up this way too."""
    words: list[Word] = []
    position = 0
    for match in _WORD.finditer(text if text.isascii() else text.translate(_PLAIN)):
        words.append(_word(match, _gap(text[position : match.start()])))
        position = match.end()
    return words


@lru_cache
def _gap(space: str) -> Gap:
    return Gap(min(space.count("\n") or space.count("\r"), Gap.PARAGRAPH))


def _word(match: re.Match[str], gap: Gap) -> Word:
    text = match.group()
    key = text.casefold()
    shape = ""
    numbers: tuple[int, ...] = ()
    if match.lastgroup == "bullet":
        key = BULLET
    elif key == "#":
        key = "number-sign"  # As a key, it would pass for the shape of a number.
    elif match.lastgroup == "possessive":
        key = "'s"
    elif match.lastgroup == "pair":
        numbers = tuple(_number(part) for part in text.split("/"))
        shape = "+/+" if "+" in text or "-" in text else "#/#"
    elif match.lastgroup == "number":
        numbers, shape = (_number(text),), "+#" if text[0] in "+-" else "#"
    elif match.lastgroup == "tens" or key in _NUMBERS:
        numbers, shape = (sum(_NUMBERS.get(part, 0) for part in re.split("[ -]", key)),), "#"
        key = str(numbers[0])
    return Word(SYNONYMS.get(key, key), text, match.start(), match.end(), gap, shape, numbers)


def _number(digits: str) -> int:
    # Python will not convert thousands of digits, and any such number is refused anyway.
    return int(digits) if len(digits) < 20 else MAX_NUMBER + 1


def near_words(key: str, words: Iterable[str], slips: int = 1) -> list[str]:
    """The words that this one may be a misspelling of, the closest first."""
    from rapidfuzz import distance, process  # Slow to import, and seldom needed.

    found = process.extract(key, sorted(words), scorer=distance.OSA.distance, score_cutoff=slips)
    return [word for word, _, _ in found]


def read_words(
    text: str, reminders: Mapping[str, str], assume: Callable[[str], None] = lambda _: None
) -> list[Word]:
    """The words that carry meaning. A quoted ability becomes one word.

    `reminders` are by the last word of their keyword. `assume` hears of other brackets after one.
    """
    words = _drop_reminders(split_words(text), reminders, assume)
    return fold_quotes(_fold_following(_fold_alternatives(words)))


def _drop_reminders(
    words: list[Word], reminders: Mapping[str, str], assume: Callable[[str], None]
) -> list[Word]:
    kept: list[Word] = []
    index = 0
    while index < len(words):
        word = words[index]
        before = (w.key for w in reversed(kept) if w.shape not in ("#", "+#") and w.key not in ".:")
        keyword = next(before, "") if word.key == "(" else ""
        if keyword not in reminders:
            kept.append(word)
            index += 1
            continue
        end = next((i for i in range(index, len(words)) if words[i].key == ")"), None)
        if end is None:
            raise Refusal(word, "this bracket is never closed")
        bracketed = words[index + 1 : end]
        if bracketed and not _is_reminder(bracketed, reminders[keyword]):
            assume(f'"({spell(bracketed)})" is taken for a reminder, and does nothing')
        index = end + 1
    return kept


def _is_reminder(bracketed: list[Word], reminder: str) -> bool:
    """It says little that the keyword's own reminder does not."""
    known = {word.key[:4] for word in split_words(f"{reminder} this that unit card your with")}
    said = [word.key[:4] for word in bracketed if len(word.key) > 3]
    return bool(said) and 3 * sum(stem in known for stem in said) >= 2 * len(said) > 2


def _fold_alternatives(words: list[Word]) -> list[Word]:
    """Read "gains one of the following" and its bullets as "gains A or B"."""
    keys = [word.key for word in words]
    for index in range(1, len(words)):
        if (
            keys[index : index + 4] != ["1", "of", "the", "following"]
            or keys[index - 1] in _CHOOSING
        ):
            continue
        start = index + 4
        while start < len(words) and keys[start] in ("keywords", "abilities", "bonuses", ".", ":"):
            start += 1
        if keys[start : start + 1] == [BULLET]:
            end = start + _extent_of_list(words[start:])
            items = [
                word._replace(key="or" if word.key == BULLET else word.key, gap=Gap.SPACE)
                for word in words[start + 1 : end]
                if word.key != "."
            ]
            return [
                *words[:index],
                *items,
                words[end - 1]._replace(key=".", shape=""),
                *words[end:],
            ]
    return words


def _fold_following(words: list[Word]) -> list[Word]:
    """Read "the following abilities" as if what follows stood there in quotes."""
    keys = [word.key for word in words]
    for index in range(len(words) - 4):
        the, following, noun, mark = keys[index : index + 4]
        if (the, following) == ("the", "following") and noun.startswith("abilit") and mark in ".:":
            rest = words[index + 4 :]
            size = _extent_of_list(rest)
            inner = tuple(
                word._replace(key=".") if word.key == BULLET else word
                for word in rest[:size]
                if word.key != QUOTE
            )
            quote = words[index]._replace(key=QUOTE, end=words[index + 2].end, quoted=inner)
            return [*words[:index], quote, words[index + 3]._replace(key="."), *rest[size:]]
    return words


def _extent_of_list(words: list[Word]) -> int:
    if words[0].gap and words[0].key != BULLET:
        return len(words)
    ends = (i for i, word in enumerate(words) if i and word.gap and word.key != BULLET)
    return next((i for i in ends if words[i - 1].key == "."), len(words))


def fold_quotes(words: list[Word]) -> list[Word]:
    folded: list[Word] = []
    opened: int | None = None
    for word in words:
        if word.key != QUOTE or word.quoted:
            folded.append(word)
        elif opened is None:
            opened = len(folded)
            folded.append(word)
        else:
            inner = tuple(folded[opened + 1 :])
            folded[opened:] = [folded[opened]._replace(end=word.end, quoted=inner)]
            opened = None
    if opened is not None:
        raise Refusal(folded[opened], "this quotation mark is never closed")
    return folded


def spell(words: Sequence[Word]) -> str:
    """Words as they were written, with their spacing evened out."""
    text = ""
    for index, word in enumerate(words):
        touches = index == 0 or words[index - 1].end == word.start
        text += word.text if touches else " " + word.text
    return text
