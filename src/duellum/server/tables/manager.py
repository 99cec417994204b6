"""All tables: those in use are in memory, and each is woken when its time comes."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Final

from duellum.api.record import Record
from duellum.errors import DuellumError
from duellum.server.cards.cache import CardSetCache
from duellum.server.errors import LimitError, NotFoundError, StorageError
from duellum.server.protocol.requests import NewTable
from duellum.server.settings import Settings
from duellum.server.storage import listings
from duellum.server.storage.database import Database
from duellum.server.storage.profiles import Profile
from duellum.server.storage.pruning import drop_games, finished_before
from duellum.server.storage.table_reads import read_table
from duellum.server.storage.table_writes import keep_position
from duellum.server.tables.bot_player import play_for_bot
from duellum.server.tables.factory import Created, TableFactory
from duellum.server.tables.hosted_game import HostedGame
from duellum.server.tables.notices import Listeners
from duellum.server.tables.state import Rematch, TableState
from duellum.server.tables.table import NO_SUCH_TABLE, Table, TableContext, TableInPlayError
from duellum.server.workers.bots import BotPool
from duellum.server.workers.pool import TaskPool

_TICK_SECONDS: Final = 0.1
_SWEEP_SECONDS: Final = 1  # While a clock runs, uptime is stored this often.
_IDLE_UPTIME_SECONDS: Final = 60
_PRUNE_SECONDS: Final = 3600
_RETRY_SECONDS: Final = 2

_log: Final = logging.getLogger(__name__)


class TableManager:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        card_sets: CardSetCache,
        parsers: TaskPool,
        bots: BotPool,
        time: Callable[[], float],
    ) -> None:
        self.settings = settings
        self.database = database
        self.card_sets = card_sets
        self.factory = TableFactory(settings, card_sets, database, parsers)
        self.listeners = Listeners()
        self._bots = bots
        with database.engine.connect() as connection:
            self._alarms = listings.read_alarms(connection)
            self._stored_uptime = listings.read_uptime(connection)
        self._time = time
        self._epoch = time() - self._stored_uptime
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._opening = asyncio.Lock()  # Two requests at once must not both take the last place.
        self._context = TableContext(
            database, settings.limits, self.now, card_sets.address_of, self._read, self._note
        )

    def now(self) -> float:
        """Uptime: it stands still while no server runs, and while nothing can be stored."""
        return self._time() - self._epoch

    async def get(self, table_id: str) -> Table:
        if table := self._tables.get(table_id):
            table.last_used = self.now()
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def create(self, maker: Profile, request: NewTable) -> str:
        return await self._open(maker, await self.factory.create(maker, request, self.now()))

    async def play_on(
        self, profile: Profile, record: Record, moves: int, seat: int, level: str
    ) -> str:
        """Seat the profile against a bot, after that many of the record's moves."""
        text = await asyncio.to_thread(record.to_json)
        created = await self.factory.play_on(profile, record.rules, text, moves, seat, level)
        return await self._open(profile, created)

    async def join(self, table: Table, guest: Profile, deck: str) -> None:
        async with table.held() as state:
            if state.seat_of(guest.id) is not None:
                return
            if state.hosted is not None:
                raise DuellumError("Someone else has taken that seat.")
            dealt = await self.factory.join(state, guest, deck)
            async with self._opening:
                await self._check_room_for(guest.id)
                hosted = dealt.state.hosted
                if hosted is not None and any(client.is_looking for client in table.clients):
                    hosted = hosted.arrive(state.maker_seat, self.now())
                await table.commit(replace(dealt.state, hosted=hosted), *dealt.writes)

    async def ask_for_rematch(self, table: Table, seat: int) -> None:
        async with table.held() as state:
            if not state.is_over:
                raise DuellumError("The game is not over")
            if seat in state.rematch_wanted_by:
                return
            wanted_by = {seat, state.bot_seat, *state.rematch_wanted_by}
            state = replace(state, rematch_wanted_by=tuple(s for s in (0, 1) if s in wanted_by))
            is_agreed = state.rematch_wanted_by == (0, 1)
            new = await self.factory.rematch(state, self.now()) if is_agreed else None
            async with self._opening:
                await self._check_room_for(str(state.players[seat].profile_id))
                if new is None:
                    await table.commit(state)
                    return
                self._check_room()
                rematch = Rematch(new.state.id, new.state.watch)
                await table.commit(replace(state, rematch=rematch), *new.writes)
                self._keep(new.state)

    async def withdraw_rematch(self, table: Table, seat: int) -> None:
        async with table.held() as state:
            if state.rematch is not None:
                raise DuellumError("The rematch has begun")
            if seat in state.rematch_wanted_by:
                await table.commit(replace(state, rematch_wanted_by=()))

    async def rename(self, profile: Profile) -> None:
        for table in list(self._tables.values()):
            if table.state.seat_of(profile.id) is not None:
                await table.rename(profile.id, profile.name)

    async def keep_time(self) -> None:
        """Runs until it is cancelled."""
        ticked_at = self.now()
        swept_at = pruned_at = -math.inf
        while True:
            now = self.now()
            if self.database.is_failing:  # Nobody can move, so nobody's time may run.
                self._epoch += now - ticked_at
                now = ticked_at
                self._start("uptime", self._store_uptime)
            else:
                for table_id in [each for each, alarm in self._alarms.items() if alarm <= now]:
                    self._start(table_id, partial(self._wake, table_id))
            if now >= swept_at + _SWEEP_SECONDS:
                swept_at = now
                self._sweep(now)
            if self.settings.keep_days is not None and now >= pruned_at + _PRUNE_SECONDS:
                pruned_at = now
                self._start("pruning", partial(self._prune, self.settings.keep_days))
            ticked_at = now
            await asyncio.sleep(_TICK_SECONDS)

    async def close(self) -> None:
        tasks = [*self._tasks.values(), *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(StorageError):
            positions = (keep_position(table.state) for table in self._tables.values())
            await self.database.write(listings.note_uptime(self.now()), *positions)

    async def _open(self, maker: Profile, created: Created) -> str:
        async with self._opening:
            await self._check_room_for(maker.id)
            self._check_room()
            await self.database.write(*created.writes)
            self._keep(created.state)
        return created.state.id

    async def _check_room_for(self, profile_id: str) -> None:
        most = self.settings.limits.tables_per_profile
        if len(await self.database.read(listings.open_tables_of, profile_id)) >= most:
            raise LimitError(f"You have {most} games open, which is the limit. End one first.")

    def _check_room(self) -> None:
        playing = {key for key, table in self._tables.items() if not table.state.is_over}
        if len(playing | self._alarms.keys()) >= self.settings.limits.tables:
            raise LimitError("This server has no room for another table. Try again later.")

    async def _read(self, table_id: str) -> TableState:
        stored = await self.database.rebuild(read_table, table_id)
        if stored is None:
            raise NotFoundError(NO_SUCH_TABLE)
        if stored.game is None:
            return await self.factory.with_todays_cards(stored.state)
        return await self.database.rebuild(lambda _: stored.resumed(self.factory.allowance))

    async def _load(self, table_id: str) -> Table:
        try:
            return self._keep(await self._read(table_id))
        finally:
            del self._loading[table_id]

    def _keep(self, state: TableState) -> Table:
        table = self._tables.setdefault(state.id, Table(state, self._context))
        self._note(table)
        return table

    def _note(self, table: Table) -> None:
        state = table.state
        self.listeners.note(state, is_closed=table.is_closed)
        if table.is_closed or state.wake_at is None:
            self._alarms.pop(state.id, None)
        else:
            self._alarms[state.id] = state.wake_at
        if table.is_closed:
            del self._tables[state.id]
        elif state.hosted is not None and state.hosted.awaits_bot:
            self._start(state.id, partial(self._wake, state.id))

    def _start(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """Unless one of that name is running."""

        async def run() -> None:
            try:
                await work()
            except StorageError:
                await asyncio.sleep(_RETRY_SECONDS)  # It is still due, so it starts again.
            except Exception:
                _log.exception("The server cannot attend to %s.", name)
                self._alarms.pop(name, None)
            finally:
                del self._tasks[name]

        if name not in self._tasks:
            self._tasks[name] = asyncio.create_task(run())

    async def _wake(self, table_id: str) -> None:
        table = await self.get(table_id)
        if table.state.hosted is None:
            with suppress(TableInPlayError):  # Someone joined at the last moment.
                await table.close("Nobody joined this table, so it has closed.")
        else:
            await table.play(_time_out_if_due)
            await play_for_bot(table, self._bots, self.card_sets.roster, self.settings.bot_pace)

    async def _store_uptime(self) -> None:
        now = self.now()
        await self.database.write(listings.note_uptime(now))
        self._stored_uptime = now

    def _has_running_clock(self) -> bool:
        games = (table.state.hosted for table in self._tables.values())
        return any(hosted is not None and hosted.clock.deadline is not None for hosted in games)

    def _sweep(self, now: float) -> None:
        for table_id, table in self._tables.items():
            if now - table.last_used > self.settings.idle_seconds and not table.is_busy:
                self._start(table_id, partial(self._unload, table))
        is_due = self._has_running_clock() or now >= self._stored_uptime + _IDLE_UPTIME_SECONDS
        # Even an empty write claims the database again, if its server has restarted.
        is_wanted = is_due and bool(self._alarms)
        self._start("uptime", self._store_uptime if is_wanted else self.database.write)

    async def _unload(self, table: Table) -> None:
        last_used = table.last_used
        await self.database.write(keep_position(table.state))
        if table.last_used == last_used and not table.is_busy:
            self._tables.pop(table.state.id, None)

    async def _prune(self, days: int) -> None:
        before = datetime.now(UTC) - timedelta(days)
        in_use = {card_set.digest for card_set in self.card_sets.by_game.values()}
        while old := await self.database.read(finished_before, before):
            await self.database.write(drop_games(old, in_use))


def _time_out_if_due(hosted: HostedGame, now: float) -> HostedGame:
    return hosted.time_out(now) if hosted.clock.has_run_out(now) else hosted
