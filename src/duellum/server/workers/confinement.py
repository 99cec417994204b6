"""What a worker process may use, since it runs cards and files that players bring."""

import faulthandler
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple

from duellum.server.refusals import TooLargeError


class Bounds(NamedTuple):
    """Of one task. Running out of either time ends the process, even from within compiled code."""

    seconds: float
    processor_seconds: float | None = None
    """A busy machine does not count against these. Windows has no such limit."""
    memory_bytes: int | None = None
    """Only Linux enforces it."""


@contextmanager
def confined(bounds: Bounds) -> Iterator[None]:
    faulthandler.dump_traceback_later(bounds.seconds, exit=True)
    _allow_processor_time(bounds.processor_seconds)
    try:
        with memory_capped(bounds.memory_bytes):
            yield
    finally:
        _allow_processor_time(None)
        faulthandler.cancel_dump_traceback_later()


@contextmanager
def memory_capped(most_bytes: int | None) -> Iterator[None]:
    """The cap outlasts the block."""
    if sys.platform != "win32" and most_bytes is not None:
        import resource

        with suppress(ValueError):  # The host's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    try:
        yield
    except MemoryError:
        raise TooLargeError("That takes more memory than the server allows.") from None


@cache
def lower_priority(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


def _allow_processor_time(seconds: float | None) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds or 0)  # Nothing handles it, so it kills.
