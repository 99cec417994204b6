"""The one way to run work in another process: workers that can be limited and killed."""

import copyreg
import faulthandler
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, InvalidStateError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from io import BytesIO
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, Final, NamedTuple, TypeVar

from duellum.cards.card import CardPool, PrintedCard

T = TypeVar("T")

# Not fork, which is unsafe beside threads, and which Windows lacks.
SPAWN: Final = multiprocessing.get_context("spawn")

_GRACE_SECONDS: Final = 5.0
_EXIT_SECONDS: Final = 0.1
_CARD_POOLS_KEPT: Final = 32

_starting: Final = threading.Lock()
_card_pools: Final[dict[int, CardPool]] = {}  # In a worker, by the slot that its parent chose.


class WorkerSetup(NamedTuple):
    seconds: float | None = None
    """For one task, by the clock."""
    processor_seconds: float | None = None
    """For one task. A busy machine does not count against these. Windows has no such limit."""
    memory_bytes: int | None = None
    """Only Linux enforces it."""
    niceness: int = 0
    modules: str | None = None
    """A folder to import from before any other."""


class WorkerDiedError(Exception):
    def __init__(self, exit_code: int | None = None) -> None:
        self.exit_code = exit_code

    @property
    def used_its_processor_time(self) -> bool:
        return sys.platform != "win32" and self.exit_code == -signal.SIGPROF


class OverrunError(WorkerDiedError):
    """The task took too long by the clock, so its worker was killed."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker:
    """One process, which runs a task at a time and cannot outlive this one."""

    def __init__(self, setup: WorkerSetup) -> None:
        self._line, their_line = SPAWN.Pipe()
        lifeline, self._hold = SPAWN.Pipe(duplex=False)
        self._process = SPAWN.Process(
            target=_serve, args=(their_line, lifeline, setup), daemon=True
        )
        self._killing = threading.Lock()
        self._sent: dict[int, CardPool] = {}  # By slot, the oldest first.
        with their_line, lifeline, _ready_to_spawn():
            self._process.start()

    @property
    def is_alive(self) -> bool:
        return not self._line.closed and self._process.is_alive()

    def call(
        self,
        seconds: float | None,
        task: Callable[..., T],
        *args: object,
        on_item: Callable[[Any], None] | None = None,
    ) -> T:
        """Raises what the task does, or WorkerDiedError. `on_item` gets what a generator yields."""
        message = self._pickled((seconds, task, args))
        deadline = None if seconds is None else time.monotonic() + seconds
        kind, value = self._exchange(message, deadline)
        while kind == "item":
            assert on_item is not None
            on_item(value)
            kind, value = self._exchange(None, deadline)
        if kind == "error":
            self._sent.clear()  # It may have failed before it read them.
            raise value
        result: T = value
        return result

    def kill(self) -> None:
        """From any thread. A call in progress raises WorkerDiedError."""
        with self._killing:
            self._hold.close()  # Unless it is stuck, it then takes its own workers with it.
            wait([self._process.sentinel], _EXIT_SECONDS)
            self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        self._line.close()

    def _exchange(self, message: bytes | None, deadline: float | None) -> tuple[str, Any]:
        try:
            if message is not None:
                self._line.send_bytes(message)
            left = None if deadline is None else deadline - time.monotonic()
            if left is not None and (left <= 0 or not self._line.poll(left)):
                self.close()
                raise OverrunError
            answer = self._line.recv_bytes()
        except (EOFError, OSError):
            self._process.join(_GRACE_SECONDS)
            self.close()
            raise WorkerDiedError(self._process.exitcode) from None
        kind, value = pickle.loads(answer)
        return kind, value

    def _pickled(self, message: object) -> bytes:
        """A card pool is large and slow to link, so the worker keeps those that it is sent."""
        sent = self._sent.copy()

        def reduce(pool: CardPool) -> tuple[Any, ...]:
            for slot, known in sent.items():
                if known is pool:
                    return _card_pool, (slot, None)
            slot = len(sent) if len(sent) < _CARD_POOLS_KEPT else next(iter(sent))
            sent.pop(slot, None)
            sent[slot] = pool
            return _card_pool, (slot, pool.rows)

        buffer = BytesIO()
        pickler = pickle.Pickler(buffer)
        pickler.dispatch_table = {**copyreg.dispatch_table, CardPool: reduce}
        pickler.dump(message)
        self._sent = sent
        return buffer.getvalue()


class WorkerPool(Executor):
    """Workers start when they are needed, and one that dies fails only its own task.

    Cancelling a task that has begun kills its worker, and so does shutting the pool down.
    """

    def __init__(self, size: int, setup: WorkerSetup = WorkerSetup()) -> None:  # noqa: B008
        self._setup = setup
        self._threads = ThreadPoolExecutor(size, "duellum-worker")
        self._idle: list[Worker] = []
        self._unfinished: set[Future[Any]] = set()
        self._lock = threading.Lock()
        self._is_shut = False

    def submit(self, task: Callable[..., T], /, *args: Any, **options: Any) -> Future[T]:
        """`options` are those of `Worker.call`."""
        # It is never marked as running, so it can always be cancelled.
        future: Future[T] = Future()
        with self._lock:
            if self._is_shut:
                raise WorkerDiedError
            self._unfinished.add(future)
            self._threads.submit(self._run, future, task, args, options)
        future.add_done_callback(self._unfinished.discard)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        with self._lock:
            self._is_shut = True
        for future in self._unfinished.copy():
            future.cancel()
        self._threads.shutdown()
        while self._idle:
            self._idle.pop().close()

    def _run(
        self, future: Future[T], task: Callable[..., T], args: Any, options: dict[str, Any]
    ) -> None:
        if future.cancelled():
            return
        worker = None
        with suppress(InvalidStateError):  # It was cancelled meanwhile.
            try:
                taken = worker = self._take()
                future.add_done_callback(lambda _: taken.kill() if future.cancelled() else None)
                result = worker.call(self._setup.seconds, task, *args, **options)
            except Exception as error:
                future.set_exception(error)
            else:
                future.set_result(result)
        if worker is not None and future.cancelled():
            worker.close()
        elif worker is not None:
            self._idle.append(worker)

    def _take(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_alive:
                worker.close()
            return worker
        return Worker(self._setup)


def local_executor(workers: int) -> Executor:
    """Use it in a `with` block. Leaving the block abandons whatever is still running."""
    return WorkerPool(workers) if workers > 1 else _Inline()


class _Inline(Executor):
    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(task(*args, **kwargs))
        return future


@contextmanager
def _ready_to_spawn() -> Iterator[None]:
    """The child begins with Ctrl-C blocked. A daemon, such as Dask's worker, may start one too."""
    with _starting:
        parent = multiprocessing.current_process()
        is_daemon, parent.daemon = parent.daemon, False
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Starting it would unblock the signal.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            parent.daemon = is_daemon
            if sys.platform != "win32":
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _card_pool(slot: int, rows: tuple[PrintedCard, ...] | None) -> CardPool:
    if rows is not None:
        _card_pools[slot] = CardPool(rows)
    return _card_pools[slot]


def _serve(line: Connection, lifeline: Connection, setup: WorkerSetup) -> None:
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()
    _prepare(setup)
    with suppress(EOFError, OSError):
        while True:
            message = line.recv_bytes()
            try:
                line.send(("result", _perform(message, line, setup)))
            except Exception as error:
                error.add_note(traceback.format_exc())
                line.send(("error", error))


def _perform(message: bytes, line: Connection, setup: WorkerSetup) -> object:
    seconds, task, args = pickle.loads(message)
    if seconds is not None:  # Should the parent be gone, only this can stop compiled code.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
    _allow_processor_time(setup.processor_seconds)
    try:
        result = task(*args)
        if not isinstance(result, Generator):
            return result
        for item in result:
            line.send(("item", item))
        return None
    finally:
        _allow_processor_time(None)
        faulthandler.cancel_dump_traceback_later()


def _prepare(setup: WorkerSetup) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent.
    # By descriptor, to catch what a C library or a child process prints as well.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    if setup.modules is not None:
        sys.path.insert(0, setup.modules)
    if sys.platform == "win32":
        return
    os.nice(setup.niceness)
    if setup.memory_bytes is not None:
        import resource

        # NumPy's library would reserve a buffer for each core, which on a large host is the cap.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        with suppress(ValueError):  # The host's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (setup.memory_bytes, setup.memory_bytes))


def _exit_when_cut(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    for child in multiprocessing.active_children():
        child.kill()  # One that is stuck would not notice.
    os._exit(0)


def _allow_processor_time(seconds: float | None) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds or 0)  # Nothing handles it, so it kills.
