"""Finished games, opened records and their replays."""

from collections.abc import Mapping
from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from duellum.narration.forfeits import Forfeit
from duellum.server.protocol.description import GameDescription
from duellum.server.protocol.lobby import CardSet
from duellum.server.protocol.position import GameEvent, Position
from duellum.server.protocol.values import HouseValue, Outcome, Seat

Viewpoint = TypeAliasType("Viewpoint", Literal["p1", "p2", "all"])


class _Listed(TypedDict):
    id: str
    rules: str
    turns: int
    date: str


class FinishedGame(_Listed):
    seat: Seat
    opponent: str
    deck: str
    played_on: bool
    """It began in the middle of another game."""
    outcome: Outcome
    forfeit: Forfeit | None
    """Why the server conceded for the loser, if it did."""


class Tally(TypedDict):
    """A profile's results against one bot, in one game."""

    rules: str
    bot: str
    wins: int
    losses: int
    draws: int


class Winner(TypedDict):
    winner: Seat | None


class OpenedRecord(_Listed):
    players: tuple[str, str]
    outcome: Winner | None
    digest: str


class History(TypedDict):
    games: list[FinishedGame]
    total: int
    page_size: int
    records: list[OpenedRecord]
    most_records: int
    most_bytes: int


class Frame(TypedDict):
    """The opening, or one move."""

    position: Position
    events: list[GameEvent]
    log: list[str]
    replays: bool
    """False where today's rules no longer reach it, so that it is drawn from events alone."""
    names: NotRequired[tuple[str, str]]
    """Who played then. In a game that was played on from a record, they change."""


class Replay(TypedDict):
    rules: str
    house: Mapping[str, HouseValue]
    description: GameDescription
    """With the house rules that it was played under."""
    names: tuple[str, str]
    problem: str | None
    """Why the moves no longer replay."""
    frames: list[Frame]


class Deeds(TypedDict):
    """What all copies of a card did for one player."""

    card: str
    damage: int
    kills: int
    healing: int


class Summary(TypedDict):
    chances: list[float | None]
    """The first seat's, as each turn ends and at the end. Null where it no longer replays."""
    cards: tuple[list[Deeds], list[Deeds]]
    """By seat: those that did most, the best first."""


class ReplayResponse(TypedDict):
    card_set: CardSet
    replay: Replay
