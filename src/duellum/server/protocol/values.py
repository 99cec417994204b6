"""Types that many messages share."""

from typing import Annotated, Literal

from pydantic import WithJsonSchema
from typing_extensions import TypeAliasType, TypedDict

Seat = TypeAliasType("Seat", Annotated[int, WithJsonSchema({"type": "integer", "enum": [0, 1]})])
PileName = TypeAliasType("PileName", Literal["hand", "deck", "discard", "bank", "singularity"])
MoveKind = TypeAliasType(
    "MoveKind", Literal["play", "attack", "use", "bank", "block", "choose", "end"]
)
HouseValue = TypeAliasType("HouseValue", bool | int | str)


class Outcome(TypedDict):
    winner: Seat | None
    reason: str


class Created(TypedDict):
    id: str


class Done(TypedDict):
    """It worked, and there is nothing to tell."""


class Refusal(TypedDict):
    error: str
