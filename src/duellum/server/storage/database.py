"""Runs queries off the event loop. Writes that arrive together share one commit."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from time import monotonic
from typing import Any, Final, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Executable
from sqlalchemy.exc import SQLAlchemyError

from duellum.server.errors import StorageError
from duellum.server.storage.opening import engine_for, opened

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

Write = Callable[[Connection], object]

_HANGING_SECONDS: Final = 1
_GATHER_SECONDS: Final = 0.01  # When writes queue up, fewer and larger commits cost less.

_log: Final = logging.getLogger(__name__)


@dataclass(frozen=True)
class RowWrite:
    """It must change exactly one row. Those of different callers are sent together."""

    statement: Executable
    row: dict[str, Any]

    def __call__(self, connection: Connection) -> None:
        _write_rows(connection, self.statement, [self.row])


class Database:
    def __init__(self, url: str) -> None:
        self._resources = ExitStack()
        self.writer = self._resources.enter_context(opened(url))
        self.engine = engine_for(url)
        self._resources.callback(self.engine.dispose)
        # A thread of its own, so that no move waits behind reads.
        self._writing = self._resources.enter_context(ThreadPoolExecutor(1, "duellum-writer"))
        self._rebuilder = self._resources.enter_context(ThreadPoolExecutor(1, "duellum-rebuilder"))
        self._waiting: list[tuple[Sequence[Write], asyncio.Future[bool]]] = []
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
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, stored))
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
            changes = [writes for writes, _ in group]
            self._writing_since = monotonic()
            results = await loop.run_in_executor(self._writing, self._commit, changes)
            self._writing_since = math.inf
            self._has_failed = not any(results)
            for (_, stored), result in zip(group, results, strict=True):
                stored.set_result(result)
            if self._waiting:
                await asyncio.sleep(_GATHER_SECONDS)
        self._flushing = None

    def _commit(self, changes: list[Sequence[Write]]) -> list[bool]:
        try:
            with self.writer.begin() as connection:
                _write_all(connection, changes)
        except Exception as error:
            if len(changes) > 1:  # One bad change must not fail the rest.
                return [self._commit([writes])[0] for writes in changes]
            _log.error("A change could not be stored: %s", error)
            return [False]
        return [True] * len(changes)


def _write_all(connection: Connection, changes: list[Sequence[Write]]) -> None:
    alike: defaultdict[tuple[Executable, tuple[str, ...]], list[dict[str, Any]]] = defaultdict(list)
    for writes in changes:
        rows = [write for write in writes if isinstance(write, RowWrite)]
        if len(rows) == len(writes):
            for each in rows:
                alike[each.statement, tuple(each.row)].append(each.row)
        else:  # Their order may matter.
            for write in writes:
                write(connection)
    for (statement, _), values in alike.items():
        _write_rows(connection, statement, values)


def _write_rows(connection: Connection, statement: Executable, rows: list[dict[str, Any]]) -> None:
    result = connection.execute(statement, rows, execution_options={"preserve_rowcount": True})
    if result.rowcount != len(rows):
        raise StorageError("A row is not as this server last saw it.")
