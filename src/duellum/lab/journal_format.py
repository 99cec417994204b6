"""The lines of a journal: a header, then one for each game, all JSON."""

import json
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from duellum.engine.state import Outcome
from duellum.errors import DuellumError
from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure

_FORMAT = "duellum-journal"
_VERSION = 1
_PLAIN_FIELDS = [each.name for each in fields(GameResult) if each.name not in ("ending", "record")]
_encode = json.JSONEncoder(separators=(",", ":"), default=vars, check_circular=False).encode


class Header(NamedTuple):
    seed: int
    job: dict[str, str]
    """Its fingerprint."""


class Entry(NamedTuple):
    result: GameResult
    """Read back, it has no record."""
    record: str | None
    """The file that the record was saved in."""
    seconds: float
    """How long the run had taken by then, breaks left out."""
    last: bool = False
    """Whether the run asked for no more games."""


def header_line(header: Header) -> bytes:
    return _line({"format": _FORMAT, "version": _VERSION, **header._asdict()})


def read_header(line: bytes, path: Path) -> Header | None:
    """None if the line is not a whole header."""
    try:
        stored = json.loads(line)
        if stored["format"] != _FORMAT or not line.endswith(b"\n"):
            return None
        if stored["version"] <= _VERSION:
            return Header(int(stored["seed"]), dict(stored["job"]))
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    raise DuellumError(f"{path} was written by a later version of Duellum.")


def entry_line(entry: Entry) -> bytes:
    stored = {name: getattr(entry.result, name) for name in _PLAIN_FIELDS}
    ending = entry.result.ending
    if isinstance(ending, Failure):
        stored["failure"] = ending.seat, ending.cause
    else:
        stored["outcome"] = ending.winner, ending.reason
    stored |= {"record": entry.record, "seconds": round(entry.seconds, 3), "last": entry.last}
    return _line(stored)


def ends_run(line: bytes) -> bool:
    """As `read_entry(line).last`, without loading what checks a whole entry."""
    return line.endswith(b'"last":true}\n')


def read_entry(line: bytes) -> Entry | None:
    """None if the line is damaged."""
    try:
        stored = json.loads(line)
        values = {name: read(stored[name]) for name, read in _readers().items() if name in stored}
        ending = Failure(*stored["failure"]) if "failure" in stored else Outcome(*stored["outcome"])
        result = GameResult(**values, ending=ending, record=None)
        return Entry(result, stored["record"], float(stored["seconds"]), bool(stored.get("last")))
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _line(stored: dict[str, object]) -> bytes:
    return f"{_encode(stored)}\n".encode()


@cache
def _readers() -> dict[str, Callable[[object], Any]]:
    """For each field, what checks its JSON and restores its type."""
    from pydantic import TypeAdapter

    from duellum.api.record import Record

    types = get_type_hints(GameResult, localns={"Record": Record})
    return {name: TypeAdapter(types[name]).validate_python for name in _PLAIN_FIELDS}
