import asyncio
import subprocess
import sys
import time

import pytest

from duellum.errors import DuellumError
from duellum.lab.workers import WorkerSetup
from duellum.server.errors import status_of
from duellum.server.workers.pool import TaskPool

pytestmark = pytest.mark.source  # No game is played.


@pytest.mark.parametrize(
    ("setup", "call", "status"),
    [
        (WorkerSetup(seconds=0.05), (time.sleep, 3600), 503),
        (WorkerSetup(processor_seconds=0.1), (sum, range(10**15)), 400),
    ],
)
def test_a_request_is_blamed_only_for_its_own_processor_time(setup, call, status):
    with TaskPool(1, setup) as pool, pytest.raises(DuellumError) as caught:
        asyncio.run(pool.run(*call))
    assert status_of(caught.value) == status


def test_most_workers_start_without_the_database_libraries():
    """Those would lengthen the wait for a first check, move or review."""
    tasks = (
        "workers.bots",
        "tables.forks",
        "replays.tasks",
        "replays.reviews",
        "decks.trial",
        "workshop.checking",
        "workshop.strength",
    )
    imports = ", ".join(f"duellum.server.{module}" for module in tasks)
    script = f"import sys, {imports}; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
