"""A search of the lab's as background work."""

from collections.abc import Generator

from duellum.lab.rounds import Search, T, run_here
from duellum.server.workers.jobs import Progress, Throttle


def with_progress(search: Search[T], games: int) -> Generator[Progress, None, T]:
    """`games` is the most that it plays."""
    counts, throttle = run_here(search), Throttle()
    try:
        while True:
            played = next(counts)
            if throttle.is_due():
                yield Progress(played, games, None)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
