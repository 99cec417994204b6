"""Plain values and models as JSON text."""

import orjson
from pydantic_core import to_jsonable_python


def encode(value: object) -> str:
    """Many times as fast as the standard library, which counts on every move."""
    return orjson.dumps(value, to_jsonable_python).decode()
