"""Share a job's games out in chunks, and gather their results in order."""

import pickle
import sys
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import redirect_stdout
from functools import lru_cache
from typing import NamedTuple

from duellum.errors import DuellumError
from duellum.lab.job import Job
from duellum.lab.referee import GameResult, play_game

_CHUNK_SECONDS = 0.2  # Long beside the cost of a message, and short beside a person's patience.
_LARGEST_CHUNK = 500
_CHUNKS_A_WORKER = 4  # Enough that the others stay busy while one plays a long game.


class WorkerLostError(DuellumError):
    """A worker process died. The results before it stand."""


class _Chunk(NamedTuple):
    results: list[GameResult]
    seconds: float


def play_games(job: Job, games: range, executor: Executor, workers: int) -> Iterator[GameResult]:
    """The result of each game, in order. Only a few chunks are ever held at once."""
    packed = pickle.dumps(job)
    window = 1 if workers == 1 else workers * _CHUNKS_A_WORKER
    pending: deque[Future[_Chunk]] = deque()
    size = 1
    try:
        while games or pending:
            while games and len(pending) < window:
                pending.append(executor.submit(_play_chunk, packed, games[:size]))
                games = games[size:]
            chunk = pending.popleft().result()
            size = _next_size(chunk)
            yield from chunk.results
    except BrokenExecutor:
        raise WorkerLostError(
            "A worker process died: it ran out of memory, was killed, or a bot ended it."
        ) from None


def _next_size(latest: _Chunk) -> int:
    played = len(latest.results)
    fitting = int(played * _CHUNK_SECONDS / max(latest.seconds, 1e-6))
    return max(1, min(fitting, 4 * played, _LARGEST_CHUNK))


def _play_chunk(packed: bytes, games: range) -> _Chunk:
    job = _unpack(packed)
    start = time.perf_counter()
    with redirect_stdout(sys.stderr):  # What a bot prints must not get among the results.
        results = [play_game(job, index) for index in games]
    return _Chunk(results, time.perf_counter() - start)


@lru_cache(maxsize=64)
def _unpack(packed: bytes) -> Job:
    """A job carries a whole card pool, which a worker should read only once."""
    job: Job = pickle.loads(packed)
    return job
