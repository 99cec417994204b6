"""A table in memory: who is there, and the one way in which it changes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from duellum.api.game import events_of
from duellum.errors import DuellumError
from duellum.server.encoding import encode
from duellum.server.refusals import LimitError, NotFoundError
from duellum.server.settings import Limits
from duellum.server.storage.database import Database, Write
from duellum.server.storage.sittings import change_sitting, drop_unjoined
from duellum.server.tables.duel import Step
from duellum.server.tables.sandbox import Sandbox
from duellum.server.tables.sitting import Sitting
from duellum.server.tables.states import Room, state_for
from duellum.server.tables.visitor import Visitor

NO_SUCH_TABLE = "There is no such table. It may have been closed."


class TableInPlayError(DuellumError):
    pass


@dataclass(frozen=True)
class Services:
    """What a table needs from the hall that it stands in."""

    database: Database
    sandbox: Sandbox
    limits: Limits
    now: Callable[[], float]
    address_of: Callable[[str], str]
    read: Callable[[str], Awaitable[Sitting]]
    on_change: Callable[["Table"], None]


class Table:
    def __init__(self, sitting: Sitting, services: Services) -> None:
        self.sitting = sitting
        self.visitors: list[Visitor] = []
        self.is_closed = False
        self.last_used = services.now()
        self._services = services
        self._lock = asyncio.Lock()
        self._is_in_doubt = False

    @property
    def is_busy(self) -> bool:
        return bool(self.visitors) or self._lock.locked()

    def admit(self, visitor: Visitor) -> None:
        limits = self._services.limits
        peers = [each for each in self.visitors if each.seat == visitor.seat]
        if visitor.seat is None and len(peers) >= limits.watchers:
            raise LimitError(f"{limits.watchers} are watching already, which is the limit.")
        if visitor.seat is not None and len(peers) >= limits.sockets_per_seat:
            peers[0].dismiss("This game is open in too many other windows.", retry=False)
            self.visitors.remove(peers[0])
        others = self.visitors.copy()
        self.visitors.append(visitor)
        self._show([visitor], fresh=True)
        if visitor.seat is None or not peers:
            self._show(others)

    def see_out(self, visitor: Visitor) -> None:
        self.last_used = self._services.now()
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            if visitor.seat is None or all(each.seat != visitor.seat for each in self.visitors):
                self._show(self.visitors)

    async def rename(self, profile_id: str, name: str) -> None:
        async with self._lock:
            players = tuple(
                replace(player, name=name) if player.profile_id == profile_id else player
                for player in self.sitting.players
            )
            self.sitting = replace(self.sitting, players=players)
            self._show(self.visitors)

    @asynccontextmanager
    async def held(self) -> AsyncIterator[Sitting]:
        """Nothing else changes the table within this block."""
        async with self._lock:
            if self.is_closed:
                raise NotFoundError(NO_SUCH_TABLE)
            await self._dispel_doubt()
            yield self.sitting

    async def commit(self, after: Sitting, *also: Write, only_for: int | None = None) -> None:
        """Within `held`: store the change, and only then make and show it."""
        before = self.sitting
        after = replace(after, revision=before.revision + 1)
        self._is_in_doubt = True
        await self._services.database.write(*also, change_sitting(before, after))
        self._is_in_doubt = False
        self._become(after.as_stored())
        audience = [each for each in self.visitors if only_for in (None, each.seat)]
        self._show(audience, fresh=before.duel is None or after.move_count < before.move_count)

    async def play(self, step: Step, seat: int | None = None) -> None:
        """A step that leaves the position as it was is a secret of the seat that took it."""
        async with self.held() as sitting:
            if sitting.duel is None:
                raise DuellumError("The game has not begun")
            services = self._services
            duel = await services.sandbox.take(sitting, sitting.duel, step, services.now())
            if duel is not sitting.duel:
                only_for = seat if duel.number == sitting.duel.number else None
                await self.commit(replace(sitting, duel=duel), only_for=only_for)

    async def close(self, reason: str) -> None:
        async with self.held() as sitting:
            if sitting.duel is not None:
                raise TableInPlayError("The game has begun. Concede to end it.")
            await self._services.database.write(drop_unjoined(sitting.id))
            self.is_closed = True
            self._services.on_change(self)
            for visitor in self.visitors:
                visitor.dismiss(reason, retry=False)
            self.visitors.clear()

    async def _dispel_doubt(self) -> None:
        """A write that seemed to fail may have been made, if only its answer was lost."""
        if self._is_in_doubt:
            stored = await self._services.read(self.sitting.id)
            self._is_in_doubt = False
            if stored.revision != self.sitting.revision:
                self._become(stored)
                self._show(self.visitors, fresh=True)

    def _become(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.last_used = self._services.now()
        self._services.on_change(self)

    def _show(self, visitors: list[Visitor], *, fresh: bool = False) -> None:
        sitting, services = self.sitting, self._services
        seats = [each.seat for each in self.visitors]
        room = Room(services.now(), services.address_of(sitting.card_set), seats)
        events = len(events_of(sitting.duel.game)) if sitting.duel else 0
        texts: dict[int | None, str] = {}
        for visitor in visitors:
            if visitor.seat not in texts:
                seen = None if fresh else visitor.events_seen
                texts[visitor.seat] = encode(state_for(sitting, room, visitor.seat, seen))
            visitor.events_seen = events
            visitor.send(texts[visitor.seat])
