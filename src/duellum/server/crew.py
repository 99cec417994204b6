"""Processes for work that someone is waiting for. A thread would hold up every game."""

import asyncio
import faulthandler
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import cache
from typing import Any, Final, TypeVar, TypeVarTuple

from duellum.cards.card import CardPool
from duellum.lab.executors import Workers

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_NICENESS: Final = 10
_POOLS_KEPT: Final = 32

_pools: Final[dict[str, CardPool]] = {}  # In a worker: by digest, the latest used last.


class _PoolNeededError(Exception):
    pass


class Crew:
    """Each worker starts when it is needed, and runs at low priority."""

    def __init__(self, workers: int, patience: float) -> None:
        self._workers = workers
        self._patience = patience
        self._executor = Workers(workers)

    async def run(self, task: Callable[[*Ts], T], *args: *Ts) -> T:
        """Raises what the task does; or BrokenExecutor if it twice outlasts the crew's patience."""
        with suppress(BrokenExecutor):  # Whatever killed a worker, it may not be this task.
            return await self._submit(task, args)
        return await self._submit(task, args)

    async def run_with_pool(
        self, digest: str, pool: CardPool, task: Callable[[CardPool, *Ts], T], *args: *Ts
    ) -> T:
        """A card pool is large, so it is sent only to a worker that lacks it."""
        with suppress(_PoolNeededError):
            return await self.run(_with_pool, digest, None, task, args)
        return await self.run(_with_pool, digest, pool, task, args)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    async def _submit(self, task: Callable[..., T], args: tuple[Any, ...]) -> T:
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(_work, self._patience, task, args))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = Workers(self._workers)
                executor.shutdown(wait=False)
            raise


@cache
def lower_priority(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


def _work(patience: float, task: Callable[..., T], args: tuple[Any, ...]) -> T:
    lower_priority(_NICENESS)
    # This ends the worker even from within compiled code, and the crew then starts another.
    faulthandler.dump_traceback_later(patience, exit=True)
    try:
        return task(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _with_pool(
    digest: str, sent: CardPool | None, task: Callable[..., T], args: tuple[Any, ...]
) -> T:
    pool = _pools.pop(digest, sent)
    if pool is None:
        raise _PoolNeededError
    _pools[digest] = pool
    if len(_pools) > _POOLS_KEPT:
        del _pools[next(iter(_pools))]
    return task(pool, *args)
