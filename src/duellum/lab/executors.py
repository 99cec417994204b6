"""Where tasks run: in this process, or in workers on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# Not fork, which is unsafe beside threads, and which Windows lacks.
SPAWN = multiprocessing.get_context("spawn")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def local_executor(workers: int) -> Executor:
    """Use it in a `with` block. Leaving the block abandons whatever is still running."""
    return Workers(workers) if workers > 1 else _Inline()


class _Inline(Executor):
    def submit(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(task(*args, **kwargs))
        return future


class Workers(ProcessPoolExecutor):
    """Workers that live only while the parent holds a pipe open, so none can outlast it."""

    def __init__(self, workers: int, modules: str | None = None) -> None:
        """They import from the folder `modules` before any other."""
        self._lifeline, self._hold = SPAWN.Pipe(duplex=False)
        super().__init__(workers, SPAWN, _start_worker, (self._lifeline, modules))

    def submit(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with interrupts_held():  # A worker that this starts inherits the hold.
            return super().submit(task, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._hold.close()
        super().shutdown(wait, cancel_futures=cancel_futures)
        self._lifeline.close()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put Ctrl-C off until the block ends, where the system allows that."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection, modules: str | None) -> None:
    follow_parent(lifeline)
    if modules is not None:
        sys.path.insert(0, modules)


def follow_parent(lifeline: Connection) -> None:
    """Leave Ctrl-C to the parent, and exit when it lets go of the lifeline."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    for child in multiprocessing.active_children():
        child.kill()  # One that is stuck would not notice its own lifeline.
    os._exit(0)
