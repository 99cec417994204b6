"""What a client may say: the bodies of its requests, and its messages on a table's WebSocket."""

from typing import Annotated, Final, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from typing_extensions import TypeAliasType

from duellum.decks.text import MAX_LINE_LENGTH
from duellum.errors import DuellumError
from duellum.files.validation import problems_in
from duellum.server.protocol.values import HouseValue, MoveKind
from duellum.server.settings import Limits
from duellum.sheets.columns import MAX_CELL_LENGTH

T = TypeVar("T")

CODE_PATTERN: Final = "[A-Za-z0-9_-]{1,100}"
LONGEST_DRAFT_CELL: Final = 2 * MAX_CELL_LENGTH
"""A draft may be over a cell's limit, so that it can be saved before it is shortened."""

Code = Annotated[str, Field(pattern=f"^{CODE_PATTERN}$")]
Answer = TypeAliasType("Answer", int | list[int])
"""An index among the legal moves or, in the mulligan, the indices of the cards to swap."""

_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Seat = Annotated[int, Field(ge=0, le=1)]
_CardName = Annotated[str, Field(pattern=r"\S", max_length=MAX_LINE_LENGTH)]
_Cell = Annotated[str, Field(max_length=LONGEST_DRAFT_CELL)]


class Said(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, use_attribute_docstrings=True)

    @classmethod
    def most_bytes(cls, limits: Limits) -> int:
        return limits.body_bytes


class Naming(Said):
    name: str | None = None


class Enrolling(Naming):
    token: Annotated[Code, Field(min_length=32)] | None = None
    """One that another database gave out at this address. The new profile has it too."""


class BotChoice(Said):
    level: str
    deck: str


class NewTable(Said):
    rules: str
    deck: str
    """A starter deck's name, or `saved:ID` for one of the caller's own."""
    bot: BotChoice | None = None
    """Without it, the table waits for a friend."""
    clock: _Count | None = None
    """Seconds a turn; 0 is no clock. Default: `default_clock` with a friend, and 0 with a bot."""
    house: dict[str, HouseValue] = {}


class Joining(Said):
    deck: str


class PlayOn(Said):
    moves: _Count
    seat: _Seat
    level: str


class Changes(Said):
    """What is left out stays as it is."""

    name: str | None = None
    plan: str | None = None
    paragon: _CardName | None = None
    """Null removes it."""
    cards: dict[_CardName, Annotated[int, Field(ge=0)]] = {}
    """The new count of each card that changes."""

    @classmethod
    def most_bytes(cls, limits: Limits) -> int:
        return limits.deck_bytes


class NewDeck(Changes):
    rules: str


class DeckAround(Said):
    rules: str
    card: str


class NewTrial(Said):
    bot: str = "quick"
    games: int = 100
    """Against each starter."""


class NewDeckSearch(Said):
    games: int = 1000
    """In all."""


class Saving(Said):
    cells: dict[str, _Cell]
    seen: dict[str, _Cell] | None = None
    """The card as its editor last had it from the server."""

    @classmethod
    def most_bytes(cls, limits: Limits) -> int:
        return 2 * limits.card_bytes


class Question(Said):
    id: str = ""
    cells: dict[str, _Cell] | None
    """Null asks what deleting the card would do."""
    before: _Cell | None = None
    """The text as far as the caret."""

    @classmethod
    def most_bytes(cls, limits: Limits) -> int:
        return limits.card_bytes


class Sit(Said):
    """A first message. The answer is a State with `fresh`, or else Closed."""

    type: Literal["sit"]
    table: Code
    token: Code
    looking: bool = True
    """With false, the player comes to the table only with a message such as `arrive`."""


class Listen(Said):
    """A first message, for a socket that is only sent the profile's Notices."""

    type: Literal["listen"]
    token: Code


class Watch(Said):
    """A spectator's first message."""

    type: Literal["watch"]
    code: Code


class Bare(Said):
    type: Literal["concede", "rematch", "ping", "arrive", "cancel"]


class Mulligan(Said):
    """Both players may answer at once, and only a first answer counts."""

    type: Literal["mulligan"]
    redraw: list[_Count]
    """Indices in the hand."""


class Numbered(Said):
    """`no_blocks` holds for the rest of the turn. The other two are for games against a bot."""

    type: Literal["no_blocks", "take_back", "hint"]
    number: _Count


class MakeMove(Said):
    """Make `moves[index]` of the State with this number. A stale or repeated one is ignored."""

    type: Literal["move"]
    number: _Count
    index: _Count


class AskPreview(Said):
    """What would each attack by this card do, or each answer to the attack that it has made?"""

    type: Literal["preview"]
    number: _Count
    attacker: _Count


class NamedSpot(Said):
    zone: Literal["board", "player", "paragon", "hand", "deck", "discard", "bank", "singularity"]
    id: _Count = 0
    seat: _Seat = 0
    index: _Count = 0


class Why(Said):
    """Why is this not allowed? The answer is Refused."""

    type: Literal["why"]
    number: _Count
    kind: MoveKind
    source: NamedSpot | None = None
    target: NamedSpot | None = None
    place: str | None = None


class Turn(Said):
    """A step of a lesson."""

    moves: list[Answer] = []
    """All that have been accepted so far."""
    move: Answer | None = None
    question: Annotated[AskPreview | Why, Field(discriminator="type")] | None = None


Message = Sit | Watch | Listen | Bare | Mulligan | Numbered | MakeMove | AskPreview | Why
ClientMessage = TypeAliasType("ClientMessage", Annotated[Message, Field(discriminator="type")])

MESSAGE: Final[TypeAdapter[Message]] = TypeAdapter(ClientMessage)


def read(form: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return form.validate_json(text)
    except ValidationError as error:
        problem = next(iter(problems_in(error)))
        raise DuellumError(f"That message cannot be read: {problem}") from None
