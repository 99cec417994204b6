"""A trained network, and its file. docs/learned-bots.md describes the format."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from duellum.bots.accumulator import HIDDEN
from duellum.bots.inputs import ZONES
from duellum.bots.weights import suits_the_fit
from duellum.engine.parts import Rulebook
from duellum.errors import DuellumError
from duellum.files.documents import Document, read_document
from duellum.files.validation import problems_in

FORMAT: Final = "duellum-network"
VERSION: Final = 1
STEPS: Final = 1024  # Every weight is stored as a whole number of 1/1024ths.
LARGEST: Final = 2**20
BUNDLED: Final = Path(__file__).with_name("networks")

WIDTH: Final = 2 + HIDDEN  # Of a `Vector`.
# A card has a vector for each player's zones, and then these two log odds.
IN_OPENING_HAND: Final = 2 * ZONES * WIDTH
IN_DECK_LIST: Final = IN_OPENING_HAND + 1
CARD_WIDTH: Final = IN_DECK_LIST + 1
CORRECTIONS: Final = tuple(f"correction {number}" for number in range(8))
"""The traits whose amounts are learned, for each card that was studied."""
ROLES: Final = ("active", "waiting")

_Weight = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
_Count = Annotated[int, Field(ge=0)]


def _row(length: int) -> Any:
    return Field(min_length=length, max_length=length)


class Network(BaseModel):
    """Everything is found by name, so a later release may add inputs and traits."""

    model_config = ConfigDict(frozen=True, strict=True)

    format: Literal["duellum-network"] = FORMAT
    version: Literal[1] = 1
    board: str
    economy: str
    games: _Count
    output: Annotated[list[_Weight], _row(HIDDEN)]
    inputs: dict[str, Annotated[list[_Weight], _row(WIDTH)]]
    traits: dict[str, Annotated[list[_Weight], _row(CARD_WIDTH)]]
    cards: dict[str, Annotated[list[_Weight], _row(len(CORRECTIONS))]]

    # Networks are keys of caches, and too large to compare.
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other

    def to_json(self) -> str:
        """With a line for each row."""
        return json.dumps(self.model_dump(), separators=(",", ":")).replace("],", "],\n") + "\n"


@lru_cache(maxsize=8)
def read_network(file: Document) -> Network:
    try:
        stored = json.loads(file.data)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise DuellumError(f"{file.place} is not a whole file from `duellum train`.")
    if isinstance(stored.get("version"), int) and stored["version"] > VERSION:
        raise DuellumError(f"{file.place} was written by a later version of Duellum.")
    try:
        return Network.model_validate(stored)
    except ValidationError as error:
        raise DuellumError(f"{file.place}: {each}" for each in problems_in(error)) from None


def network_for(rules: Rulebook) -> Network | None:
    """The one in the game's folder, or else a bundled one for the same board and economy."""
    own = rules.game.files.network
    if own is not None and suits_the_fit(rules):
        return require_suitable(read_network(own), own, rules)
    return _bundled(rules.choices["board"], rules.choices["economy"])


def require_suitable(network: Network, file: Document, rules: Rulebook) -> Network:
    if (network.board, network.economy) != (rules.choices["board"], rules.choices["economy"]):
        raise DuellumError(
            f"{file.place} was trained with board={network.board} and economy={network.economy},"
            f" and this game has board={rules.choices['board']} and"
            f" economy={rules.choices['economy']}."
        )
    return network


@cache
def _bundled(board: str, economy: str) -> Network | None:
    path = BUNDLED / f"{board}-{economy}.json"
    return read_network(read_document(path)) if path.is_file() else None
