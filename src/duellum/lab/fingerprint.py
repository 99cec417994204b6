"""Digests of all that decides a job's results. They are the same in any process and build."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from hashlib import blake2b
from pathlib import Path

from duellum.bots.registry import network_files
from duellum.cards.game_def import GameDef
from duellum.content.stored import stored_rulebook
from duellum.effects.keyword import Keyword
from duellum.lab.bot_sources import bot_sources, bots_of
from duellum.lab.job import Job
from duellum.version import installed_version

_DECIDING_PACKAGES = ("engine", "rules", "bots", "content")


def fingerprint(job: Job, games: int) -> dict[str, str]:
    """A digest of each part, so that a difference can be named."""
    parts = {field.name: getattr(job, field.name) for field in fields(job)}
    del parts["keep_records"]
    return fingerprint_of(parts | {"kind of run": type(job).__name__}, bots_of(job, games))


def fingerprint_of(settings: Mapping[str, object], bots: Set[str]) -> dict[str, str]:
    parts = {**settings, "bots' code": bot_sources(bots)}
    if networks := network_files(bots):
        parts["bots' weights"] = networks
    digests = _Digests()
    return {"engine": engine_version()} | {name: digests.of(part) for name, part in parts.items()}


@cache
def engine_version() -> str:
    """With a digest of the source, since a checkout changes while its version does not."""
    root = Path(__file__).parents[1]
    sources = {
        path.relative_to(root).as_posix(): path.read_text("utf-8")
        for package in _DECIDING_PACKAGES
        for path in (root / package).rglob("*")
        if path.suffix in (".py", ".json")
    }
    return f"{installed_version()} ({_Digests().of(sorted(sources.items()))[:8]})"


class _Digests:
    """Not of pickles, which vary with the order of sets and with what objects are shared."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, str]] = {}  # Holds each value, so no id is reused.

    def of(self, value: object) -> str:
        if id(value) not in self._known:
            digest = blake2b(self._describe(value).encode(), digest_size=16).hexdigest()
            self._known[id(value)] = value, digest
        return self._known[id(value)][1]

    def _describe(self, value: object) -> str:
        match value:
            case None | Enum() | int() | float() | str() | bytes():
                return ascii(value)
            case GameDef() if value.set_version is not None and stored_rulebook(value) is None:
                return ascii(value.name)  # As journals have it. Cards and decks count elsewhere.
            case GameDef():
                learned = value.files.weights, value.files.network
                return self.of((value.rulebook, *(file and file.data for file in learned)))
            case Keyword():
                return self.of(vars(value))
            case tuple() | list():
                return f"[{','.join(map(self.of, value))}]"
            case Set():
                return f"{{{','.join(sorted(map(self.of, value)))}}}"
            case Mapping():
                return self.of(list(value.items()))
        if is_dataclass(value):
            state: object = [getattr(value, field.name) for field in fields(value)]
        else:
            state = value.__reduce__()[1:]
        return type(value).__name__ + self.of(state)
