"""Runs queries off the event loop. Writes that arrive together share one commit."""

import asyncio
import logging
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from time import monotonic
from typing import Final, TypeVar, TypeVarTuple

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from duellum.server.errors import StorageError
from duellum.server.storage.opening import engine_for, opened

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

Write = Callable[[Connection], object]

_HANGING_SECONDS: Final = 1

_log: Final = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        self._resources = ExitStack()
        self.writer = self._resources.enter_context(opened(url))
        self.engine = engine_for(url)
        self._resources.callback(self.engine.dispose)
        # A thread of its own, so that no move waits behind reads.
        self._writing = self._resources.enter_context(ThreadPoolExecutor(1, "duellum-writer"))
        self._rebuilder = self._resources.enter_context(ThreadPoolExecutor(1, "duellum-rebuilder"))
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._has_failed = False
        self._writing_since = math.inf

    @property
    def is_failing(self) -> bool:
        """The latest writes all failed, or the present one hangs."""
        return self._has_failed or monotonic() > self._writing_since + _HANGING_SECONDS

    async def read(self, query: Callable[[Connection, *Ts], T], *args: *Ts) -> T:
        return await asyncio.to_thread(lambda: self._run(query, *args))

    async def rebuild(self, query: Callable[[Connection, *Ts], T], *args: *Ts) -> T:
        """For a read that compiles cards or replays a game. Several at once would starve play."""
        return await asyncio.wrap_future(self._rebuilder.submit(lambda: self._run(query, *args)))

    async def write(self, *writes: Write) -> None:
        """Returns once all of them are durable, or raises StorageError and makes none."""

        def together(connection: Connection) -> None:
            for write in writes:
                write(connection)

        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((together, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        if not await asyncio.shield(stored):
            raise StorageError("The server could not store that, so nothing changed. Try again.")

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._resources.close()

    def _run(self, query: Callable[[Connection, *Ts], T], *args: *Ts) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection, *args)
        except SQLAlchemyError as error:
            _log.error("The database could not be read: %s", error)
            raise StorageError("The server cannot reach its database. Try again soon.") from None

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            writes = [write for write, _ in group]
            self._writing_since = monotonic()
            results = await loop.run_in_executor(self._writing, self._commit, writes)
            self._writing_since = math.inf
            self._has_failed = not any(results)
            for (_, stored), result in zip(group, results, strict=True):
                stored.set_result(result)
        self._flushing = None

    def _commit(self, writes: list[Write]) -> list[bool]:
        try:
            with self.writer.begin() as connection:
                for write in writes:
                    write(connection)
        except Exception as error:
            if len(writes) > 1:  # One bad write must not fail the rest.
                return [self._commit([write])[0] for write in writes]
            _log.error("A change could not be stored: %s", error)
            return [False]
        return [True] * len(writes)
