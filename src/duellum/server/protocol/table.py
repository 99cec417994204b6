"""What the server says on a table's WebSocket."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from duellum.narration.forfeits import Forfeit
from duellum.server.protocol.description import GameDescription
from duellum.server.protocol.position import GameEvent, Offer, Position
from duellum.server.protocol.values import HouseValue, Seat


class PlayerInfo(TypedDict):
    name: str
    bot: bool
    connected: bool
    expected: NotRequired[bool]
    """They have yet to come to the table, and no clock runs until they have."""


class RematchInfo(TypedDict):
    wanted_by: Sequence[Seat]
    next: str | None
    """Once it is agreed, the page to go to."""


class TableInfo(TypedDict):
    rules: str
    house: Mapping[str, HouseValue]
    card_set: str
    """The address of its CardSet."""
    custom: NotRequired[bool]
    """Its maker has brought custom cards."""
    called_off: NotRequired[bool]
    """The game grew too large for the server, so the maker has lost."""
    forfeit: NotRequired[Forfeit | None]
    """Why the server conceded for the loser, if it did."""
    seat: Seat | None
    """Null for a spectator."""
    players: tuple[PlayerInfo, PlayerInfo | None]
    invitation: str | None
    """A code for a link. Only players get it, and only while the seat is free."""
    watch: str | None
    """A code for spectators' links. Only players get it."""
    watchers: int
    can_take_back: bool
    can_hint: bool
    rematch: RematchInfo


class Clock(TypedDict):
    seat: Seat | None
    """Whose time is running. Null in the mulligan, when it runs for both."""
    seconds_left: float
    """As the message left the server."""
    seconds: int
    strikes: tuple[int, int]
    """Turns lost to the clock in a row, by seat. Three concede."""


class MulliganInfo(TypedDict):
    waiting: bool
    """The receiver's answer is awaited."""
    most: int
    """How many cards may be swapped."""
    redraw: Sequence[int]


class LogMark(TypedDict):
    """A sentence begins a turn, a move, what happens as a turn ends, the result or a note."""

    kind: Literal["turn", "move", "ending", "result", "note"]
    seat: Seat | None
    """Whose turn or move it is, or the winner."""


class State(TypedDict):
    """Sent whenever anything in it changes, and only once the change is stored."""

    type: Literal["state"]
    number: int
    """Goes up whenever the position changes, by a take-back too."""
    table: TableInfo
    description: NotRequired[GameDescription]
    """With the table's house rules. It comes with `fresh`, and until the game has started."""
    position: Position | None
    """Null until both seats are taken."""
    moves: list[Offer]
    """Empty unless the receiver is to move, and during the mulligan."""
    mulligan: MulliganInfo | None
    no_blocks: NotRequired[bool]
    """The receiver has said not to block for the rest of this turn."""
    clock: Clock | None
    events: list[GameEvent]
    """What has happened since the last State. Empty with `fresh`."""
    log: list[str]
    """Those events in sentences. With `fresh`, the whole game's."""
    log_marks: NotRequired[list[LogMark | None]]
    """One for each sentence. It is null for what follows from the sentence before."""
    taken_back: NotRequired[str]
    """The move that has just been taken back, as a phrase such as "end the turn"."""
    fresh: bool
    """Nothing that the client has shown still holds: after connecting, or a take-back."""


class Refused(TypedDict):
    type: Literal["refused"]
    reason: str
    rule: NotRequired[str]
    """The keyword or the topic of the rule that forbids it, as the page of rules knows it."""


class Hint(TypedDict):
    type: Literal["hint"]
    number: int
    index: int | None
    """In `moves`. During the mulligan it is null, and `redraw` is set."""
    redraw: list[int] | None
    words: str
    """The move as a phrase, such as "attack Bo with Ogre"."""
    why: str
    """A sentence, or nothing."""
    pieces: Sequence[int]
    """The ids of the cards on the board that `why` speaks of."""


class Fate(TypedDict):
    health: int
    dies: bool


class Preview(TypedDict):
    """An attack that is not blocked, or an answer to one, by what the receiver can see."""

    index: int
    """In `moves`."""
    attacker: Fate
    target: Fate
    """With a block, the blocker."""
    can_be_blocked: bool


class Previews(TypedDict):
    type: Literal["preview"]
    number: int
    attacker: int
    results: list[Preview]


class Closed(TypedDict):
    """The server will now close the socket. Trying again helps only with `retry`."""

    type: Literal["closed"]
    reason: str
    retry: bool


class Pong(TypedDict):
    type: Literal["pong"]


NoticeKind = TypeAliasType("NoticeKind", Literal["joined", "move", "rematch", "asked"])


class Notice(TypedDict):
    kind: NoticeKind
    """A guest has joined; the receiver is awaited; the opponent wants a rematch, or was asked."""
    table: str
    rules: str
    opponent: str
    turn: int


class Notices(TypedDict):
    """All that hold now. Only a socket that began with Listen gets them."""

    type: Literal["notices"]
    notices: list[Notice]


ServerMessage = TypeAliasType(
    "ServerMessage", State | Refused | Hint | Previews | Closed | Pong | Notices
)
