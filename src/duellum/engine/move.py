"""Moves as values. They name cards by where the mover sees them, never by identity."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from duellum.engine.codes import NOWHERE, SEAT, ZONE_NAMES

NO_SPOT: Final = -1


class Verb(Enum):
    END = "end"
    PLAY = "play"
    ATTACK = "attack"
    USE = "use"
    BANK = "bank"
    BLOCK = "block"
    REDRAW = "redraw"
    KEEP = "keep"
    PICK = "pick"
    PICK_PLACE = "place"
    PICK_OPTION = "option"
    ACCEPT = "yes"
    DECLINE = "no"
    CONCEDE = "concede"
    TIMEOUT = "timeout"


_CHOICES: Final = (Verb.PICK, Verb.PICK_PLACE, Verb.PICK_OPTION, Verb.ACCEPT, Verb.DECLINE)


def spot(seat: i64, zone: i64, index: i64) -> i64:
    """Pack a place in `listing`. A player is in SEAT, and a Paragon not yet played in NOWHERE."""
    return (index << 4) | (zone << 1) | seat


def spot_seat(packed: i64) -> i64:
    return packed & 1


def spot_zone(packed: i64) -> i64:
    return (packed >> 1) & 7


def spot_index(packed: i64) -> i64:
    return packed >> 4


@final
class Move:
    """A verb, with the spots of its card and its target, and a place, ability or option number.

    Each move is made once and kept by the shorter move that it extends, so that listing the
    legal moves allocates nothing: `PLAY.of(card).at(place).toward(target)`.
    """

    def __init__(self, verb: Verb, code: i64, source: i64, number: i64, target: i64) -> None:
        self.verb: Final = verb
        self.source: Final = source
        self.number: Final = number
        self.target: Final = target
        self._code: Final = code
        self._by_source: Final[list[Move | None]] = []
        self._by_number: Final[list[Move | None]] = []
        self._by_target: Final[list[Move | None]] = []

    @property
    def kind(self) -> str:
        """The first word of the move's notation."""
        return "choose" if self.verb in _CHOICES else str(self.verb.value)

    def of(self, source: i64) -> Move:
        if source < len(self._by_source) and (known := self._by_source[source]) is not None:
            return known
        made = Move(self.verb, self._code, source, self.number, self.target)
        return _keep(self._by_source, source, made)

    def at(self, number: i64) -> Move:
        if number < len(self._by_number) and (known := self._by_number[number]) is not None:
            return known
        made = Move(self.verb, self._code, self.source, number, self.target)
        return _keep(self._by_number, number, made) if number else self

    def toward(self, target: i64) -> Move:
        if target < len(self._by_target) and (known := self._by_target[target]) is not None:
            return known
        made = Move(self.verb, self._code, self.source, self.number, target)
        return _keep(self._by_target, target, made)

    def equals(self, other: Move) -> bool:
        return (
            self.verb is other.verb
            and self.source == other.source
            and self.number == other.number
            and self.target == other.target
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.equals(other)

    def __hash__(self) -> int:
        return self._code ^ (self.number << 4) ^ (self.source << 12) ^ (self.target << 28)

    def __reduce__(self) -> tuple[Callable[[str, int, int, int], Move], tuple[str, int, int, int]]:
        return move_from, (self.verb.value, self.source, self.number, self.target)

    def __repr__(self) -> str:
        words = [str(self.verb.value)]
        if self.source != NO_SPOT:
            words.append(_spot_text(self.source))
        if self.number:
            words.append(f"#{self.number}")
        if self.target != NO_SPOT:
            words.append(f"to {_spot_text(self.target)}")
        return f"<Move {' '.join(words)}>"


def _spot_text(packed: i64) -> str:
    player = f"p{spot_seat(packed) + 1}"
    zone = spot_zone(packed)
    if zone == SEAT:
        return player
    if zone == NOWHERE:
        return f"{player}.paragon"
    return f"{player}.{ZONE_NAMES[zone]}[{spot_index(packed)}]"


def _keep(known: list[Move | None], index: i64, move: Move) -> Move:
    while len(known) <= index:
        known.append(None)
    known[index] = move
    return move


_BARE: Final = {verb: Move(verb, code, NO_SPOT, 0, NO_SPOT) for code, verb in enumerate(Verb)}

END: Final = _BARE[Verb.END]
PLAY: Final = _BARE[Verb.PLAY]
ATTACK: Final = _BARE[Verb.ATTACK]
USE: Final = _BARE[Verb.USE]
BANK_CARD: Final = _BARE[Verb.BANK]
BLOCK: Final = _BARE[Verb.BLOCK]
REDRAW: Final = _BARE[Verb.REDRAW]
KEEP: Final = _BARE[Verb.KEEP]
PICK: Final = _BARE[Verb.PICK]
PICK_PLACE: Final = _BARE[Verb.PICK_PLACE]
PICK_OPTION: Final = _BARE[Verb.PICK_OPTION]
ACCEPT: Final = _BARE[Verb.ACCEPT]
DECLINE: Final = _BARE[Verb.DECLINE]
CONCEDE: Final = _BARE[Verb.CONCEDE]  # Its target is the player who concedes.
TIMEOUT: Final = _BARE[Verb.TIMEOUT]


def move_from(verb: str, source: int, number: int, target: int) -> Move:
    move = _BARE[Verb(verb)]
    if source != NO_SPOT:
        move = move.of(source)
    move = move.at(number)
    return move if target == NO_SPOT else move.toward(target)
