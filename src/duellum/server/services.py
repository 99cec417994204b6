"""The parts of a server, made once and shared by its routes and sockets."""

import asyncio
from collections.abc import Callable

from duellum.lab.workers import WorkerSetup
from duellum.server.cards.cache import CardSetCache
from duellum.server.errors import LimitError
from duellum.server.net.rates import Throttle
from duellum.server.replays.reviews import Reviews
from duellum.server.replays.uploads import Uploads
from duellum.server.settings import Settings
from duellum.server.storage.card_sets import keep_card_set
from duellum.server.storage.database import Database
from duellum.server.tables.manager import TableManager
from duellum.server.workers.bots import BotPool
from duellum.server.workers.jobs import JobQueue
from duellum.server.workers.pool import TaskPool

_PARSER_NICENESS = 10
_BUSY_FACTOR = 4  # How much longer than its processor time a task may take on a busy host.


class Services:
    def __init__(self, settings: Settings, time: Callable[[], float]) -> None:
        """`time` is a steady clock, in seconds."""
        self.settings = settings
        self.limits = limits = settings.limits
        seconds = settings.parse_seconds
        self.parsers = TaskPool(
            1, WorkerSetup(_BUSY_FACTOR * seconds, seconds, limits.worker_bytes, _PARSER_NICENESS)
        )
        self.card_sets = CardSetCache(settings, self.parsers)
        self.database = Database(settings.database_url)
        with self.database.writer.begin() as connection:
            for card_set in self.card_sets.by_game.values():
                keep_card_set(connection, card_set.game, card_set.pool)
        self.bots = BotPool(settings)
        self.jobs = JobQueue(settings.job_workers, limits)
        self.reviews = Reviews(self.jobs, limits)
        self.uploads = Uploads(self.database, self.parsers, limits)
        self.tables = TableManager(
            settings, self.database, self.card_sets, self.parsers, self.bots, time
        )
        self.workshop_lock = asyncio.Lock()  # Two requests must not take one place, or one name.
        self.workshop_rate = Throttle(limits.workshop_rate, time)
        self._creations = Throttle(limits.creation_rate, time)

    def count_creation(self, address: str | None) -> None:
        if address is not None and not self._creations.allows(address):
            raise LimitError("Too many new profiles and tables. Wait a minute.")

    async def close(self) -> None:
        await self.tables.close()
        self.bots.close()
        self.jobs.close()
        self.parsers.shutdown()
        await self.database.close()
