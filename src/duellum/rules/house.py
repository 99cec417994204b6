"""House rules: a rulebook's numbers, and the overrides that players ask for."""

import operator
from collections.abc import Mapping
from typing import Any

from duellum.errors import DuellumError

DEFAULTS: Mapping[str, Mapping[str, int]] = {
    "parallel": {
        "health": 30,
        "deck_size": 40,
        "max_copies": 3,
        "hand_limit": 8,
        "first_hand": 5,
        "second_hand": 5,
        "unit_limit": 10,
        "relic_limit": 5,
    },
    "lanes": {
        "health": 30,
        "deck_size": 30,
        "max_copies": 2,
        "hand_limit": 10,
        "first_hand": 3,
        "second_hand": 4,
        "slots": 5,
        "max_mana": 10,
    },
}

RANGES: Mapping[str, range] = {
    "health": range(1, 10_001),
    "deck_size": range(1, 501),
    "max_copies": range(1, 501),
    "hand_limit": range(1, 51),
    "first_hand": range(51),
    "second_hand": range(51),
    "unit_limit": range(1, 31),
    "relic_limit": range(31),
    "slots": range(1, 16),
    "max_mana": range(1, 101),
}


def house_rules(rules: str, overrides: Mapping[str, Any] | None = None) -> dict[str, int]:
    """All the numbers of the named rulebook, with the overrides checked and applied."""
    if rules not in DEFAULTS:
        raise DuellumError(f"There is no game called {rules!r}: choose {' or '.join(DEFAULTS)}")
    numbers = dict(DEFAULTS[rules])
    problems = []
    for key, value in (overrides or {}).items():
        if key not in numbers:
            problems.append(f"{rules.title()} has no house rule {key!r}: try {', '.join(numbers)}")
        elif (number := _whole_number(value)) in RANGES[key]:
            numbers[key] = number
        else:
            allowed = f"a whole number from {RANGES[key][0]} to {RANGES[key][-1]}"
            problems.append(f"The house rule {key} must be {allowed}, not {value!r}")
    if problems:
        raise DuellumError(problems)
    return numbers


def _whole_number(value: Any) -> int:
    """The value as an int, or -1, which no range holds."""
    try:
        return int(value) if isinstance(value, str) else operator.index(value)
    except (TypeError, ValueError):
        return -1
