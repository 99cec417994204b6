"""The syntax of move notation: text to a phrase, with no game in sight."""

import re
from dataclasses import dataclass
from typing import Final

from duellum.engine.codes import BANK, BOARD, DECK, DISCARD, HAND, SINGULARITY
from duellum.errors import IllegalMove
from duellum.suggest import did_you_mean, quoted

LONGEST_MOVE: Final = 500
SEATS: Final = {"p1": 0, "p2": 1}
ZONES: Final = {
    "board": BOARD,
    "field": BOARD,
    "hand": HAND,
    "deck": DECK,
    "waste": DISCARD,
    "discard": DISCARD,
    "bank": BANK,
    "singularity": SINGULARITY,
}
FORMS: Final = {
    "play": "play NAME [at PLACE] [> TARGET]",
    "attack": "attack NAME > TARGET",
    "use": "use NAME [ability N] [> TARGET]",
    "bank": "bank NAME",
    "block": "block NAME, or block none",
    "choose": "choose a card, a player, a slot, an option's number, yes or no",
    "redraw": "redraw NAME",
    "keep": "keep",
    "end": "end",
    "concede": "concede [PLAYER]",
    "timeout": "timeout",
}
_WORDS: Final = frozenset({*SEATS, "none", "yes", "no"})
_PLACE: Final = r"[mr]?[0-9]{1,4}"
_MENTION: Final = (
    rf"(?:(?:{'|'.join([*SEATS, *ZONES])}) ?: ?){{0,2}}"
    r'(?:"(?:[^"]|"")+"|[^">]+?)(?: ?#[0-9]{1,4})?'
)
_TARGET: Final = rf" ?> ?(?P<target>{_MENTION})"
_ARGUMENTS: Final = {
    "play": rf"(?P<card>{_MENTION})(?: at (?P<number>{_PLACE}))?(?:{_TARGET})?",
    "attack": rf"(?P<card>{_MENTION}){_TARGET}",
    "use": rf"(?P<card>{_MENTION})(?: ability (?P<number>[0-9]{{1,4}}))?(?:{_TARGET})?",
    "bank": rf"(?P<card>{_MENTION})",
    "block": rf"(?P<card>{_MENTION})",
    "redraw": rf"(?P<card>{_MENTION})",
    "choose": rf"(?P<number>{_PLACE})|(?P<target>{_MENTION})",
    "concede": "(?P<target>p1|p2)?",
}


class NotationError(IllegalMove):
    """Text that is not a move in any position."""


@dataclass(frozen=True)
class Mention:
    """A card's name, with whatever narrows it down; or else a `word` of the notation."""

    name: str = ""
    word: str = ""
    seat: int | None = None
    zone: int | None = None
    nth: int = 1


@dataclass(frozen=True)
class Phrase:
    verb: str
    card: Mention | None = None
    number: str = ""
    target: Mention | None = None


def parse_phrase(text: str) -> Phrase:
    if len(text) > LONGEST_MOVE:
        raise NotationError(f"A move has at most {LONGEST_MOVE} characters")
    verb, _, rest = " ".join(text.split()).partition(" ")
    verb = verb.lower()
    if verb not in FORMS:
        hint = did_you_mean(verb, FORMS) or f" A move starts with {', '.join(FORMS)}."
        raise NotationError(f"{quoted(text)} is not a move.{hint}")
    if '"' not in rest:
        rest = re.sub("[\u201c\u201d]", '"', rest)
    found = re.fullmatch(_ARGUMENTS.get(verb, ""), rest, re.IGNORECASE)
    if found is None:
        raise NotationError(f"{quoted(text)} is not a move. Write: {FORMS[verb]}")
    parts = found.groupdict()
    number = (parts.get("number") or "").lower()
    return Phrase(verb, _mention(parts.get("card")), number, _mention(parts.get("target")))


def _mention(text: str | None) -> Mention | None:
    if text is None:
        return None
    if text.lower() in _WORDS:
        return Mention(word=text.lower())
    seat = zone = None
    while (prefix := re.match(r"(\w+) ?: ?(?=.)", text)) is not None:
        word = prefix[1].lower()
        if word not in SEATS and word not in ZONES:
            break
        seat, zone = SEATS.get(word, seat), ZONES.get(word, zone)
        text = text[prefix.end() :]
    nth = 1
    if (suffix := re.search(r" ?#([0-9]{1,4})$", text)) is not None:
        text, nth = text[: suffix.start()], int(suffix[1])
    name = text[1:-1].replace('""', '"') if text.startswith('"') else text
    return Mention(name, "", seat, zone, nth)


def write_name(name: str) -> str:
    """The name, in quotes if it could be taken for anything else."""
    puzzling = rf'[">#:\u201c\u201d]| at | ability |^{_PLACE}$| (at|ability)$'
    if name.lower() in _WORDS or re.search(puzzling, name, re.IGNORECASE):
        return '"' + name.replace('"', '""') + '"'
    return name
