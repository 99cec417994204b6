import asyncio
import os
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from duellum.server.refusals import TooLargeError
from duellum.server.workers.confinement import Bounds
from duellum.server.workers.crew import Crew

pytestmark = pytest.mark.source  # No game is played.


def outcomes(workers, bounds, *calls):
    """Of calls that are all made at once."""

    async def run():
        with closing(Crew(workers, bounds)) as crew:
            return await asyncio.gather(*(crew.run(*c) for c in calls), return_exceptions=True)

    return asyncio.run(run())


@pytest.mark.parametrize("workers", [1, 2])
def test_a_task_that_kills_its_worker_fails_alone_and_the_rest_run_at_low_priority(workers):
    fatal, niceness = outcomes(workers, Bounds(60), (os._exit, 1), (os.nice, 0))
    assert isinstance(fatal, BrokenExecutor)
    assert niceness == min(os.nice(0) + 10, 19)


def test_a_task_that_overruns_is_stopped():
    [overrun] = outcomes(1, Bounds(0.05), (time.sleep, 3600))
    assert isinstance(overrun, BrokenExecutor)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_a_task_that_takes_too_much_memory_is_refused_and_its_worker_goes_on():
    bounds = Bounds(60, memory_bytes=2**30)
    before, greedy, after = outcomes(1, bounds, (os.getpid,), (bytes, 2**31), (os.getpid,))
    assert isinstance(greedy, TooLargeError)
    assert before == after


def test_most_workers_start_without_the_database_libraries():
    """Those would lengthen the wait for a first check, move or review."""
    tasks = (
        "tables.sandbox",
        "tables.forks",
        "replays.reels",
        "replays.reviews",
        "decks.trial",
        "workshop.checking",
        "workshop.strength",
    )
    imports = ", ".join(f"duellum.server.{module}" for module in tasks)
    script = f"import sys, {imports}; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
