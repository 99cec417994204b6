"""The table as events alone show it, with no engine and no rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Final

from duellum.engine.events import Event

PILES: Final = ("hand", "deck", "discard", "bank", "singularity")


@dataclass
class Pile:
    """`public` names the cards that all know, and `secret` those that only this viewer does."""

    size: int = 0
    public: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)

    @property
    def known(self) -> list[str]:
        return self.public + self.secret


@dataclass(frozen=True)
class Piece:
    id: int
    seat: int
    card: str
    type: str
    place: str | None
    host: int | None
    attack: int
    health: int
    max_health: int
    counters: int
    keywords: tuple[str, ...]
    resting: bool
    silenced: bool


@dataclass
class Seat:
    health: int = 0
    energy: int = 0
    max_energy: int = 0
    paragon: str | None = None
    paragon_waits: bool = False
    piles: dict[str, Pile] = field(default_factory=lambda: {name: Pile() for name in PILES})


class Board:
    """Give it a game's events in order, as one viewer saw them. It is exact after each move."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.turn = 0
        self.seats = (Seat(), Seat())
        self._pieces: dict[int, Piece] = {}
        for event in events:
            self.apply(event)

    def pieces(self, seat: int) -> list[Piece]:
        """Those with a place, in its order, and then the rest by age."""
        own = [piece for piece in self._pieces.values() if piece.seat == seat]
        return sorted(own, key=_board_order)

    def apply(self, event: Event) -> None:
        details = event.details
        match event.kind:
            case "start":
                seat = self.seats[details["seat"]]
                seat.paragon = details["paragon"]
                seat.piles["deck"].size = details["deck"]
            case "turn":
                self.turn = details["amount"]
            case "player":
                for name in ("health", "energy", "max_energy", "paragon_waits"):
                    setattr(self.seats[details["seat"]], name, details[name])
            case "piece":
                values = {each.name: details[each.name] for each in fields(Piece)}
                self._pieces[details["id"]] = Piece(**values)
            case "card":
                self._take(details)
                self._put(details, event.audience)
            case "reveal":
                self._reveal(details)

    def _take(self, details: Mapping[str, Any]) -> None:
        zone = details["from_zone"]
        if zone == "board":
            self._pieces.pop(details["id"], None)
        elif pile := self.seats[details["from_seat"]].piles.get(zone):
            pile.size -= 1
            # A secret copy may leave a hand while a revealed namesake stays behind.
            is_secret = zone in ("hand", "bank") and not details["was_revealed"]
            _remove(pile.secret if is_secret else pile.public, details["card"])

    def _put(self, details: Mapping[str, Any], audience: int | None) -> None:
        if pile := self.seats[details["to_seat"]].piles.get(details["to_zone"]):
            pile.size += 1
            if details["card"] and details["to_zone"] != "deck":
                (pile.public if audience is None else pile.secret).append(details["card"])

    def _reveal(self, details: Mapping[str, Any]) -> None:
        if details["card"] and (pile := self.seats[details["seat"]].piles.get(details["zone"])):
            _remove(pile.secret, details["card"])
            pile.public.append(details["card"])


def _remove(names: list[str], name: str) -> None:
    if name in names:
        names.remove(name)


def _board_order(piece: Piece) -> tuple[bool, str, str, int]:
    """Places are a number, perhaps after the letter of a row."""
    place = piece.place or ""
    row = place.rstrip("0123456789")
    return not place, row, place.removeprefix(row).zfill(4), piece.id or 0
