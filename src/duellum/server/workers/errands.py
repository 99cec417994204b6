"""Background work: each piece has a process at the lowest priority, which can be stopped."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from threading import Event
from typing import Any, Final, Literal, NamedTuple

from duellum.errors import DuellumError
from duellum.lab.executors import SPAWN, follow_parent, interrupts_held
from duellum.server.identifiers import new_code
from duellum.server.refusals import LimitError, NotFoundError
from duellum.server.settings import Limits
from duellum.server.workers.confinement import lower_priority, memory_capped

_NICENESS: Final = 19
_POLL_SECONDS: Final = 0.1
_ENDED_KEPT: Final = 200

_log: Final = logging.getLogger(__name__)


class Progress(NamedTuple):
    done: int
    total: int
    result: Any
    """What is known so far, as plain values for JSON."""


Work = Callable[[], Iterator[Progress]]
"""It must pickle, as a partial of a module's generator does, and yield a few times a second."""


@dataclass
class Errand:
    id: str
    owner: str
    status: Literal["waiting", "running", "done", "cancelled", "failed"] = "waiting"
    progress: Progress = field(default=Progress(0, 0, None))
    error: str | None = None
    stop: Event = field(default_factory=Event)

    @property
    def has_ended(self) -> bool:
        return self.status not in ("waiting", "running")

    def cancel(self) -> None:
        self._end("cancelled")

    def fail(self, reason: str) -> None:
        self._end("failed", reason)

    def finish(self) -> None:
        self._end("done")

    def describe(self) -> dict[str, Any]:
        return {"id": self.id, "status": self.status, "error": self.error} | self.progress._asdict()

    def _end(self, how: Literal["done", "cancelled", "failed"], error: str | None = None) -> None:
        if not self.has_ended:
            self.status, self.error = how, error
        self.stop.set()


class Errands:
    """They are not stored: a restart forgets them."""

    def __init__(self, workers: int, limits: Limits) -> None:
        self._limits = limits
        self._turns = asyncio.Semaphore(workers)
        self._errands: dict[str, Errand] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, owner: str, work: Work) -> Errand:
        self._check_room_for(owner)
        ended = [key for key, errand in self._errands.items() if errand.has_ended]
        for key in ended[:-_ENDED_KEPT]:
            del self._errands[key]
        errand = Errand(new_code(), owner)
        self._errands[errand.id] = errand
        task = asyncio.create_task(self._run(errand, work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return errand

    def find(self, owner: str, errand_id: str) -> Errand:
        errand = self._errands.get(errand_id)
        if errand is None or errand.owner != owner:
            raise NotFoundError("The server no longer has that work. Start it again.")
        return errand

    async def close(self) -> None:
        for errand in self._errands.values():
            errand.cancel()
        await asyncio.gather(*self._tasks)

    def _check_room_for(self, owner: str) -> None:
        owners = [errand.owner for errand in self._errands.values() if not errand.has_ended]
        if owners.count(owner) >= (most := self._limits.errands_per_profile):
            raise LimitError(f"You have {most} tests or reviews under way. Wait, or cancel one.")
        if len(owners) >= self._limits.errands:
            raise LimitError("The server has too much background work. Try again later.")

    async def _run(self, errand: Errand, work: Work) -> None:
        async with self._turns:
            if errand.has_ended:
                return
            errand.status = "running"
            try:
                await asyncio.to_thread(_oversee, errand, work, self._limits)
            except Exception:
                _log.exception("Background work failed.")
                errand.fail("Something went wrong on the server.")


def _oversee(errand: Errand, work: Work, limits: Limits) -> None:
    seconds = limits.errand_seconds
    deadline = time.monotonic() + seconds
    news, their_news = SPAWN.Pipe(duplex=False)
    lifeline, hold = SPAWN.Pipe(duplex=False)
    process = SPAWN.Process(target=_perform, args=(work, limits.worker_bytes, their_news, lifeline))
    with news, hold:
        with their_news, lifeline, interrupts_held():
            process.start()
        try:
            while not errand.stop.is_set():
                if time.monotonic() > deadline:
                    errand.fail(f"This was stopped at the limit of {seconds:g} seconds.")
                elif news.poll(_POLL_SECONDS):
                    _note(errand, news.recv())
        finally:
            process.kill()
            process.join()


def _note(errand: Errand, message: Progress | str | None) -> None:
    if message is None:
        errand.finish()
    elif isinstance(message, str):
        errand.fail(message)
    else:
        errand.progress = message


def _perform(work: Work, memory_bytes: int, news: Connection, lifeline: Connection) -> None:
    lower_priority(_NICENESS)
    follow_parent(lifeline)
    with suppress(BrokenPipeError):
        try:
            with memory_capped(memory_bytes):
                for progress in work():
                    news.send(progress)
        except DuellumError as error:
            news.send(str(error))
        else:
            news.send(None)
