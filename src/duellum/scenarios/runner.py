"""Run scenarios: a position, some moves, and what must then be true."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from duellum.api.game import Game, game_from, state_of
from duellum.api.library import load_pool
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_game, find_game
from duellum.content.index import is_bundled
from duellum.content.stored import game_from_stored
from duellum.errors import DuellumError, IllegalMove
from duellum.files.documents import Document
from duellum.scenarios.checks import failures
from duellum.scenarios.file import read_scenario_tables
from duellum.scenarios.position import set_up
from duellum.scenarios.schema import (
    Scenario,
    ScenarioError,
    read_checks,
    read_scenario,
    refuse_unknown_keys,
)
from duellum.sheets.columns import HEADERS
from duellum.sheets.reading import compile_pool, open_sheet, pool_from_rows, read_entries
from duellum.suggest import quoted


@dataclass(frozen=True)
class Verdict:
    """A scenario passed if it has no problems. One with no name stands for its whole file."""

    file: str
    name: str
    problems: tuple[str, ...] = ()


def run_file(path: str | os.PathLike[str], rules: GameDef | None = None) -> list[Verdict]:
    """`rules` stands in place of whatever game the file names."""
    file = os.fspath(path)
    try:
        tables = read_scenario_tables(path)
    except DuellumError as error:
        return [Verdict(file, "", error.problems)]
    verdicts = []
    for number, table in enumerate(tables, start=1):
        name = table.get("name")
        problems: tuple[str, ...] = ()
        try:
            run_scenario(table, Path(path).expanduser().parent, rules)
        except DuellumError as error:
            problems = error.problems
        except Exception as error:  # Scenarios are how bugs get reported, so one may well hit one.
            problems = (f"Duellum itself failed, which is a bug: {error!r}",)
        label = name if name and isinstance(name, str) else f"scenario {number}"
        verdicts.append(Verdict(file, label, problems))
    return verdicts


def run_scenario(table: Mapping[str, Any], folder: Path, rules: GameDef | None = None) -> Game:
    """The game after the last step. Raises a DuellumError at the first step that fails."""
    scenario = read_scenario(table, rules or _game_named(table.get("rules"), folder))
    game = _game(scenario, _pool(scenario, folder))
    if not scenario.steps:
        raise ScenarioError("there are no steps.")
    for number, step in enumerate(scenario.steps, start=1):
        try:
            _take(game, step)
        except ScenarioError as error:
            raise ScenarioError(f"step {number}: {each}" for each in error.problems) from None
    return game


def game_at(table: Mapping[str, Any], rules: GameDef, pool: CardPool) -> Game:
    """The game at a scenario's position, played with these cards."""
    return _game(read_scenario(table, rules), pool)


def _game_named(rules: object, folder: Path) -> GameDef:
    """A bundled game's name, a game's folder as seen from the file, or a whole rulebook."""
    if isinstance(rules, dict):
        return game_from_stored("", rules)
    if not isinstance(rules, str):
        cause = "this is missing" if rules is None else "should be a game's name or folder"
        raise ScenarioError(f"rules: {cause}.")
    if is_bundled(rules) and "@" not in rules:
        rules = f"{rules.strip()}@1"  # A scenario checks exact numbers, which a rebalance changes.
    try:
        is_folder = not is_bundled(rules) and os.path.lexists(folder / rules)
        return find_game(folder / rules) if is_folder else bundled_game(rules, ", or give a folder")
    except DuellumError as error:
        raise ScenarioError(f"rules: {each}" for each in error.problems) from None


def _game(scenario: Scenario, pool: CardPool) -> Game:
    return game_from(set_up(scenario, pool), [])


def _take(game: Game, step: object) -> None:
    if isinstance(step, str):
        try:
            game.push(step)
        except IllegalMove as error:
            raise ScenarioError(f"{quoted(step)} is refused: {error}") from None
    elif isinstance(step, dict):
        checks = read_checks(step, state_of(game).rules)
        if problems := [failure for check in checks for failure in failures(game, check)]:
            raise ScenarioError(problems)
    else:
        raise ScenarioError("a step is a move in quotes, or a table of checks.")


def _pool(scenario: Scenario, folder: Path) -> CardPool:
    if scenario.cards is None:
        return load_pool(scenario.rules)
    if isinstance(scenario.cards, dict):
        return _own_cards(scenario.rules, scenario.cards)
    pool = _sheet_alone(scenario.rules, open_sheet(folder / scenario.cards))
    if isinstance(pool, DuellumError):
        raise ScenarioError(pool.problems)
    return pool


def _own_cards(rules: GameDef, cards: Mapping[str, dict[str, Any]]) -> CardPool:
    columns = [column for column in HEADERS if column != "name"]
    for name, row in cards.items():
        refuse_unknown_keys(row, columns, f"cards.{name}.")
    rows = [{"name": name, **row} for name, row in cards.items()]
    return _compiled(rules, json.dumps(rows, default=str))


@lru_cache(maxsize=8)
def _compiled(rules: GameDef, rows: str) -> CardPool:
    return pool_from_rows(json.loads(rows), rules.vocabulary, "cards")


@lru_cache(maxsize=16)
def _sheet_alone(rules: GameDef, sheet: Document) -> CardPool | DuellumError:
    """A refusal is kept too, or each scenario of a file would compile the bad sheet again."""
    try:
        return compile_pool(read_entries(sheet, rules.vocabulary), rules.vocabulary)
    except DuellumError as error:
        return error
