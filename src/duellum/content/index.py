"""Which games are bundled, and in which versions. It is quick to import, for `--help`."""

import tomllib
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent


@cache
def bundled_names() -> tuple[str, ...]:
    """The first is the default game."""
    return tuple(tomllib.loads((ROOT / "games.toml").read_text("utf-8"))["games"])


def is_bundled(name: object) -> bool:
    """Whether it is a bundled game's name, with or without a version."""
    return str(name).strip().lower().partition("@")[0] in bundled_names()


@cache
def versions_of(name: str) -> tuple[int, ...]:
    """Oldest first. Each version is a whole game folder, and none is ever removed."""
    return tuple(sorted(int(folder.name[1:]) for folder in (ROOT / name).glob("v[0-9]*")))


def folder_of(name: str, version: int) -> Path:
    return ROOT / name / f"v{version}"
