"""Find a game: a bundled one by its name, or anyone's by its folder."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from duellum.cards.game_def import GameDef
from duellum.content.folder import RULEBOOK, read_folder
from duellum.content.index import bundled_names, folder_of, is_bundled, versions_of
from duellum.errors import DuellumError
from duellum.suggest import quoted

GameSource = str | os.PathLike[str] | GameDef


def find_game(source: GameSource) -> GameDef:
    """Any text but a bundled game's name is a path, so never pass text from the network."""
    if isinstance(source, GameDef):
        return source
    if not isinstance(source, os.PathLike) and (is_bundled(source) or not _exists(source)):
        return bundled_game(str(source), ", or give a game's folder")
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path's raises for an unknown user.
    return read_folder(path / RULEBOOK if os.path.isdir(path) else path, bundled_game)  # noqa: PTH112


def as_game(game: str | GameDef) -> GameDef:
    """A bundled game may be given by its name."""
    return game if isinstance(game, GameDef) else bundled_game(game)


def bundled_game(name: str, or_else: str = "") -> GameDef:
    """The newest version of the game's set, or with "NAME@1" that version."""
    if not is_bundled(name):
        names = " or ".join(bundled_names())
        raise DuellumError(f"There is no game called {name[:200]!r}: choose {names}{or_else}")
    game, at, version = name.strip().lower().partition("@")
    versions = versions_of(game)
    if at and version not in map(str, versions):
        there = ", ".join(f"{game}@{each}" for each in versions)
        raise DuellumError(f"There is no version {quoted(version)} of {game}. There is {there}.")
    return _bundled(game, int(version) if at else versions[-1])


def bundled_games() -> Mapping[str, GameDef]:
    """The newest version of each, by name. The first is the default game."""
    return {name: bundled_game(name) for name in bundled_names()}


@cache
def _bundled(name: str, version: int) -> GameDef:
    game = read_folder(folder_of(name, version) / RULEBOOK, bundled_game, bundled=True)
    return replace(game, set_version=version, remake=partial(_bundled, name, version))


def _exists(source: object) -> bool:
    return isinstance(source, str) and os.path.lexists(os.path.expanduser(source))  # noqa: PTH111
