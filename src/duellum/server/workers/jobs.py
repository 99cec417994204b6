"""Background work, which reports its progress and can be cancelled."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Final, NamedTuple

from duellum.errors import DuellumError
from duellum.lab.workers import OverrunError, WorkerSetup
from duellum.server.errors import LimitError, NotFoundError
from duellum.server.identifiers import new_code
from duellum.server.protocol.jobs import JobState, JobStatus
from duellum.server.settings import Limits
from duellum.server.workers.pool import TaskPool

_NICENESS: Final = 19
_ENDED_KEPT: Final = 200
_PROGRESS_SECONDS: Final = 0.25

_log: Final = logging.getLogger(__name__)


class Progress(NamedTuple):
    done: int
    total: int
    result: Any
    """What is known so far, as plain values for JSON."""


Work = Callable[[], Iterator[Progress]]
"""It must pickle, as a partial of a module's generator does, and yield a few times a second."""


class Throttle:
    """Says when to report progress, which is too dear to work out after every step."""

    def __init__(self) -> None:
        self._due = 0.0

    def is_due(self) -> bool:
        now = monotonic()
        if now < self._due:
            return False
        self._due = now + _PROGRESS_SECONDS
        return True


@dataclass
class BackgroundJob:
    id: str
    owner: str
    status: JobStatus = "waiting"
    progress: Progress = field(default=Progress(0, 0, None))
    error: str | None = None
    task: asyncio.Task[None] = field(init=False)

    @property
    def has_ended(self) -> bool:
        return self.status not in ("waiting", "running")

    def note(self, progress: Progress) -> None:
        if not self.has_ended:
            self.progress = progress

    def cancel(self) -> None:
        if not self.has_ended:
            self.status = "cancelled"
            self.task.cancel()

    def describe(self) -> JobState[Any]:
        done, total, result = self.progress
        return JobState(
            id=self.id, status=self.status, error=self.error, done=done, total=total, result=result
        )


class JobQueue:
    """Jobs are not stored: a restart forgets them."""

    def __init__(self, workers: int, limits: Limits) -> None:
        self._limits = limits
        self._pool = TaskPool(
            workers, WorkerSetup(limits.job_seconds, None, limits.worker_bytes, _NICENESS)
        )
        self._turns = asyncio.Semaphore(workers)
        self._jobs: dict[str, BackgroundJob] = {}

    def start(self, owner: str, work: Work) -> BackgroundJob:
        self._check_room_for(owner)
        ended = [key for key, job in self._jobs.items() if job.has_ended]
        for key in ended[:-_ENDED_KEPT]:
            del self._jobs[key]
        job = BackgroundJob(new_code(), owner)
        job.task = asyncio.create_task(self._run(job, work))
        self._jobs[job.id] = job
        return job

    def find(self, owner: str, job_id: str) -> BackgroundJob:
        job = self._jobs.get(job_id)
        if job is None or job.owner != owner:
            raise NotFoundError("The server no longer has that work. Start it again.")
        return job

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._pool.shutdown()

    def _check_room_for(self, owner: str) -> None:
        owners = [job.owner for job in self._jobs.values() if not job.has_ended]
        if owners.count(owner) >= (most := self._limits.jobs_per_profile):
            raise LimitError(f"You have {most} tests or reviews under way. Wait, or cancel one.")
        if len(owners) >= self._limits.jobs:
            raise LimitError("The server has too much background work. Try again later.")

    async def _run(self, job: BackgroundJob, work: Work) -> None:
        async with self._turns:
            job.status = "running"
            try:
                await self._pool.run(work, on_item=job.note)
            except Exception as error:
                job.status, job.error = "failed", self._reason(error)
            else:
                job.status = "done"

    def _reason(self, error: Exception) -> str:
        if isinstance(error.__cause__, OverrunError):
            return f"This was stopped at the limit of {self._limits.job_seconds:g} seconds."
        if isinstance(error, DuellumError):
            return str(error)
        _log.error("Background work failed.", exc_info=error)
        return "Something went wrong on the server."
