"""A position as one player knows it, their legal moves, and events."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired

from pydantic import WithJsonSchema
from typing_extensions import TypeAliasType, TypedDict

from duellum.records.schema import EVENT_DETAILS, StoredEvent
from duellum.server.protocol.values import MoveKind, Outcome, PileName, Seat


class BoardSpot(TypedDict):
    zone: Literal["board"]
    id: int


class PlayerSpot(TypedDict):
    zone: Literal["player"]
    seat: Seat


class ParagonSpot(TypedDict):
    """A Paragon as it waits to be played, or as the source of its passive's ability."""

    zone: Literal["paragon"]
    seat: Seat


class PileSpot(TypedDict):
    zone: PileName
    seat: Seat
    index: int
    """In that Pile's `cards`."""


Spot = TypeAliasType("Spot", BoardSpot | PlayerSpot | ParagonSpot | PileSpot)


class KnownCard(TypedDict):
    name: str
    cost: NotRequired[int]
    """Only where it is not as printed."""
    revealed: NotRequired[Literal[True]]


class Pile(TypedDict):
    size: int
    cards: list[KnownCard]
    """Those that the receiver knows."""


class Piles(TypedDict):
    hand: Pile
    deck: Pile
    discard: Pile
    bank: Pile
    singularity: Pile


class Piece(TypedDict):
    id: int
    name: str
    type: str
    place: str | None
    """Such as m3 or r1 in rows, and 1 and up along a line. It is null for Relics and Upgrades."""
    host: int | None
    attack: int
    health: int
    max_health: int
    printed: tuple[int, int]
    """Attack and health as printed on this very card."""
    keywords: Sequence[str]
    """Each with its number if it has one, and rules such as "cannot attack"."""
    counters: int
    resting: bool
    silenced: bool
    granted: Sequence[str]


class ParagonState(TypedDict):
    name: str
    cost: int
    waits: bool


class Player(TypedDict):
    health: int
    max_health: int
    energy: int
    max_energy: int
    has_banked: bool
    has_singularity: bool
    paragon: ParagonState | None
    granted: Sequence[str]
    board: list[Piece]
    piles: Piles


class Asker(TypedDict):
    name: str
    id: int | None
    """If it is on the board."""


class Decision(TypedDict):
    seat: Seat
    kind: Literal["mulligan", "block", "target", "card", "place", "option", "may", "salvage"]
    card: Asker | None
    """The card that asks, the attacker, or the Upgrade to be saved."""
    target: Spot | None
    """What is attacked."""
    texts: Sequence[str]
    """The sentence that the answer is for, or one for each option."""


class Position(TypedDict):
    turn: int
    active: Seat
    to_move: Seat
    first_player: Seat
    outcome: Outcome | None
    players: tuple[Player, Player]
    decision: Decision | None


class Offer(TypedDict):
    """A legal move. What it lacks is left out: a block with no source is "do not block"."""

    kind: MoveKind
    source: NotRequired[Spot]
    target: NotRequired[Spot]
    place: NotRequired[str]
    number: NotRequired[int]
    """Of the ability or the option, from 1."""
    text: NotRequired[str]
    """Of an ability."""
    answer: NotRequired[bool]


def _event_schema() -> dict[str, Any]:
    """The details have the types that a record stores them with."""
    stored = StoredEvent.model_json_schema()["properties"]
    kinds = "; ".join(f"{kind}: {', '.join(details)}" for kind, details in EVENT_DETAILS.items())
    details = {
        name: {key: value for key, value in schema.items() if key != "default"}
        for name, schema in stored.items()
        if name != "audience"
    }
    return {
        "type": "object",
        "description": f"More kinds may be added. The details of each are: {kinds}.",
        "properties": details,
        "required": ["kind"],
    }


GameEvent = TypeAliasType("GameEvent", Annotated[dict[str, Any], WithJsonSchema(_event_schema())])
