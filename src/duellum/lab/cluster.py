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
from duellum.lab.batch import Chunk, R, Task, WorkerLostError, gather
from duellum.lab.fingerprint import engine_version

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
        cluster = Cluster(client, address, warn)
        try:
            yield cluster
        finally:
            cluster.dismiss()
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
        self._name = ""
        self._sources: Mapping[str, bytes] = {}
        self._session: object = None
        self._given: dict[Future[Chunk], str] = {}
        with self._plain_errors():
            self._await_workers(_FIRST_WORKER_SECONDS)
            _check_pythons(client.get_versions(check=False)["workers"])
            for answer in client.run(self._call, on_error="return").values():
                if isinstance(answer, ImportError):
                    raise answer

    def run(
        self, task: Task[R], games: range, sources: Mapping[str, bytes]
    ) -> Generator[R, None, None]:
        """Dask plays again what a lost worker had."""
        with self._plain_errors():
            # The workers keep their processes from one batch to the next.
            if self._session is None or sources != self._sources:
                self.dismiss()
                self._name, self._sources = secrets.token_hex(8), sources
                self._session = self._share(run=self._name, sources=sources)
            shared = self._session, self._share(task=pickle.dumps(task))
            yield from gather(lambda part: self._submit(shared, part), games, self._size)

    def _share(self, **parts: object) -> object:
        """Each worker fetches this once. Unlike scattered data, it outlives those that hold it."""
        key = f"duellum-job-{secrets.token_hex(8)}"
        return self._client.submit(UserDict, UserDict(parts), key=key)

    def _submit(self, shared: tuple[object, object], games: range) -> Future[Chunk]:
        # Left to itself, Dask would heap the chunks on the workers that have the shared data.
        self._given = {chunk: to for chunk, to in self._given.items() if not chunk.done()}
        loads = Counter(self._given.values())
        worker = min(self._threads, key=lambda each: loads[each] / self._threads[each])
        executor = self._client.get_executor(
            pure=False, retries=_RETRIES, workers=[worker], allow_other_workers=True
        )
        chunk: Future[Chunk] = executor.submit(self._call, "play", *shared, games)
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

    def dismiss(self) -> None:
        """Stop the games in play, which Dask cannot."""
        if self._session is not None and self._client.status == "running":
            with suppress(OSError):
                self._client.run(
                    self._call,
                    "dismiss",
                    self._name,
                    on_error="ignore",
                    callback_timeout=_ANSWER_SECONDS,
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
