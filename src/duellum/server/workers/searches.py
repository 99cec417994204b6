"""A search of the lab's as background work."""

import time
from collections.abc import Generator
from typing import Final

from duellum.lab.rounds import Search, T, run_here
from duellum.server.workers.jobs import Progress

_NEWS_SECONDS: Final = 0.3


def with_progress(search: Search[T], games: int) -> Generator[Progress, None, T]:
    """`games` is the most that it plays."""
    counts, due = run_here(search), 0.0
    try:
        while True:
            played = next(counts)
            if time.monotonic() > due:
                due = time.monotonic() + _NEWS_SECONDS
                yield Progress(played, games, None)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
