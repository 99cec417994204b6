"""Games that a host ended for a player.

The engine knows only concessions, so a record says in its notes when one was not chosen.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, Final

from duellum.engine.events import Event

NOTE: Final = "forfeit"


class Forfeit(StrEnum):
    CLOCK = "clock"
    """Three turns in a row were lost to the clock."""
    SIZE = "size"
    """The game grew too large for the server."""


def forfeit_in(notes: Mapping[str, Any]) -> Forfeit | None:
    return next((each for each in Forfeit if notes.get(NOTE) == each), None)


def describe_forfeit(forfeit: Forfeit) -> str:
    """In place of the move's phrase, "concede"."""
    if forfeit is Forfeit.CLOCK:
        return "let the clock run out for the third turn in a row"
    return "give up a game that had grown too large for the server"


def with_forfeit(events: Sequence[Event], forfeit: Forfeit | None) -> Sequence[Event]:
    """The events as they are to be told: a concession gives the forfeit as its reason."""
    if forfeit and events and events[-1].details.get("reason") == "concession":
        return [*events[:-1], Event("end", {**events[-1].details, "reason": forfeit})]
    return events
