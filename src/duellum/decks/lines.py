"""The ways in which one line of a deck list gives a card and its count."""

import re
from collections.abc import Iterator
from typing import Final

from duellum.cards.card import CardPool
from duellum.decks.listing import Item

_COUNT: Final = r'"?(?P<count>\d{1,9})(?:\.0+|,0{1,2})?"?'
_TIMES: Final = "[x\u00d7*]"
_GAP: Final = "[,;|:=\u2013\u2014-]"
# The most explicit come first: a name that the pool lacks is reported as the first one reads it.
_FORMS: Final = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT} ?{_TIMES} (?P<name>.+)",
        rf"(?P<name>.+?),? {_TIMES} ?{_COUNT}",
        rf"{_COUNT} ?{_GAP} ?(?P<name>.+)",
        rf"{_COUNT} (?P<name>.+)",
        rf"{_COUNT}{_TIMES}(?P<name>.+)",
        rf"{_TIMES}{_COUNT} (?P<name>.+)",
        rf"(?P<name>.+?) ?[(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]]",
        rf"(?P<name>.+?) ?{_GAP} ?{_COUNT}",
        rf"(?P<name>.+?) {_COUNT}{_TIMES}?",
        rf"(?P<name>.+?)[\u00d7*]{_COUNT}",
    )
)
_BULLET: Final = re.compile(r"^(?:[-*+>\u2022\u00b7\u2013\u2014]|\d{1,3}[.)]) ")
_COMMENT: Final = re.compile(r" (?:#\D|//).*")
_EMPHASIS: Final = re.compile(r"\*\*|__|`")
_PRINTING: Final = re.compile(r" [(\[][A-Z0-9]{2,6}[)\]] #?\d{1,4}[a-z]?(?: \*[A-Z]\*)?$")
_REMARK: Final = re.compile(r" [(\[][^\d()\[\]]+[)\]]$")


def find_cards(line: str, pool: CardPool) -> list[Item]:
    """The readings of a line that name a card. More than one means that the line is ambiguous.

    The pool decides, because a name may itself hold digits, commas, brackets or an x.
    """
    for form in _plainer_forms(line):
        found = {
            Item(card.name, item.copies): None
            for item in readings(form)
            if (card := pool.find(item.name) or pool.find(unquote(item.name)))
        }
        if found:
            return list(found)
    return []


def likeliest_reading(line: str) -> Item:
    """What a line that names no known card seems to say."""
    *_, plainest = _plainer_forms(line)
    item = next(readings(plainest))
    return item._replace(name=unquote(item.name))


def readings(line: str) -> Iterator[Item]:
    for form in _FORMS:
        if match := form.fullmatch(line):
            yield Item(match["name"], int(match["count"]))
    yield Item(line)


def unquote(name: str) -> str:
    if len(name) > 2 and name[0] in '"\u201c' and name[-1] in '"\u201d':
        return name[1:-1].replace('""', '"')
    return name


def _plainer_forms(line: str) -> Iterator[str]:
    """The line, with more and more of what may be decoration taken off."""
    yield line
    line = line.strip(",;| ")
    yield line
    for decoration in (_BULLET, _EMPHASIS, _COMMENT, _PRINTING, _REMARK):
        line, removed = decoration.subn("", line)
        if removed:
            yield line
