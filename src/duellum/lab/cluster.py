"""Play a job's games on a Dask cluster. cluster_worker.py is the other end."""

import logging
import pickle
import secrets
import sys
import time
from collections import Counter, UserDict
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from typing import Any

from duellum.errors import DuellumError
from duellum.lab.batch import Chunk, WorkerLostError, gather
from duellum.lab.bot_sources import bot_sources
from duellum.lab.fingerprint import engine_version
from duellum.lab.game_runner import GameResult
from duellum.lab.job import Job

_ANSWER_SECONDS = 10.0
_FIRST_WORKER_SECONDS = 10.0
_NEXT_WORKER_SECONDS = 300.0  # Time for a cluster to replace the last of its workers.
_CENSUS_SECONDS = 1.0
_RETRIES = 2


@contextmanager
def connect(address: str, warn: Callable[[str], None]) -> Iterator["Cluster"]:
    """A cluster with at least one worker, all of them able to play."""
    try:
        import distributed
    except ImportError:
        raise DuellumError("--scheduler needs Dask: pip install distributed") from None
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # Its tracebacks are sentences here.
    dask: Any = distributed  # Few of its functions have annotations.
    try:
        client = dask.Client(address, timeout=_ANSWER_SECONDS, set_as_default=False)
    except (ValueError, TypeError, OverflowError) as error:
        raise DuellumError(
            f"{address!r} is not a scheduler's address, such as tcp://host:8786: {error}"
        ) from None
    except Exception as error:
        raise DuellumError(
            f"No Dask scheduler answers at {address}: {error}."
            " Its address is the one after 'Scheduler at' in its log, such as tcp://host:8786."
        ) from None
    try:
        yield Cluster(client, address, warn)
    finally:
        with suppress(OSError):
            client.close(timeout=_ANSWER_SECONDS)


class Cluster:
    def __init__(self, client: Any, address: str, warn: Callable[[str], None]) -> None:
        self._client = client
        self._address = address
        self._warn = warn
        self._call = _remote_call(engine_version())
        self._threads: dict[str, int] = {}
        self._counted = 0.0
        self._given: dict[Future[Chunk], str] = {}
        with self._plain_errors():
            self._await_workers(_FIRST_WORKER_SECONDS)
            _check_pythons(client.get_versions(check=False)["workers"])
            for answer in client.run(self._call, on_error="return").values():
                if isinstance(answer, ImportError):
                    raise answer

    def play_games(self, job: Job, games: range) -> Generator[GameResult, None, None]:
        """The result of each game, in order. Dask plays again what a lost worker had."""
        run = secrets.token_hex(8)
        parts = UserDict(run=run, job=pickle.dumps(job), sources=bot_sources(job, games.stop))
        with self._plain_errors():
            # Each worker fetches this once. Unlike scattered data, it outlives those that hold it.
            parcel = self._client.submit(UserDict, parts, key=f"duellum-job-{run}")
            try:
                yield from gather(lambda part: self._submit(parcel, part), games, self._size)
            finally:
                self._dismiss(run)

    def _submit(self, parcel: object, games: range) -> Future[Chunk]:
        # Left to itself, Dask would heap the chunks on the workers that have the parcel.
        self._given = {chunk: to for chunk, to in self._given.items() if not chunk.done()}
        loads = Counter(self._given.values())
        worker = min(self._threads, key=lambda each: loads[each] / self._threads[each])
        executor = self._client.get_executor(
            pure=False, retries=_RETRIES, workers=[worker], allow_other_workers=True
        )
        chunk: Future[Chunk] = executor.submit(self._call, "play", parcel, games)
        self._given[chunk] = worker
        return chunk

    def _size(self) -> int:
        if time.monotonic() > self._counted + _CENSUS_SECONDS and not self._count_threads():
            self._warn(f"The cluster has no workers left. Waiting {_NEXT_WORKER_SECONDS:g} s.")
            self._await_workers(_NEXT_WORKER_SECONDS)
        return sum(self._threads.values())

    def _count_threads(self) -> int:
        if self._client.status != "running":
            raise ConnectionError
        self._threads = self._client.nthreads(callback_timeout=6 * _ANSWER_SECONDS)
        self._counted = time.monotonic()
        return sum(self._threads.values())

    def _await_workers(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not self._count_threads():
            if time.monotonic() > deadline:
                raise DuellumError(
                    f"The scheduler at {self._address} has no workers."
                    f" Start one with: dask worker {self._address}"
                )
            time.sleep(0.2)

    def _dismiss(self, run: str) -> None:
        """Stop the games in play, which Dask cannot."""
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(
                    self._call, "dismiss", run, on_error="ignore", callback_timeout=_ANSWER_SECONDS
                )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        from distributed import KilledWorker
        from distributed.client import ClosedClientError

        try:
            yield
        except ImportError as error:
            raise DuellumError(
                f"{error} Install duellum {engine_version()} on every worker, and restart them."
            ) from None
        except KilledWorker:
            raise WorkerLostError("Several workers in turn died in the same games.") from None
        except (OSError, CancelledError, ClosedClientError):
            raise DuellumError(f"The scheduler at {self._address} stopped answering.") from None


def _check_pythons(workers: Mapping[str, Any]) -> None:
    """Before any code is sent, since another version's bytecode would crash the worker."""
    ours = ".".join(map(str, sys.version_info[:2]))
    for address, versions in workers.items():
        theirs = ".".join(versions["host"]["python"].split(".")[:2])
        if theirs != ours:
            raise DuellumError(f"The worker {address} runs Python {theirs}, and this is {ours}.")


def _remote_call(version: str) -> Callable[..., Any]:
    """What checks a worker's version, and then calls any function of cluster_worker by name.

    Being nested, it travels whole, and so can be read where there is no Duellum.
    """

    def duellum(name: str = "", *arguments: object) -> object:
        from socket import gethostname

        worker = f"A worker on {gethostname()}"
        try:
            from duellum.lab import cluster_worker, fingerprint
        except ImportError as error:
            raise ImportError(f"{worker} lacks Duellum ({error}).") from None
        if (found := fingerprint.engine_version()) != version:
            raise ImportError(f"{worker} has Duellum {found}.")
        return getattr(cluster_worker, name)(*arguments) if name else None

    return duellum
