"""Write a scenario as TOML that people can read and edit. Users' text is only ever a string."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Final, NamedTuple

_WIDTH: Final = 100
_ESCAPES: Final = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


class Passage(NamedTuple):
    """Steps under a comment, which must be our own words."""

    comment: str
    steps: list[str | dict[str, Any]]


def write_scenario(
    settings: Mapping[str, Any],
    scenario: Mapping[str, Any],
    passages: Iterable[Passage],
    cards: Mapping[str, Mapping[str, Any]],
) -> str:
    lines = ["# Run this with `duellum scenario FILE`. It holds both players' secrets."]
    lines += [_pair(key, value) for key, value in settings.items()]
    lines += ["", "[[scenario]]", *(_pair(key, value) for key, value in scenario.items())]
    lines.append("steps = [")
    for comment, steps in passages:
        lines.append(f"  # {comment}")
        lines += [f"  {_value(step, '  ')}," for step in steps]
    lines += ["]", "", "# The whole card pool, as it was for this game.", "[cards]"]
    lines += [f"{_string(name)} = {_value(row)}" for name, row in cards.items()]
    return "\n".join(lines) + "\n"


def _pair(key: str, value: object) -> str:
    return f"{key} = {_value(value)}"


def _key(key: str) -> str:
    return key if re.fullmatch(r"\w+|p[12]\.\w+", key, re.ASCII) else _string(key)


def _value(value: object, indent: str = "") -> str:
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{_key(k)} = {_value(v, indent)}" for k, v in value.items()) + " }"
    if isinstance(value, list):
        return _array([_value(each) for each in value], indent)
    return str(value).lower()  # As TOML writes true and false.


def _array(items: list[str], indent: str) -> str:
    whole = ", ".join(items)
    if len(whole) <= _WIDTH * 3 // 4:
        return f"[{whole}]"
    lines: list[str] = []
    for item in items:
        if not lines or len(lines[-1]) + len(item) + 2 > _WIDTH:
            lines.append(f"{indent} ")
        lines[-1] += f" {item},"
    return "\n".join(["[", *lines, f"{indent}]"])


def _string(text: str) -> str:
    if text.isprintable() and '"' in text and "'" not in text:
        return f"'{text}'"
    whole = text.encode(errors="replace").decode()  # TOML cannot spell half a surrogate pair.
    return '"' + "".join(map(_character, whole)) + '"'


def _character(each: str) -> str:
    return _ESCAPES.get(each, each if each.isprintable() else f"\\U{ord(each):08X}")
