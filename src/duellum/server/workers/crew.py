"""Processes for work that someone is waiting for. A thread would hold up every game."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, Final, TypeVar, TypeVarTuple

from duellum.cards.card import CardPool
from duellum.lab.executors import Workers
from duellum.server.recent import Recent
from duellum.server.workers.confinement import Bounds, confined, lower_priority

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_NICENESS: Final = 10
_POOLS_KEPT: Final = 32

_pools: Final[Recent[str, CardPool]] = Recent(_POOLS_KEPT)  # In a worker: by digest.


class _PoolNeededError(Exception):
    pass


class Crew:
    """Each worker starts when it is needed, and runs at low priority.

    A task has its worker to itself, so one that kills the worker fails alone.
    """

    def __init__(self, workers: int, bounds: Bounds) -> None:
        self._workers = [_Worker(bounds) for _ in range(workers)]
        self._idle = list(self._workers)
        self._turns = asyncio.Semaphore(workers)

    async def run(self, task: Callable[[*Ts], T], *args: *Ts) -> T:
        """Raises what the task does; or BrokenExecutor if it twice outlasts its bounds."""
        async with self._hired() as worker:
            return await worker.run(task, args)

    async def run_with_pool(
        self, digest: str, pool: CardPool, task: Callable[[CardPool, *Ts], T], *args: *Ts
    ) -> T:
        """A card pool is large, so it is sent only to a worker that lacks it."""
        async with self._hired() as worker:
            with suppress(_PoolNeededError):
                return await worker.run(_with_pool, (digest, None, task, args))
            return await worker.run(_with_pool, (digest, pool, task, args))

    def close(self) -> None:
        for worker in self._workers:
            worker.stop(wait=True)

    @asynccontextmanager
    async def _hired(self) -> AsyncIterator["_Worker"]:
        async with self._turns:
            worker = self._idle.pop()  # The latest used has started already.
            try:
                yield worker
            finally:
                self._idle.append(worker)


class _Worker:
    def __init__(self, bounds: Bounds) -> None:
        self._bounds = bounds
        self._process: Workers | None = None

    async def run(self, task: Callable[..., T], args: tuple[Any, ...]) -> T:
        with suppress(BrokenExecutor):  # It may have died idle, or of a task that was given up.
            return await self._try(task, args)
        return await self._try(task, args)

    def stop(self, *, wait: bool) -> None:
        if self._process is not None:
            self._process.shutdown(wait, cancel_futures=True)
            self._process = None

    async def _try(self, task: Callable[..., T], args: tuple[Any, ...]) -> T:
        self._process = self._process or Workers(1)
        try:
            return await asyncio.wrap_future(self._process.submit(_work, self._bounds, task, args))
        except BrokenExecutor:
            self.stop(wait=False)
            raise


def _work(bounds: Bounds, task: Callable[..., T], args: tuple[Any, ...]) -> T:
    lower_priority(_NICENESS)
    with confined(bounds):
        return task(*args)


def _with_pool(
    digest: str, sent: CardPool | None, task: Callable[..., T], args: tuple[Any, ...]
) -> T:
    pool = _pools.get(digest) if sent is None else _pools.put(digest, sent)
    if pool is None:
        raise _PoolNeededError
    return task(pool, *args)
