"""Moves in plain words, for a player who has never seen the notation."""

from collections.abc import Sequence
from typing import Final

from duellum.notation.syntax import SEATS, Mention, NotationError, parse_phrase

_WHOLE: Final = {
    "end": "end the turn",
    "keep": "finish the mulligan",
    "timeout": "let the clock run out",
    "block none": "not block",
    "choose yes": "accept",
    "choose no": "decline",
}
_ROWS: Final = {"m": "melee", "r": "ranged"}
_VERBS: Final = {"bank": "Bank", "block": "block with", "choose": "pick"}


def in_words(move: str, players: Sequence[str]) -> str:
    """A phrase that can follow "chose to" or "would"."""
    if move in _WHOLE:
        return _WHOLE[move]
    try:
        phrase = parse_phrase(move)
    except NotationError:
        return move
    card, target = _name(phrase.card, players), _name(phrase.target, players)
    if phrase.verb == "concede":
        return "concede"
    if phrase.verb == "attack":
        return f"attack {target} with {card}"
    verb, number = _VERBS.get(phrase.verb, phrase.verb), phrase.number
    if phrase.verb == "choose":
        return f"{verb} {target or _numbered('option', number)}"
    detail = f"({_numbered('ability' if phrase.verb == 'use' else 'place', number)})"
    return " ".join(filter(None, (verb, card, number and detail, target and f"on {target}")))


def line_in_words(line: Sequence[str], players: Sequence[str]) -> str:
    """With no line, the player was not to move, and can only have conceded."""
    *rest, last = [in_words(move, players) for move in line] or ["play on"]
    return f"{', '.join(rest)}, then {last}" if rest else last


def _numbered(kind: str, number: str) -> str:
    row = _ROWS.get(number[:1])
    return f"{row} slot {number[1:]}" if row else f"{kind} {number}"


def _name(mention: Mention | None, players: Sequence[str]) -> str:
    if mention is None:
        return ""
    if mention.word:
        return players[SEATS[mention.word]] if mention.word in SEATS else mention.word
    name = mention.name if mention.nth == 1 else f"{mention.name} #{mention.nth}"
    return name if mention.seat is None else f"{players[mention.seat]}'s {name}"
