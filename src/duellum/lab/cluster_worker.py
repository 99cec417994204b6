"""A Dask worker's side of a run: it hands the games to processes of its own, one for each thread.

So threads share neither the interpreter nor a bot's state, a bot cannot take the worker down,
and each run imports the user's modules as they are now.
"""

import shutil
import tempfile
import threading
from collections.abc import Mapping
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Any

from distributed import get_worker

from duellum.lab.batch import Chunk, play_chunk
from duellum.lab.workers import WorkerPool, WorkerSetup

_lock = threading.RLock()  # A finalizer can run in a thread that holds it.
_runs: dict[str, "_Run"] = {}


def play(session: Mapping[str, Any], batch: Mapping[str, bytes], games: range) -> Chunk:
    run = session["run"]
    with _lock:
        if run not in _runs:
            _runs[run] = _Run(session["sources"])
            # Dask lets go of the session when the client has gone, even if that was killed.
            Finalize(session, _disband, (run,), exitpriority=0)
        chunk = _runs[run].pool.submit(play_chunk, batch["task"], games)
    return chunk.result()


def dismiss(run: str) -> None:
    with _lock:
        if run in _runs:
            _runs[run].close()  # It stays listed, to refuse the chunks that are still queued.


def _disband(run: str) -> None:
    with _lock:
        dismiss(run)
        _runs.pop(run, None)


class _Run:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        worker = get_worker()
        self._modules = tempfile.mkdtemp(prefix="duellum-", dir=worker.local_directory)
        for place, source in sources.items():
            path = Path(self._modules, place)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source)
        self.pool = WorkerPool(worker.state.nthreads, WorkerSetup(modules=self._modules))

    def close(self) -> None:
        self.pool.shutdown()
        shutil.rmtree(self._modules, ignore_errors=True)
