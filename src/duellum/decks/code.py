"""Deck codes: a whole deck as one word, to paste into a chat.

Version 1 is "DUEL1-" and then, in base 62, a zlib stream, whose own checksum guards the code. It
holds UTF-8 lines: the game, the deck's name, the Paragon, and for each count a line of that
count and its cards, separated by tabs. Cards go by name, so a code outlives changes to the pool.
"""

import re
import string
import zlib
from collections import Counter, defaultdict
from typing import Final, NamedTuple

from duellum.cards.card import Deck
from duellum.decks.listing import MAX_CARDS
from duellum.errors import DeckError

MAX_CODE_LENGTH: Final = 20_000

_VERSION: Final = 1
_MAX_UNPACKED_BYTES: Final = 2**17
# Letters and digits only: chats read "_", "*" and the like as formatting.
_DIGITS: Final = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CODE: Final = re.compile(r"[\s`\"'<]*DUEL(?P<version>\d{1,3})-(?P<body>[^./\\]*+)\.?\s*")
_CODE_AMONG_WORDS: Final = re.compile(r"\bDUEL\d{1,3}-[0-9A-Za-z]{20,}")
_PUBLISHERS_CODE: Final = re.compile(
    r"(?:(?:\dX)?CB-\d+\s*+,?\s*+){2,}+|(?-i:AAE[A-Za-z0-9+/]{20,}={0,2})", re.IGNORECASE
)
_WRAPPING: Final = re.compile(r"[\s`\"'>]")


class CodedDeck(NamedTuple):
    rules: str
    deck: Deck


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def find_code(text: str, place: str) -> str | None:
    """The code that a text is, or holds among other words. Raises DeckError for a publisher's."""
    if _PUBLISHERS_CODE.fullmatch(text.strip()):
        raise DeckError(
            f"{place}: this is the publisher's own deck code, whose card numbers Duellum does not "
            'have. List the cards by name, such as "2 Card Name".'
        )
    if is_code(text):
        return text
    # A list may carry its code in a comment.
    lines = (line for line in text.splitlines() if not line.lstrip().startswith(("#", "//")))
    codes = set(_CODE_AMONG_WORDS.findall("\n".join(lines)))
    if len(codes) > 1:
        raise DeckError(f"{place}: there is more than one deck code. Keep one.")
    return codes.pop() if codes else None


def deck_to_code(deck: Deck, rules: str) -> str:
    by_count = defaultdict(list)
    for name, copies in Counter(deck.cards).items():
        by_count[copies].append(name)
    lines = [rules, " ".join(deck.name.split()), deck.paragon or ""]
    lines += ["\t".join([str(copies), *sorted(by_count[copies])]) for copies in sorted(by_count)]
    packed = zlib.compress("\n".join(lines).encode(errors="replace"), level=9)
    number = int.from_bytes(packed)
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return f"DUEL{_VERSION}-{''.join(reversed(digits))}"


def deck_from_code(code: str) -> CodedDeck:
    """Read a code, even one that a chat has wrapped over lines or put in quotes."""
    match = _CODE.fullmatch(code)
    if match is None:
        raise DeckError(f'A deck code starts with "DUEL{_VERSION}-".')
    if int(match["version"]) != _VERSION:
        raise DeckError(
            f"This deck code is of version {match['version']}, and this Duellum reads version "
            f"{_VERSION}. Upgrade Duellum."
        )
    try:
        return _parse(_unpack(_WRAPPING.sub("", match["body"])))
    except (ValueError, zlib.error):
        raise DeckError("The deck code is damaged or cut short. Copy all of it again.") from None


def _unpack(digits: str) -> str:
    if len(digits) > MAX_CODE_LENGTH:
        raise ValueError("too long")
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    stream = zlib.decompressobj()
    data = stream.decompress(number.to_bytes((number.bit_length() + 7) // 8), _MAX_UNPACKED_BYTES)
    if not stream.eof or stream.unused_data:
        raise ValueError("not one whole stream")
    return data.decode()


def _parse(text: str) -> CodedDeck:
    rules, name, paragon, *groups = text.split("\n")
    cards: list[str] = []
    for group in groups:
        count, *names = group.split("\t")
        if not 0 < int(count) * len(names) <= MAX_CARDS - len(cards):
            raise ValueError("an impossible count")
        cards += [card for card in names for _ in range(int(count))]
    return CodedDeck(rules, Deck(tuple(cards), paragon or None, name))
