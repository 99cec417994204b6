"""What a client may say. web/src/protocol.ts is the other end."""

from typing import Annotated, Final, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from duellum.errors import DuellumError
from duellum.files.validation import problems_in

T = TypeVar("T")

CODE_PATTERN: Final = "[A-Za-z0-9_-]{1,100}"

Code = Annotated[str, Field(pattern=f"^{CODE_PATTERN}$")]
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Seat = Annotated[int, Field(ge=0, le=1)]


class _Said(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Naming(_Said):
    name: str | None = None


class BotChoice(_Said):
    level: str
    deck: str


class NewTable(_Said):
    rules: str
    deck: str
    bot: BotChoice | None = None
    clock: _Count | None = None
    house: dict[str, bool | int | str] = {}


class Joining(_Said):
    deck: str


class Sit(_Said):
    type: Literal["sit"]
    table: Code
    token: Code


class Watch(_Said):
    type: Literal["watch"]
    code: Code


class Bare(_Said):
    type: Literal["concede", "rematch", "ping"]


class Mulligan(_Said):
    type: Literal["mulligan"]
    redraw: list[_Count]


class Numbered(_Said):
    type: Literal["no_blocks", "take_back", "hint"]
    number: _Count


class MakeMove(_Said):
    type: Literal["move"]
    number: _Count
    index: _Count


class Preview(_Said):
    type: Literal["preview"]
    number: _Count
    attacker: _Count


class Spot(_Said):
    zone: Literal["board", "player", "paragon", "hand", "deck", "discard", "bank", "singularity"]
    id: _Count = 0
    seat: _Seat = 0
    index: _Count = 0


class Why(_Said):
    type: Literal["why"]
    number: _Count
    kind: Literal["play", "attack", "use", "bank", "block", "choose", "end"]
    source: Spot | None = None
    target: Spot | None = None
    place: str | None = None


Message = Sit | Watch | Bare | Mulligan | Numbered | MakeMove | Preview | Why

MESSAGE: Final[TypeAdapter[Message]] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
NAMING: Final = TypeAdapter(Naming)
NEW_TABLE: Final = TypeAdapter(NewTable)
JOINING: Final = TypeAdapter(Joining)


def read(form: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return form.validate_json(text)
    except ValidationError as error:
        problem = next(iter(problems_in(error)))
        raise DuellumError(f"That message cannot be read: {problem}") from None
