"""Share numbered games out in chunks, and gather their results in order."""

import pickle
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol, TypeVar

from duellum.bots.registry import network_files, using_files
from duellum.errors import DuellumError
from duellum.files.documents import Document
from duellum.lab.bot_sources import bot_sources, bots_of
from duellum.lab.game_runner import GameResult, play_game, seat_player
from duellum.lab.hosted_player import close_hosts
from duellum.lab.job import Job
from duellum.lab.players import GameFailedError, MoveTimes
from duellum.lab.workers import WorkerDiedError, local_executor

R = TypeVar("R")
Task = Callable[[int], R]
"""Plays the game of that number. It pickles, and depends on nothing but the number."""

_CHUNK_SECONDS = 0.2  # Long beside the cost of a message, and short beside a person's patience.
_LARGEST_CHUNK = 500
_QUEUED_A_WORKER = 2  # One in play, and one at hand.
_HELD_A_WORKER = 16  # Enough that the others stay busy while one plays a long game.
_RECOUNT_SECONDS = 1.0


class WorkerLostError(DuellumError):
    """A worker process died. The results before it stand."""


class Chunk(NamedTuple):
    results: list[Any]
    seconds: float


class Workers(Protocol):
    """Local processes, or a cluster."""

    def run(
        self, task: Task[R], games: range, sources: Mapping[str, bytes]
    ) -> Generator[R, None, None]:
        """The result of each game, in order. `sources` are the user's modules that it needs."""


class _LocalWorkers:
    def __init__(self, executor: Executor, count: int) -> None:
        self._executor = executor
        self._count = count

    def run(
        self, task: Task[R], games: range, sources: Mapping[str, bytes]
    ) -> Generator[R, None, None]:
        packed = pickle.dumps(task)

        def submit(part: range) -> Future[Chunk]:
            return self._executor.submit(play_chunk, packed, part)

        try:
            yield from gather(submit, games, lambda: self._count)
        finally:
            close_hosts()  # Those of a worker end with it.


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    """One plays in this process. Leaving the block abandons whatever is still running."""
    with local_executor(count) as executor:
        yield _LocalWorkers(executor, count)


def check_bots(job: Job, games: range) -> None:
    """Make each bot of these games once. One that cannot be made would fail in every game."""
    places = {job.seated(index)[seat]: (index, seat) for index in games for seat in (0, 1)}
    try:
        for spec, (index, seat) in places.items():
            try:
                with redirect_stdout(sys.stderr):
                    seat_player(job, index, seat, MoveTimes())
            except GameFailedError as error:
                raise DuellumError(f"The bot {spec} {error.failure.cause}") from None
    finally:
        close_hosts()


def play_games(job: Job, games: range, workers: Workers) -> Generator[GameResult, None, None]:
    """The result of each game, in order. Only a few chunks are ever held at once."""
    bots = bots_of(job, games.stop)
    return workers.run(partial(_play, job, network_files(bots)), games, bot_sources(bots))


def _play(job: Job, networks: Mapping[str, Document], index: int) -> GameResult:
    """The networks travel with the job, so a worker needs none of the user's files."""
    with using_files(networks):
        return play_game(job, index)


def gather(
    submit: Callable[[range], Future[Chunk]], games: range, count_workers: Callable[[], int]
) -> Generator[Any, None, None]:
    """Keep the workers busy, however many there are from one moment to the next."""
    held: deque[Future[Chunk]] = deque()
    played, seconds = 0, 0.0
    try:
        while games or held:
            workers = count_workers()
            most_queued = workers * _QUEUED_A_WORKER
            most_held = 1 if workers == 1 else workers * _HELD_A_WORKER
            queued = [future for future in held if not future.done()]
            if games and len(queued) < most_queued and len(held) < most_held:
                # Chunks shrink towards the end, so that the workers finish together.
                size = max(1, min(_fitting(played, seconds), len(games) // most_queued))
                held.append(submit(games[:size]))
                games = games[size:]
            elif held[0].done():
                chunk = held.popleft().result()
                played += len(chunk.results)
                seconds += chunk.seconds
                yield from chunk.results
            else:
                wait(queued, _RECOUNT_SECONDS, FIRST_COMPLETED)
    except WorkerDiedError:
        raise WorkerLostError(
            "A worker process died: it ran out of memory, was killed, or a bot ended it."
        ) from None


def _fitting(played: int, seconds: float) -> int:
    """How many games make a chunk, to judge by those played so far."""
    return min(int(played * _CHUNK_SECONDS / max(seconds, 1e-6)), played, _LARGEST_CHUNK)


def play_chunk(packed: bytes, games: range) -> Chunk:
    task = _unpack(packed)
    start = time.perf_counter()
    with redirect_stdout(sys.stderr):  # What a bot prints must not get among the results.
        results = [task(index) for index in games]
    return Chunk(results, time.perf_counter() - start)


@lru_cache(maxsize=64)
def _unpack(packed: bytes) -> Task[Any]:
    """A task carries a whole card pool, which a worker should read only once."""
    task: Task[Any] = pickle.loads(packed)
    return task
