import multiprocessing
import os
import sys
import time

import pytest

from duellum.api.library import load_pool
from duellum.cards.card import CardPool
from duellum.lab.workers import OverrunError, WorkerDiedError, WorkerPool, WorkerSetup
from tests.support import work

pytestmark = pytest.mark.source  # No game is played.


def test_a_task_that_kills_its_worker_fails_alone():
    with WorkerPool(1, WorkerSetup(niceness=10)) as pool:
        fatal, niceness = pool.submit(os._exit, 3), pool.submit(os.nice, 0)
        assert fatal.exception().exit_code == 3
        assert niceness.result() == min(os.nice(0) + 10, 19)


def test_the_clock_and_processor_time_are_separate_limits():
    with WorkerPool(1, WorkerSetup(seconds=0.05)) as pool:
        assert isinstance(pool.submit(time.sleep, 3600).exception(), OverrunError)
    with WorkerPool(1, WorkerSetup(processor_seconds=0.1)) as pool:
        assert pool.submit(time.sleep, 0.3).exception() is None
        assert pool.submit(sum, range(10**15)).exception().used_its_processor_time


def test_cancelling_or_shutting_down_kills_what_runs():
    with WorkerPool(1) as pool:
        first = pool.submit(os.getpid).result()
        stuck = pool.submit(work.never_end, on_item=lambda _: stuck.cancel())
        assert pool.submit(os.getpid).result() != first
        pool.submit(time.sleep, 3600)
    assert not multiprocessing.active_children()
    with pytest.raises(WorkerDiedError):
        pool.submit(os.getpid)


def test_a_worker_keeps_the_card_pools_that_it_is_sent():
    cards = load_pool("lanes").rows
    pools = [CardPool(cards[:size]) for size in range(40)]
    with WorkerPool(1) as pool:
        assert pool.submit(work.is_the_last_one, pools[1]).result() is False
        assert pool.submit(work.is_the_last_one, pools[1]).result() is True
        assert [pool.submit(len, each).result() for each in pools * 2] == [*range(40)] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_under_a_memory_cap_numpy_has_one_thread_and_a_hoarder_fails_alone(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "64")
    with WorkerPool(1, WorkerSetup(memory_bytes=2**30)) as pool:
        before = pool.submit(os.getpid).result()
        assert pool.submit(os.getenv, "OPENBLAS_NUM_THREADS").result() == "1"
        assert isinstance(pool.submit(bytes, 2**31).exception(), MemoryError)
        assert pool.submit(os.getpid).result() == before
