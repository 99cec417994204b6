"""Events: every change to a game, with who may see it."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Final, final

from mypy_extensions import i64

NEITHER: Final = 2


@final
class Event:
    """Something that happened. `kind` says what, and `details` holds plain values.

    The only secret that an event can hold is `details["card"]`. `audience` is None if all may see
    it, or else the one seat that may, or NEITHER.
    """

    def __init__(self, kind: str, details: dict[str, Any], audience: int | None = None) -> None:
        self.kind: Final = kind
        self.audience: Final = audience
        self._details: Final = details

    @property
    def details(self) -> Mapping[str, Any]:
        return MappingProxyType(self._details)

    def seen_by(self, seat: int | None) -> Event:
        if self.audience is None or self.audience == seat:
            return self
        details = self._details.copy()
        details["card"] = None
        return Event(self.kind, details, self.audience)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Event)
            and self.kind == other.kind
            and self.audience == other.audience
            and self._details == other._details
        )

    def __hash__(self) -> int:
        return hash((self.kind, frozenset(self._details.items())))

    def __reduce__(self) -> tuple[type[Event], tuple[str, dict[str, Any], int | None]]:
        return Event, (self.kind, self._details, self.audience)

    def __repr__(self) -> str:
        return f"Event({self.kind!r}, {self._details!r})"


@final
class Log:
    """A game's events so far. A state that has none skips all the work of making them."""

    def __init__(self, events: list[Event]) -> None:
        self.events = events
        self.shown: dict[int, tuple[object, ...]] = {}  # By uid: the values last reported.
        self._seen: dict[int | None, tuple[Event, ...]] = {}

    def copy(self) -> Log:
        other = Log(self.events.copy())
        other.shown = self.shown.copy()
        other._seen = self._seen.copy()
        return other

    def add(self, kind: str, details: dict[str, Any], audience: int | None = None) -> None:
        self.events.append(Event(kind, details, audience))

    def seen_by(self, seat: int | None) -> tuple[Event, ...]:
        seen = self._seen.get(seat, ())
        start: i64 = len(seen)
        if start < len(self.events):
            seen += tuple([event.seen_by(seat) for event in self.events[start:]])
            self._seen[seat] = seen
        return seen
