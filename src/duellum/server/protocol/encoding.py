"""Plain values as JSON text."""

from pydantic_core import to_json


def encode(value: object) -> str:
    """Several times as fast as the standard library, which counts on every move."""
    return to_json(value).decode()
