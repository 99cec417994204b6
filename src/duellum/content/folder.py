"""A game's folder: its rulebook, and the files that stand beside it."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from duellum.cards.game_def import GameDef, GameFiles
from duellum.content.rulebook import RulebookError, check_look, check_version, define_game
from duellum.content.section import Section
from duellum.content.sets import uncompiled_pool
from duellum.errors import DuellumError
from duellum.files.documents import Document, read_document
from duellum.files.toml_file import Fault, located, read_toml
from duellum.rules.house import NONE, gift_problem

RULEBOOK: Final = "rulebook.toml"
MAX_RULEBOOK_BYTES: Final = 2**16
MAX_DECKS: Final = 50

_SHEETS: Final = ("cards.csv", "cards.tsv", "cards.xlsx")
_DECK_ENDINGS: Final = (".txt", ".csv", ".tsv", ".xlsx")


def read_folder(
    rulebook: Path, find_base: Callable[[str], GameDef], bundled: bool = False
) -> GameDef:
    """`find_base` gives the game that `extends` names. Cards and decks are read, not checked."""
    document = read_document(rulebook, MAX_RULEBOOK_BYTES)
    table = read_toml(document)
    try:
        check_version(table)
        files = _files_in(rulebook.parent)
        if "extends" in table:
            table, files = _extend(_base(table, find_base), table, files)
        game = define_game(table, files)
        if bundled:
            return game
        if game.choices["gift"] != NONE and (why := gift_problem(game, {}, uncompiled_pool(game))):
            raise RulebookError([Fault(("rules", "gift"), why)])
        return check_look(game)
    except RulebookError as error:
        raise DuellumError(located(document, error.faults)) from None


def _base(table: dict[str, Any], find_base: Callable[[str], GameDef]) -> GameDef:
    try:
        return find_base(str(table["extends"]))
    except DuellumError as error:
        raise RulebookError([Fault(("extends",), str(error))]) from None


def _extend(
    base: GameDef, table: dict[str, Any], files: GameFiles
) -> tuple[dict[str, Any], GameFiles]:
    inherited = json.loads(base.rulebook)
    for key in ("name", "blurb"):
        inherited.pop(key, None)
    top = Section(table, (), [])
    keeps_cards = top.section("cards").flag("inherit", True)
    if top.faults:
        raise RulebookError(top.faults)
    # The new game may use any keyword. Inherited cards keep theirs, even those left idle.
    keywords = inherited.setdefault("cards", {}).pop("keywords", [])
    if keeps_cards:
        inherited["cards"]["idle_keywords"] = keywords
    merged = _merged(inherited, table)
    del merged["extends"]
    if not keeps_cards:
        return merged, files
    files = files._replace(sheets=(*base.files.sheets, *files.sheets))
    if not files.decks:
        files = files._replace(decks=base.files.decks, decks_are_inherited=True)
    rules = top.section("rules").table
    if all(rules.get(key, base.choices[key]) == base.choices[key] for key in ("board", "economy")):
        files = files._replace(
            weights=files.weights or base.files.weights,
            calibration=files.calibration or base.files.calibration,
            network=files.network or base.files.network,
        )
    return merged, files


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    merged = under | over
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            merged[key] = _merged(under[key], over[key])
    return merged


def _files_in(folder: Path) -> GameFiles:
    def read(name: str) -> Document | None:
        return read_document(folder / name) if (folder / name).is_file() else None

    sheets = tuple(filter(None, map(read, _SHEETS)))
    if len(sheets) > 1:
        raise DuellumError(f"{sheets[0].place} and {sheets[1].place}: a game has one sheet.")
    decks = sorted(
        path
        for path in (folder / "decks").glob("[!.~]*")
        if path.suffix.lower() in _DECK_ENDINGS and path.is_file()
    )
    if len(decks) > MAX_DECKS:
        raise DuellumError(f"{folder / 'decks'}: there are more than the limit of {MAX_DECKS}.")
    return GameFiles(
        sheets=sheets,
        decks=tuple(map(read_document, decks)),
        lessons=read("lessons.toml"),
        lesson_cards=read("lesson-cards.csv"),
        weights=read("weights.json"),
        calibration=read("calibration.json"),
        network=read("network.json"),
    )
