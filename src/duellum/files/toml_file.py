"""TOML that people write, and faults in it reported by line."""

import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from duellum.files.documents import Document, UnreadableError

KeyPath = tuple[str, ...]


class Fault(NamedTuple):
    key: KeyPath
    reason: str


def read_toml(document: Document) -> dict[str, Any]:
    text = document.text()
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UnreadableError(f"{document.place}: this is not valid TOML: {error}.") from None
    except (ValueError, RecursionError):
        cause = "a value is far too long, or nested too deeply."
        raise UnreadableError(f"{document.place}: {cause}") from None


def located(document: Document, faults: Iterable[Fault]) -> list[str]:
    """Each fault at the line of its key, or else of the nearest table that should hold it."""
    lines = document.text().split("\n")
    problems = []
    for key, reason in faults:
        numbers = (_line_of(lines, key[:length]) for length in range(len(key), 0, -1))
        problems.append(f"{document.place}, line {next(filter(None, numbers), 1)}: {reason}")
    return problems


def _line_of(lines: list[str], key: KeyPath) -> int | None:
    """tomllib keeps no positions, so this finds the line at which the key comes to exist."""
    if not _has(lines, key):
        return None
    for index in reversed(range(len(lines))):
        if key[-1] in lines[index] and _has(lines[:index], key) is False:
            return index + 1
    return None


def _has(lines: list[str], key: KeyPath) -> bool | None:
    """None if the lines stop in the middle of a value."""
    with suppress(tomllib.TOMLDecodeError):
        value: Any = tomllib.loads("\n".join(lines))
        for part in key:
            if not isinstance(value, dict) or part not in value:
                return False
            value = value[part]
        return True
    return None
