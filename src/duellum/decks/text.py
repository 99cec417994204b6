"""Deck lists as text: reading them as people write them, and writing them plainly."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from duellum.cards.card import CardPool, Deck
from duellum.decks.lines import find_cards, likeliest_reading, unquote
from duellum.decks.listing import DeckList, Item, assemble
from duellum.errors import DeckError
from duellum.suggest import nearest, quoted

MAX_LINES: Final = 2_000
MAX_LINE_LENGTH: Final = 300

_LABEL: Final = re.compile(
    r"(?P<label>name|deck name|deck|plan|paragon)(?: ?[:=,;],? ?|(?<=name) )(?P<value>.+)",
    re.IGNORECASE,
)
_HEADING: Final = re.compile(
    r"(?:paragon|unit|effect|relic|upgrade|creature|melee|ranged|artifact|spell|card|name|other"
    r"|main|deck|list|decklist|maindeck|mainboard|total|about)s?"
)
_SIDEBOARD: Final = re.compile(r"\W*(?:side|maybe) ?(?:board|deck)[\W\d]*", re.IGNORECASE)
_BRACKETED_COUNT: Final = re.compile(r".*\(\d+(?: cards)?\)")


def read_deck_lines(lines: Iterable[tuple[int, str]], pool: CardPool, place: str) -> DeckList:
    """Read numbered lines of text."""
    filled = [(number, " ".join(line.split())) for number, line in lines if line.strip()]
    if len(filled) > MAX_LINES:
        raise DeckError(f"{place}: there are more than the limit of {MAX_LINES:,} lines.")
    reader = _Reader(pool, place)
    for number, line in filled:
        reader.read(number, line)
    listed = reader.finish()
    if not (listed.deck.cards or listed.deck.paragon or listed.problems):
        raise DeckError(f'{place}: found no cards. Write one a line, such as "2 Card Name".')
    return listed


def deck_to_text(deck: Deck, pool: CardPool) -> str:
    """A list that reads back as the same deck."""
    labels = {"Name": deck.name, "Plan": deck.plan, "Paragon": deck.paragon}
    lines = [f"{label}: {value}" for label, value in labels.items() if value]
    if lines:
        lines.append("")
    for name, copies in Counter(deck.cards).items():
        line = f"{copies} {name}"
        is_clear = find_cards(line, pool) == [Item(name, copies)]
        lines.append(line if is_clear else counted_line(name, copies))
    return "\n".join(lines) + "\n"


def counted_line(name: str, count: int | str) -> str:
    """A line whose name cannot be taken for part of its count."""
    escaped = name.replace('"', '""')
    return f'{count} "{escaped}"'


class _Reader:
    def __init__(self, pool: CardPool, place: str) -> None:
        self._pool = pool
        self._place = place
        self._items: list[Item] = []
        self._paragon: Item | None = None
        self._name = self._plan = ""
        self._problems: list[str] = []
        self._in_sideboard = False
        # "Removal (6)" is a heading, unless this list counts its cards in brackets.
        self._maybe_headings: list[Item] = []
        self._counts_in_brackets = False

    def read(self, number: int, line: str) -> None:
        if len(line) > MAX_LINE_LENGTH:
            if not line.startswith(("#", "//")):
                self._refuse(number, f"The line is longer than {MAX_LINE_LENGTH} characters.")
        elif cards := find_cards(line, self._pool):
            self._read_card(number, line, cards)
        elif _SIDEBOARD.fullmatch(line):
            self._in_sideboard = True
        elif line.startswith(("#", "//")):
            return
        elif label := _LABEL.fullmatch(line.replace("**", "").strip(",; ")):
            self._read_label(number, label["label"].casefold(), label["value"])
        elif _is_heading(line):
            self._in_sideboard &= not re.search("main|deck", line.casefold())
        elif not self._in_sideboard:
            self._read_unknown(number, line)

    def finish(self) -> DeckList:
        items = self._items + (self._maybe_headings if self._counts_in_brackets else [])
        listed = assemble(
            items,
            self._pool,
            paragon=self._paragon,
            place=self._place,
            name=self._name,
            plan=self._plan,
        )
        return replace(listed, problems=tuple(self._problems))

    def _read_card(self, number: int, line: str, cards: list[Item]) -> None:
        if self._in_sideboard:
            return
        if len(cards) > 1:
            choices = " or ".join(counted_line(card.name, card.copies) for card in cards)
            self._refuse(number, f"{quoted(line)} has two readings: write {choices}.")
        self._items.append(cards[0]._replace(line=number))
        self._counts_in_brackets |= bool(_BRACKETED_COUNT.fullmatch(line))

    def _read_label(self, number: int, label: str, value: str) -> None:
        if label == "plan":
            self._plan = value
        elif label != "paragon":
            self._name = unquote(value)
        elif not value.isdecimal() or self._pool.find(value):  # "Paragon: 1" is a heading.
            card = self._pool.find(value)
            found = [Item(card.name)] if card else find_cards(value, self._pool)
            item = (found[0] if found else likeliest_reading(value))._replace(line=number)
            if self._paragon or item.copies != 1:
                self._refuse(number, "A deck has only one Paragon.")
            self._paragon = self._paragon or item

    def _read_unknown(self, number: int, line: str) -> None:
        item = likeliest_reading(line)._replace(line=number)
        is_first = not (self._items or self._paragon or self._name)
        is_title = is_first and item.copies == 1 and not line[0].isdecimal()
        is_bracketed = bool(_BRACKETED_COUNT.fullmatch(line))
        if not (is_title or is_bracketed) or nearest(item.name, (c.name for c in self._pool)):
            self._items.append(item)
        elif is_bracketed:
            self._maybe_headings.append(item)
        else:
            self._name = line.strip(",;")

    def _refuse(self, number: int, cause: str) -> None:
        self._problems.append(f"{self._place}, line {number}: {cause}")


def _is_heading(line: str) -> bool:
    words = re.findall(r"[^\W\d_]+", line.casefold())
    if not words:
        return not any(char.isdigit() for char in line)  # A rule, such as "-----".
    is_marked = line.endswith(":") or line.startswith(("[", "==", "--", "**", "```"))
    return is_marked or all(_HEADING.fullmatch(word) for word in words)
