"""The numbers of a card that may be changed, and the card with other values for them."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Final, NamedTuple

from duellum.cards.card import PrintedCard
from duellum.effects.terms import Kind
from duellum.language import Lexicon, TextError, compile_text
from duellum.sheets.columns import MAX_NUMBER

FIELDS: Final = ("cost", "attack", "health", "text")
Values = tuple[int, ...]
"""One for each of a card's numbers."""

_WORDS: Final = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER: Final = re.compile(
    rf"\b(?P<number>[1-9][0-9]*|{'|'.join(_WORDS)})\b(?:(?P<noun> (?:card|counter))s?\b)?",
    re.IGNORECASE,
)
_REACH: Final = 10


class Number(NamedTuple):
    field: str
    value: int
    choices: range
    match: re.Match[str] | None = None
    """Its place in the text."""


class Draft:
    """A card as its designer wrote it."""

    def __init__(self, card: PrintedCard, lexicon: Lexicon, fields: Collection[str]) -> None:
        self.card = card
        self.numbers = [each for each in _numbers(card) if each.field in fields]
        self.original: Values = tuple(number.value for number in self.numbers)
        self._lexicon = lexicon
        self._versions: dict[Values, PrintedCard | None] = {self.original: card}

    def version(self, values: Values) -> PrintedCard | None:
        """None if its text would be refused, or would only say the same in other words."""
        if values not in self._versions:
            self._versions[values] = self._make(values)
        return self._versions[values]

    def _make(self, values: Values) -> PrintedCard | None:
        cells = {field: getattr(self.card, field) for field in FIELDS}
        # From the end, so that the places in the text stay true.
        for number, value in reversed(list(zip(self.numbers, values, strict=True))):
            if number.match is None:
                cells[number.field] = value
            elif value != number.value:
                start, end = number.match.span()
                text = cells["text"]
                cells["text"] = text[:start] + _spelt(value, number.match) + text[end:]
        card = replace(self.card, **cells)
        if card.text == self.card.text:
            return card
        try:
            meaning = compile_text(card, self._lexicon)
        except TextError:
            return None
        return None if meaning == self.card.meaning else replace(card, meaning=meaning)


def _numbers(card: PrintedCard) -> list[Number]:
    def stat(field: str, least: int) -> Number:
        value = getattr(card, field)
        return Number(field, value, _choices(value, least))

    numbers = []
    if card.health or not card.is_paragon:
        numbers.append(stat("cost", 0))
    if card.health and (card.is_paragon or card.kind is Kind.UNIT):
        numbers.append(stat("attack", min(card.attack, 1)))
    if card.health:
        numbers.append(stat("health", 1))
    for match in _NUMBER.finditer(card.text):
        if (word := match["number"].lower()) in _WORDS:
            # Down to "one", the words around it would have to change too.
            numbers.append(Number("text", _WORDS.index(word) + 2, range(2, len(_WORDS) + 2), match))
        else:
            numbers.append(Number("text", int(word), _choices(int(word), 1), match))
    return numbers


def _choices(value: int, least: int) -> range:
    return range(least, min(value + _REACH, MAX_NUMBER) + 1)


def _spelt(value: int, old: re.Match[str]) -> str:
    """As the designer wrote the old one."""
    word = str(value) if old["number"].isdigit() else _WORDS[value - 2]
    noun = old["noun"] + "s" * (value != 1) if old["noun"] else ""
    return (word.capitalize() if old["number"][0].isupper() else word) + noun
