"""All tables: those in use are in memory, and each is woken when its time comes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final

from duellum.api.game import events_of
from duellum.api.record import Record
from duellum.errors import DuellumError
from duellum.server.library import Library
from duellum.server.messages import NewTable
from duellum.server.rates import Throttle
from duellum.server.refusals import LimitError, NotFoundError, StorageError
from duellum.server.settings import Settings
from duellum.server.storage import listings
from duellum.server.storage.card_sets import keep_card_set
from duellum.server.storage.database import Database
from duellum.server.storage.profiles import Profile
from duellum.server.storage.stored_tables import StoredTable, read_table
from duellum.server.tables.bot_player import play_for_bot
from duellum.server.tables.dealer import Dealer, Laid
from duellum.server.tables.duel import Duel
from duellum.server.tables.sandbox import Sandbox
from duellum.server.tables.sitting import Rematch, Sitting
from duellum.server.tables.table import NO_SUCH_TABLE, Services, Table, TableInPlayError
from duellum.server.workers.confinement import Bounds
from duellum.server.workers.crew import Crew
from duellum.server.workers.errands import Errands
from duellum.server.workers.thinking import Thinkers

_TICK_SECONDS: Final = 0.1
_PULSE_SECONDS: Final = 1  # How often uptime is stored: the most that a crash gives back.
_IDLE_PULSE_SECONDS: Final = 60
_RETRY_SECONDS: Final = 2

_log: Final = logging.getLogger(__name__)


class Hall:
    def __init__(self, settings: Settings, time: Callable[[], float]) -> None:
        """`time` is a steady clock, in seconds."""
        self.settings = settings
        self.clerks = Crew(
            1, Bounds(settings.clerk_patience, memory_bytes=settings.limits.worker_bytes)
        )
        self.library = Library(settings, self.clerks)
        self.database = Database(settings.database_url)
        self.thinkers = Thinkers(settings.bot_workers, Bounds(settings.bot_patience))
        self.errands = Errands(settings.errand_workers, settings.limits)
        self.sandbox = Sandbox(settings)
        self.dealer = Dealer(settings, self.library, self.database, self.clerks)
        with self.database.engine.begin() as connection:
            for edition in self.library.editions.values():
                keep_card_set(connection, edition.game, edition.pool)
            self._alarms = listings.read_alarms(connection)
            self._stored_uptime = listings.read_uptime(connection)
        self._time = time
        self._epoch = time() - self._stored_uptime
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._chores: dict[str, asyncio.Task[None]] = {}
        self._opening = asyncio.Lock()  # Two requests at once must not both take the last place.
        self._creations = Throttle(settings.limits.creation_rate, time)
        self._services = Services(
            self.database,
            self.sandbox,
            settings.limits,
            self.now,
            self.library.address_of,
            self._read,
            self._note,
        )

    def now(self) -> float:
        """Uptime: it stands still while no server runs."""
        return self._time() - self._epoch

    async def table(self, table_id: str) -> Table:
        if table := self._tables.get(table_id):
            table.last_used = self.now()
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def lay_table(self, maker: Profile, request: NewTable) -> str:
        return await self._open(maker, await self.dealer.lay(maker, request, self.now()))

    async def play_on(
        self, profile: Profile, record: Record, moves: int, seat: int, level: str
    ) -> str:
        """Seat the profile against a bot, after that many of the record's moves."""
        text = await asyncio.to_thread(record.to_json)
        laid = await self.dealer.play_on(
            profile, record.rules, text, moves, seat, level, self.now()
        )
        return await self._open(profile, laid)

    async def join(self, table: Table, guest: Profile, deck: str) -> None:
        async with table.held() as sitting:
            if sitting.seat_of(guest.id) is not None:
                return
            if sitting.duel is not None:
                raise DuellumError("Someone else has taken that seat.")
            dealt = await self.dealer.join(sitting, guest, deck, self.now())
            async with self._opening:
                await self._check_room_for(guest.id)
                await table.commit(dealt.sitting, *dealt.writes)

    async def ask_for_rematch(self, table: Table, seat: int) -> None:
        async with table.held() as sitting:
            if not sitting.is_over:
                raise DuellumError("The game is not over")
            if seat in sitting.rematch_wanted_by:
                return
            wanted_by = {seat, sitting.bot_seat, *sitting.rematch_wanted_by}
            sitting = replace(sitting, rematch_wanted_by=tuple(s for s in (0, 1) if s in wanted_by))
            is_agreed = sitting.rematch_wanted_by == (0, 1)
            new = await self.dealer.rematch(sitting, self.now()) if is_agreed else None
            async with self._opening:
                await self._check_room_for(str(sitting.players[seat].profile_id))
                if new is None:
                    await table.commit(sitting)
                    return
                self._check_room()
                rematch = Rematch(new.sitting.id, new.sitting.watch)
                await table.commit(replace(sitting, rematch=rematch), *new.writes)
                self._keep(new.sitting)

    def thinkers_for(self, sitting: Sitting) -> Thinkers:
        return self.sandbox.thinkers if sitting.is_sandboxed else self.thinkers

    async def rename(self, profile: Profile) -> None:
        for table in list(self._tables.values()):
            if table.sitting.seat_of(profile.id) is not None:
                await table.rename(profile.id, profile.name)

    def count_creation(self, address: str | None) -> None:
        if address is not None and not self._creations.allows(address):
            raise LimitError("Too many new profiles and tables. Wait a minute.")

    async def keep_time(self) -> None:
        """Runs until it is cancelled."""
        while True:
            now = self.now()
            for table_id in [each for each, alarm in self._alarms.items() if alarm <= now]:
                self._start(table_id, partial(self._wake, table_id))
            self._unload_idle(now)
            pulse = _PULSE_SECONDS if self._has_running_clock() else _IDLE_PULSE_SECONDS
            if now >= self._stored_uptime + pulse and self._alarms:
                self._start("uptime", self._store_uptime)
            await asyncio.sleep(_TICK_SECONDS)

    async def close(self) -> None:
        tasks = [*self._chores.values(), *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(StorageError):
            await self._store_uptime()
        self.thinkers.close()
        self.sandbox.close()
        self.clerks.close()
        await self.errands.close()
        await self.database.close()

    async def _open(self, maker: Profile, laid: Laid) -> str:
        async with self._opening:
            await self._check_room_for(maker.id)
            self._check_room()
            await self.database.write(*laid.writes)
            self._keep(laid.sitting)
        return laid.sitting.id

    async def _check_room_for(self, profile_id: str) -> None:
        most = self.settings.limits.tables_per_profile
        if len(await self.database.read(listings.open_tables_of, profile_id)) >= most:
            raise LimitError(f"You have {most} games open, which is the limit. End one first.")

    def _check_room(self) -> None:
        playing = {key for key, table in self._tables.items() if not table.sitting.is_over}
        if len(playing | self._alarms.keys()) >= self.settings.limits.tables:
            raise LimitError("This server has no room for another table. Try again later.")

    async def _read(self, table_id: str) -> Sitting:
        stored = await self.database.rebuild(read_table, table_id)
        if stored is None:
            raise NotFoundError(NO_SUCH_TABLE)
        if stored.game is None:
            return await self.dealer.with_todays_cards(stored.sitting)
        allowance = self.dealer.allowance
        if not stored.sitting.is_sandboxed:
            return await self.database.rebuild(lambda _: stored.resumed(allowance))
        try:  # Its cards may be slow to compile.
            sitting = await self.clerks.run(StoredTable.resumed, stored, allowance)
        except BrokenExecutor:
            raise StorageError("The server cannot open that table just now.") from None
        assert sitting.duel is not None
        await asyncio.to_thread(events_of, sitting.duel.game)  # They do not travel with a game.
        return sitting

    async def _load(self, table_id: str) -> Table:
        try:
            return self._keep(await self._read(table_id))
        finally:
            del self._loading[table_id]

    def _keep(self, sitting: Sitting) -> Table:
        table = self._tables.setdefault(sitting.id, Table(sitting, self._services))
        self._note(table)
        return table

    def _note(self, table: Table) -> None:
        sitting = table.sitting
        if table.is_closed or sitting.wake_at is None:
            self._alarms.pop(sitting.id, None)
        else:
            self._alarms[sitting.id] = sitting.wake_at
        if table.is_closed:
            del self._tables[sitting.id]
        elif sitting.duel is not None and sitting.duel.awaits_bot:
            self._start(sitting.id, partial(self._wake, sitting.id))

    def _start(self, name: str, chore: Callable[[], Awaitable[None]]) -> None:
        """Unless one of that name is running."""

        async def run() -> None:
            try:
                await chore()
            except StorageError:
                await asyncio.sleep(_RETRY_SECONDS)  # It is still due, so it starts again.
            except Exception:
                _log.exception("The server cannot attend to the table %s.", name)
                self._alarms.pop(name, None)
            finally:
                del self._chores[name]

        if name not in self._chores:
            self._chores[name] = asyncio.create_task(run())

    async def _wake(self, table_id: str) -> None:
        table = await self.table(table_id)
        if table.sitting.duel is None:
            with suppress(TableInPlayError):  # Someone joined at the last moment.
                await table.close("Nobody joined this table, so it has closed.")
        else:
            await table.play(_time_out_if_due)
            thinkers = self.thinkers_for(table.sitting)
            await play_for_bot(table, thinkers, self.library.roster, self.settings.bot_pace)

    async def _store_uptime(self) -> None:
        now = self.now()
        await self.database.write(listings.note_uptime(now))
        self._stored_uptime = now

    def _has_running_clock(self) -> bool:
        duels = (table.sitting.duel for table in self._tables.values())
        return any(duel is not None and duel.clock.deadline is not None for duel in duels)

    def _unload_idle(self, now: float) -> None:
        for table_id, table in list(self._tables.items()):
            is_idle = now - table.last_used > self.settings.idle_seconds and not table.is_busy
            if is_idle and table_id not in self._chores:
                del self._tables[table_id]


def _time_out_if_due(duel: Duel, now: float) -> Duel:
    return duel.time_out(now) if duel.clock.has_run_out(now) else duel
