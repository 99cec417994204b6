"""A scenario's keys, checked and typed. docs/scenarios.md describes them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator

from duellum.errors import DuellumError
from duellum.files.validation import problems_in
from duellum.notation.syntax import SEATS
from duellum.records.schema import Seed
from duellum.suggest import did_you_mean, quoted

EMPTY_SLOT: Final = "-"
NUMBERS: Final = {"lanes": ("health", "mana", "max_mana"), "parallel": ("health", "energy")}
ZONES: Final = {
    "lanes": ("hand", "deck", "melee", "ranged", "discard"),
    "parallel": ("hand", "deck", "field", "relics", "bank", "waste", "singularity"),
}
SIGHT_CHECKS: Final = ("sees", "cannot_see")
MOVE_CHECKS: Final = ("legal", "illegal")
_ANSWERS: Final = {"to_move": tuple(SEATS), "winner": (*SEATS, "draw", "none")}

_Amount = Annotated[int, Field(ge=0, le=1_000_000)]
_Names = Annotated[list[str], Field(max_length=500)]


class ScenarioError(DuellumError):
    """A scenario that is badly written, or that does not hold."""


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


class _Table(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Player(_Table):
    """One side of the position. None stands for a default that depends on the rest."""

    health: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] | None = None
    mana: _Amount | None = None
    max_mana: _Amount | None = None
    energy: _Amount | None = None
    paragon: str | None = None
    deck: _Names | None = None
    hand: Annotated[list[str], Field(max_length=50)] = []
    melee: _Names = []
    ranged: _Names = []
    discard: _Names = []
    field: _Names = []
    relics: _Names = []
    bank: _Names = []
    waste: _Names = []
    singularity: _Names = []


class Scenario(_Table):
    name: str = ""
    rules: Annotated[Literal["parallel", "lanes"], BeforeValidator(_lower_case)]
    cards: Any = None
    filler: str | None = None
    seed: Seed = 0
    house: dict[str, Any] = {}
    start: Literal["opening", "deal"] | None = None
    first: Literal["p1", "p2"] = "p1"
    state: str | None = None
    p1: Player = Player()
    p2: Player = Player()
    steps: list[Any] = []

    @field_validator("cards")
    @classmethod
    def _is_a_sheet_or_rows(cls, cards: object) -> object:
        is_rows = isinstance(cards, dict) and all(isinstance(row, dict) for row in cards.values())
        if not (is_rows or isinstance(cards, str | None)):
            raise ValueError("should be a sheet's file name, or a table of cards and their columns")
        return cards


@dataclass(frozen=True)
class Check:
    """One key of a step that is a table. `seat` is set if the key is a player's."""

    label: str
    seat: int | None
    key: str
    expected: Any


def read_scenario(table: Mapping[str, Any]) -> Scenario:
    refuse_unknown_keys(table, Scenario.model_fields)
    try:
        scenario = Scenario.model_validate(table)
    except ValidationError as error:
        raise ScenarioError(problems_in(error)) from None
    keys = [*NUMBERS[scenario.rules], *ZONES[scenario.rules]]
    keys += ["paragon"] * (scenario.rules == "parallel")
    for player in SEATS:
        given = table.get(player, {})
        refuse_unknown_keys(given, keys, f"{player}.")
        late = [key for key in given if key not in ("deck", "paragon")]
        if scenario.start and late:
            raise ScenarioError(
                f'{player}.{late[0]}: with start = "{scenario.start}", '
                "only deck and paragon are given."
            )
    if "first" in table and not scenario.start:
        raise ScenarioError('first: this needs start = "opening" or "deal".')
    if scenario.state is not None and (rival := {"start", *SEATS}.intersection(table)):
        raise ScenarioError(f"{min(rival)}: state is the whole position, so leave this out.")
    return scenario


def read_checks(step: Mapping[str, Any], rules: str) -> list[Check]:
    """The checks of one step. A player's keys may be dotted, nested or quoted."""
    flat: dict[str, Any] = {}
    for label, value in step.items():
        if label in SEATS and isinstance(value, dict):
            flat |= {f"{label}.{key}": each for key, each in value.items()}
        else:
            flat[label] = value
    if not flat:
        raise ScenarioError("this step checks nothing.")
    keys = (*NUMBERS[rules], *ZONES[rules], *SIGHT_CHECKS)
    refuse_unknown_keys(
        flat, [*_ANSWERS, *MOVE_CHECKS, *(f"{player}.{key}" for player in SEATS for key in keys)]
    )
    return [_check(label, value, rules) for label, value in flat.items()]


def refuse_unknown_keys(table: Mapping[str, Any], keys: Collection[str], prefix: str = "") -> None:
    problems = [
        f"unknown key {quoted(prefix + key)}."
        + (did_you_mean(key, keys) or f" The keys here are {', '.join(keys)}.")
        for key in table
        if key not in keys
    ]
    if problems:
        raise ScenarioError(problems)


def _check(label: str, value: Any, rules: str) -> Check:
    player, _, key = label.rpartition(".")
    if key in (*MOVE_CHECKS, *SIGHT_CHECKS) and isinstance(value, str):
        value = [value]
    is_number = type(value) is int
    is_texts = isinstance(value, list) and all(isinstance(each, str) for each in value)
    if key in _ANSWERS:
        fits, wanted = value in _ANSWERS[key], " or ".join(map(quoted, _ANSWERS[key]))
    elif key in NUMBERS[rules]:
        fits, wanted = is_number, "a whole number"
    elif key in ZONES[rules]:
        fits, wanted = is_number or is_texts, "a number of cards, or a list of names"
    else:
        fits, wanted = is_texts, f"a {'move' if key in MOVE_CHECKS else 'name'}, or a list of them"
    if not fits:
        raise ScenarioError(f"{label}: should be {wanted}.")
    return Check(label, SEATS.get(player), key, value)
