"""The game record's stored format. docs/records.md describes it."""

import hashlib
import json
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from duellum.cards.game_def import GameDef
from duellum.content.stored import game_from_stored
from duellum.engine.events import Event

FORMAT: Final = "duellum-record"
VERSION: Final = 2
LONGEST_NAME: Final = 200

_Seat = Annotated[int, Field(ge=0, le=1)]
_Number = Annotated[int, Field(gt=-(2**63), lt=2**63)]
_Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Seed = int | Annotated[str, Field(pattern="^-?0x[0-9a-f]+$")]
_Two = Field(min_length=2, max_length=2)

_WHO: Final = ("seat", "card", "id")
_ROUTE: Final = ("from_seat", "from_zone", "to_seat", "to_zone")
_STATS: Final = ("attack", "health", "max_health", "counters", "keywords", "resting", "silenced")
EVENT_DETAILS: Final[dict[str, tuple[str, ...]]] = {
    "start": ("seat", "deck", "paragon", "first"),
    "end": ("winner", "reason"),
    "card": ("card", "id", "cause", *_ROUTE, "was_revealed"),
    "player": ("seat", "health", "energy", "max_energy", "paragon_waits"),
    "piece": (*_WHO, "type", "place", "host", *_STATS),
    "change": (*_WHO, "attack", "health", "gains", "loses", "ability", "lasting"),
    **dict.fromkeys(("mulligan", "turn", "timeout", "energy", "empty_deck"), ("seat", "amount")),
    **dict.fromkeys(("reveal", "reprice"), (*_WHO, "zone", "amount")),
    **dict.fromkeys(("gain_health", "lose_health", "counters", "silence"), (*_WHO, "amount")),
    **dict.fromkeys(("use", "trigger", "loop", "option", "decline"), (*_WHO, "amount")),
    **dict.fromkeys(("control", "reposition"), (*_WHO, "amount")),
    **dict.fromkeys(
        ("attack", "block", "target", "damage", "attach", "absorb", "replace"),
        (*_WHO, "target", "target_id", "target_seat", "amount"),
    ),
}


class _Stored(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class StoredEvent(_Stored):
    """Any event. EVENT_DETAILS says which of the details each kind has."""

    kind: str
    audience: Annotated[int, Field(ge=0, le=2)] | None = None
    seat: _Seat = 0
    card: str | None = None
    id: _Number | None = None
    cause: str = ""
    from_seat: _Seat = 0
    from_zone: str = ""
    to_seat: _Seat = 0
    to_zone: str = ""
    was_revealed: bool = False
    zone: str = ""
    target: str | None = None
    target_id: _Number | None = None
    target_seat: _Seat = 0
    amount: _Number = 0
    deck: _Number = 0
    paragon: str | None = None
    first: bool = False
    winner: _Seat | None = None
    reason: str = ""
    type: str = ""
    place: str | None = None
    host: _Number | None = None
    attack: _Number = 0
    health: _Number = 0
    max_health: _Number = 0
    energy: _Number = 0
    max_energy: _Number = 0
    paragon_waits: bool = False
    counters: _Number = 0
    keywords: tuple[str, ...] = Field((), strict=False)
    resting: bool = False
    silenced: bool = False
    gains: tuple[str, ...] = Field((), strict=False)
    loses: tuple[str, ...] = Field((), strict=False)
    ability: bool = False
    lasting: bool = False

    @model_validator(mode="after")
    def _has_its_details(self) -> Self:
        for name in EVENT_DETAILS.get(self.kind, ()):
            if name not in self.model_fields_set:
                raise ValueError(f'a "{self.kind}" event needs "{name}"')
        return self

    @classmethod
    def of(cls, event: Event) -> Self:
        secret = {} if event.audience is None else {"audience": event.audience}
        return cls.model_validate({"kind": event.kind, **secret, **event.details})

    def event(self) -> Event:
        details = {name: getattr(self, name) for name in EVENT_DETAILS.get(self.kind, ())}
        return Event(self.kind, details, self.audience)


class StoredDeck(_Stored):
    name: str
    paragon: str | None
    cards: list[str]


class StoredOutcome(_Stored):
    winner: _Seat | None
    reason: str


class StoredPosition(_Stored):
    """The whole state once `after` moves have been made."""

    after: Annotated[int, Field(ge=0)]
    digest: str
    state: dict[str, Any]

    @classmethod
    def of(cls, after: int, state: dict[str, Any]) -> Self:
        return cls(after=after, digest=_digest(state), state=state)

    @property
    def is_intact(self) -> bool:
        return self.digest == _digest(self.state)


def _digest(state: dict[str, Any]) -> str:
    text = json.dumps(state, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


class StoredGame(_Stored):
    format: Literal["duellum-record"]
    version: Annotated[int, Field(ge=1, le=VERSION)]
    engine: str
    rules: _Name
    rulebook: dict[str, JsonValue] | None = None
    house: dict[str, _Number | bool | _Name]
    players: Annotated[list[_Name], _Two]
    notes: dict[str, JsonValue]
    outcome: StoredOutcome | None
    seed: Seed | None
    first: _Seat | None
    decks: Annotated[list[StoredDeck], _Two] | None
    cards: list[dict[str, str | _Number]]
    moves: list[str]
    events: list[list[StoredEvent]]
    checkpoints: list[StoredPosition]
    position: StoredPosition | None

    @property
    def definition(self) -> GameDef:
        return game_from_stored(self.rules, self.rulebook)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.definition.name != self.rules:
            raise ValueError(f'"rules" must be "{self.definition.name}"')
        if len(self.events) != len(self.moves) + 1:
            raise ValueError('"events" must hold a list for the opening, and one for each move')
        if (self.seed is None) != (self.decks is None):
            raise ValueError('"seed" and "decks" must be given together')
        stops = [each.after for each in self.checkpoints]
        if stops != sorted(set(stops)) or max(stops, default=0) > len(self.moves):
            raise ValueError('"checkpoints" must follow the order of the moves')
        if self.position is not None and self.position.after != len(self.moves):
            raise ValueError('"position" must be the one after the last move')
        if self.seed is None and 0 not in stops:
            raise ValueError("there is neither a seed nor a position to start from")
        return self


def stored_seed(seed: int) -> int | str:
    """Many JSON readers round large numbers, and Python refuses very long decimal ones."""
    return seed if abs(seed) < 2**53 else hex(seed)


def seed_from(stored: int | str) -> int:
    return stored if isinstance(stored, int) else int(stored, 16)
