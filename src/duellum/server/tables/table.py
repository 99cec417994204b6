"""A table in memory: who is there, and the one way in which it changes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from duellum.api.game import events_of
from duellum.errors import DuellumError
from duellum.server.errors import LimitError, NotFoundError, StorageError
from duellum.server.protocol.encoding import encode
from duellum.server.settings import Limits
from duellum.server.storage.database import Database, Write
from duellum.server.storage.table_writes import change_table, drop_table
from duellum.server.tables.client import Client
from duellum.server.tables.hosted_game import Step
from duellum.server.tables.messages import Room, state_for
from duellum.server.tables.state import TableState
from duellum.server.tables.values import replace

T = TypeVar("T")

NO_SUCH_TABLE = "There is no such table. It may have been closed."

_GRACE_SECONDS = 1  # Most bots finish sooner than a new worker starts.


class TableInPlayError(DuellumError):
    pass


@dataclass(frozen=True)
class TableContext:
    """What a table needs from its manager."""

    database: Database
    limits: Limits
    now: Callable[[], float]
    address_of: Callable[[str], str]
    read: Callable[[str], Awaitable[TableState]]
    on_change: Callable[["Table"], None]


class Table:
    def __init__(self, state: TableState, context: TableContext) -> None:
        self.state = state
        self.clients: list[Client] = []
        self.is_closed = False
        self.last_used = context.now()
        self._context = context
        self._lock = asyncio.Lock()
        self._is_in_doubt = False
        self._thinking: set[asyncio.Future[Any]] = set()

    @property
    def is_busy(self) -> bool:
        return bool(self.clients) or self._lock.locked()

    def admit(self, client: Client) -> None:
        limits = self._context.limits
        peers = [each for each in self.clients if each.seat == client.seat]
        if client.seat is None and len(peers) >= limits.watchers:
            raise LimitError(f"{limits.watchers} are watching already, which is the limit.")
        if client.seat is not None and len(peers) >= limits.sockets_per_seat:
            peers[0].dismiss("This game is open in too many other windows.", retry=False)
            self.clients.remove(peers[0])
        others = self.clients.copy()
        self.clients.append(client)
        self._show([client], fresh=True)
        if client.seat is None or not peers:
            self._show(others)

    async def note_arrival(self, client: Client) -> None:
        """If that cannot be stored, no clock starts, and the client's next message tries again."""
        hosted, seat = self.state.hosted, client.seat
        if (
            hosted is not None
            and seat is not None
            and client.is_looking
            and seat in hosted.expected
        ):
            with suppress(StorageError):
                await self.play(lambda hosted, now: hosted.arrive(seat, now))

    def see_out(self, client: Client) -> None:
        self.last_used = self._context.now()
        if client in self.clients:
            self.clients.remove(client)
            if client.seat is None or all(each.seat != client.seat for each in self.clients):
                self._show(self.clients)

    async def rename(self, profile_id: str, name: str) -> None:
        async with self._lock:
            players = tuple(
                replace(player, name=name) if player.profile_id == profile_id else player
                for player in self.state.players
            )
            self._become(replace(self.state, players=players))
            self._show(self.clients)

    @asynccontextmanager
    async def held(self) -> AsyncIterator[TableState]:
        """Nothing else changes the table within this block."""
        async with self._lock:
            if self.is_closed:
                raise NotFoundError(NO_SUCH_TABLE)
            await self._dispel_doubt()
            yield self.state

    async def commit(self, after: TableState, *also: Write, only_for: int | None = None) -> None:
        """Within `held`: store the change, and only then make and show it."""
        before = self.state
        after = replace(after, revision=before.revision + 1)
        self._is_in_doubt = True
        await self._context.database.write(*also, *change_table(before, after))
        self._is_in_doubt = False
        self._become(after.as_stored())
        audience = [each for each in self.clients if only_for in (None, each.seat)]
        self._show(audience, fresh=before.hosted is None or after.move_count < before.move_count)

    async def play(self, step: Step, seat: int | None = None) -> None:
        """A step that leaves the position as it was is a secret of the seat that took it."""
        async with self.held() as state:
            if state.hosted is None:
                raise DuellumError("The game has not begun")
            now = self._context.now()
            hosted = step(state.hosted, now)
            if state.is_custom and hosted.has_outgrown(self._context.limits):
                hosted = state.hosted.call_off(state.maker_seat, now)
            if hosted is not state.hosted:
                only_for = seat if hosted.number == state.hosted.number else None
                await self.commit(replace(state, hosted=hosted), only_for=only_for)

    async def unless_moved_on(self, thinking: Awaitable[T]) -> T | None:
        """A bot's answer; or None if the position changes and the bot has to be stopped."""
        task = asyncio.ensure_future(thinking)
        self._thinking.add(task)
        try:
            await asyncio.wait([task])
        finally:
            self._thinking.discard(task)
            task.cancel()
        return None if task.cancelled() else task.result()

    async def close(self, reason: str) -> None:
        async with self.held() as state:
            if state.hosted is not None:
                raise TableInPlayError("The game has begun. Concede to end it.")
            await self._drop(reason)

    async def cancel(self, seat: int) -> None:
        """A game to which the opponent has never come is dropped, and counts for neither."""
        async with self.held() as state:
            if state.hosted is None or state.is_over or 1 - seat not in state.hosted.expected:
                raise DuellumError("A game can be called off only until your opponent comes")
            await self._drop("The game was called off before it began. Nobody has won or lost.")

    async def _drop(self, reason: str) -> None:
        await self._context.database.write(drop_table(self.state))
        self.is_closed = True
        self._context.on_change(self)
        for client in self.clients:
            client.dismiss(reason, retry=False)
        self.clients.clear()

    async def _dispel_doubt(self) -> None:
        """A write that seemed to fail may have been made, if only its answer was lost."""
        if self._is_in_doubt:
            stored = await self._context.read(self.state.id)
            self._is_in_doubt = False
            if stored.revision != self.state.revision:
                self._become(stored)
                self._show(self.clients, fresh=True)

    def _become(self, state: TableState) -> None:
        if state.number != self.state.number:
            for task in self._thinking:
                asyncio.get_running_loop().call_later(_GRACE_SECONDS, task.cancel)
        self.state = state
        self.last_used = self._context.now()
        self._context.on_change(self)

    def _show(self, clients: list[Client], *, fresh: bool = False) -> None:
        state, context = self.state, self._context
        seats = [each.seat for each in self.clients]
        room = Room(context.now(), context.address_of(state.card_set), seats)
        events = len(events_of(state.hosted.game)) if state.hosted else 0
        texts: dict[int | None, str] = {}
        for client in clients:
            if client.seat not in texts:
                seen = None if fresh else client.events_seen
                texts[client.seat] = encode(state_for(state, room, client.seat, seen))
            client.events_seen = events
            client.send(texts[client.seat])
