"""A Dask worker's side of a run: it hands the games to processes of its own, one for each thread.

So threads share neither the interpreter nor a bot's state, a bot cannot take the worker down,
and each run imports the user's modules as they are now.
"""

import multiprocessing
import shutil
import tempfile
import threading
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, Future
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Any

from distributed import get_worker

from duellum.lab.batch import Chunk, play_chunk
from duellum.lab.executors import Workers

_lock = threading.RLock()  # A finalizer can run in a thread that holds it.
_pools: dict[str, "_WorkerPool"] = {}


def play(parcel: Mapping[str, Any], games: range) -> Chunk:
    run = parcel["run"]
    with _lock:
        if run not in _pools:
            _pools[run] = _WorkerPool(parcel["sources"])
            # Dask lets go of the parcel when the client has gone, even if that was killed.
            Finalize(parcel, _disband, (run,), exitpriority=0)
        chunk = _pools[run].submit(parcel["job"], games)
    return chunk.result()


def dismiss(run: str) -> None:
    with _lock:
        if pool := _pools.get(run):
            pool.close()  # It stays listed, to refuse the chunks that are still queued.


def _disband(run: str) -> None:
    with _lock:
        dismiss(run)
        _pools.pop(run, None)


class _WorkerPool:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        worker = get_worker()
        self._size = worker.state.nthreads
        self._modules = tempfile.mkdtemp(prefix="duellum-", dir=worker.local_directory)
        for place, source in sources.items():
            path = Path(self._modules, place)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source)
        self._workers = Workers(self._size, self._modules)
        self._closed = False

    def submit(self, job: bytes, games: range) -> Future[Chunk]:
        if self._closed:
            raise BrokenExecutor
        # A daemon may not have children, lest they outlive it. These have a lifeline, and cannot.
        process = multiprocessing.current_process()
        daemon, process.daemon = process.daemon, False
        try:
            return self._workers.submit(play_chunk, job, games)
        except BrokenExecutor:
            self._workers.shutdown(wait=False)
            self._workers = Workers(self._size, self._modules)
            return self._workers.submit(play_chunk, job, games)
        finally:
            process.daemon = daemon

    def close(self) -> None:
        self._closed = True
        self._workers.shutdown(wait=False)
        shutil.rmtree(self._modules, ignore_errors=True)
