"""A scenario's keys, checked and typed. docs/scenarios.md describes them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, ValidationError, field_validator

from duellum.cards.game_def import GameDef
from duellum.effects.terms import Kind, Zone
from duellum.engine.parts import Rulebook
from duellum.errors import DuellumError
from duellum.files.validation import problems_in
from duellum.notation.syntax import SEATS
from duellum.records.schema import Seed
from duellum.rules.rulebooks import rulebook
from duellum.suggest import did_you_mean, quoted

EMPTY_SLOT: Final = "-"
SIGHT_CHECKS: Final = ("sees", "cannot_see")
MOVE_CHECKS: Final = ("legal", "illegal")
_ANSWERS: Final = {"to_move": tuple(SEATS), "winner": (*SEATS, "draw", "none")}

_Amount = Annotated[int, Field(ge=0, le=1_000_000)]
_Names = Annotated[list[str], Field(max_length=500)]


class ScenarioError(DuellumError):
    """A scenario that is badly written, or that does not hold."""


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
    rules: InstanceOf[GameDef]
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


def number_keys(rules: Rulebook) -> tuple[str, ...]:
    has_bank = rules.choices["economy"] == "bank"
    return ("health", "energy") if has_bank else ("health", "mana", "max_mana")


def zone_keys(rules: Rulebook) -> tuple[str, ...]:
    vocabulary, has_line = rules.vocabulary, rules.choices["board"] == "line"
    kinds = set(vocabulary.types.values())
    has = {
        "hand": True,
        "deck": True,
        "melee": not has_line,
        "ranged": not has_line,
        "field": has_line,
        "relics": Kind.RELIC in kinds or (has_line and Kind.ARTIFACT in kinds),
        "bank": rules.choices["economy"] == "bank" or Zone.BANK in vocabulary.zones,
        "waste" if vocabulary.words.discard.lower() == "waste" else "discard": True,
        "singularity": Zone.SINGULARITY in vocabulary.zones,
    }
    return tuple(key for key in has if has[key])


def read_scenario(table: Mapping[str, Any], game: GameDef) -> Scenario:
    """`game` is the one that the table's `rules` stand for."""
    refuse_unknown_keys(table, Scenario.model_fields)
    try:
        scenario = Scenario.model_validate({**table, "rules": game})
    except ValidationError as error:
        raise ScenarioError(problems_in(error)) from None
    rules = rulebook(game, scenario.house)
    keys = [*number_keys(rules), *zone_keys(rules), *["paragon"] * rules.choices["paragons"]]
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


def read_checks(step: Mapping[str, Any], rules: Rulebook) -> list[Check]:
    """The checks of one step. A player's keys may be dotted, nested or quoted."""
    flat: dict[str, Any] = {}
    for label, value in step.items():
        if label in SEATS and isinstance(value, dict):
            flat |= {f"{label}.{key}": each for key, each in value.items()}
        else:
            flat[label] = value
    if not flat:
        raise ScenarioError("this step checks nothing.")
    keys = (*number_keys(rules), *zone_keys(rules), *SIGHT_CHECKS)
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


def _check(label: str, value: Any, rules: Rulebook) -> Check:
    player, _, key = label.rpartition(".")
    if key in (*MOVE_CHECKS, *SIGHT_CHECKS) and isinstance(value, str):
        value = [value]
    is_number = type(value) is int
    is_texts = isinstance(value, list) and all(isinstance(each, str) for each in value)
    if key in _ANSWERS:
        fits, wanted = value in _ANSWERS[key], " or ".join(map(quoted, _ANSWERS[key]))
    elif key in number_keys(rules):
        fits, wanted = is_number, "a whole number"
    elif key in zone_keys(rules):
        fits, wanted = is_number or is_texts, "a number of cards, or a list of names"
    else:
        fits, wanted = is_texts, f"a {'move' if key in MOVE_CHECKS else 'name'}, or a list of them"
    if not fits:
        raise ScenarioError(f"{label}: should be {wanted}.")
    return Check(label, SEATS.get(player), key, value)
