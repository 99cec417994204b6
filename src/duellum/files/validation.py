"""Pydantic's findings as messages that name the place and the cause."""

from typing import Final

from pydantic import ValidationError

MOST_PROBLEMS: Final = 5
# Pydantic adds these to the path of a value that may be of two types.
_ALTERNATIVES: Final = ("int", "str", "constrained-int", "constrained-str")


def problems_in(error: ValidationError) -> list[str]:
    problems = []
    for found in error.errors(include_url=False)[:MOST_PROBLEMS]:
        parts = [part for part in found["loc"] if part not in _ALTERNATIVES]
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in parts)
        cause = found["msg"].removeprefix("Value error, ").replace("Input should", "should")
        if found["type"] == "missing":
            cause = "this is missing"
        elif found["type"] in ("model_type", "dict_type"):
            cause = "should be a table of keys and values"
        problems.append(": ".join(filter(None, (path[1:], cause.removesuffix(".") + "."))))
    return problems
