"""Keeps what is slow to work out in the user's cache folder. Losing it costs only time."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final, TypeVar, cast

from platformdirs import user_cache_path

from duellum.files.saving import write_whole

T = TypeVar("T")

_PACKAGE: Final = Path(__file__).parents[1]
_READERS: Final = ("cards", "effects", "files", "language", "rules", "sheets")
_SEAL_SIZE: Final = sha256().digest_size


def cached(name: str, source: bytes, make: Callable[[], T]) -> T:
    """What `make` gives, which must depend only on `source` and on the code that reads cards."""
    key = _code_version() + sha256(source).digest()
    # RuntimeError is for a user with no home folder.
    with suppress(OSError, RuntimeError):
        stored = _path(name).read_bytes()
        seal, data = stored[:_SEAL_SIZE], stored[_SEAL_SIZE:]
        # One check finds a file that is stale, cut short or damaged, before it is unpickled.
        if seal == sha256(key + data).digest():
            return cast(T, pickle.loads(data))
    value = make()
    data = pickle.dumps(value)
    with suppress(OSError, RuntimeError):
        _path(name).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(_path(name), sha256(key + data).digest() + data)
    return value


def _path(name: str) -> Path:
    return user_cache_path("duellum", appauthor=False) / name


@cache
def _code_version() -> bytes:
    files = sorted(file for name in _READERS for file in (_PACKAGE / name).rglob("*.py"))
    return sha256(b"".join(file.read_bytes() for file in files)).digest()
