"""A game as records and tables store it: its name, and its rulebook unless that is known."""

import json
from collections.abc import Mapping
from typing import Any

from duellum.cards.game_def import GameDef, GameFiles
from duellum.content.games import bundled_game
from duellum.content.index import is_bundled, versions_of
from duellum.content.rulebook import check_look, define_game


def stored_rulebook(game: GameDef) -> dict[str, Any] | None:
    """None stands for the rulebook of a bundled game's first version."""
    if is_bundled(game.name) and game.rulebook == bundled_game(f"{game.name}@1").rulebook:
        return None
    table: dict[str, Any] = json.loads(game.rulebook)
    return table


def game_from_stored(name: str, rulebook: Mapping[str, Any] | None) -> GameDef:
    """Only a bundled game comes back with its files. Raises DuellumError."""
    if rulebook is None:
        game = bundled_game(f"{name}@1")
    else:
        game = check_look(define_game(rulebook, GameFiles()))
    versions = reversed(versions_of(game.name)) if is_bundled(game.name) else ()
    bundled = (bundled_game(f"{game.name}@{version}") for version in versions)
    return next((each for each in bundled if each.rulebook == game.rulebook), game)
