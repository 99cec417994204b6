"""Work that someone is waiting for. It runs in processes, since a thread would hold up games."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from duellum.errors import DuellumError
from duellum.lab.workers import WorkerDiedError, WorkerPool
from duellum.server.errors import BusyError, TooLargeError

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class TaskPool(WorkerPool):
    async def run(self, task: Callable[[*Ts], T], *args: *Ts, **options: Any) -> T:
        """Raises what the task does, or DuellumError if it is past a limit."""
        try:
            return await asyncio.wrap_future(self.submit(task, *args, **options))
        except MemoryError:
            raise TooLargeError("That takes more memory than the server allows.") from None
        except WorkerDiedError as error:
            if error.used_its_processor_time:
                raise DuellumError("That took too long to work out, and was stopped.") from error
            raise BusyError("The server could not finish that just now. Try again.") from error
