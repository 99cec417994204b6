import os
import sys
from dataclasses import replace
from functools import partial

import pytest

from duellum.server.errors import LimitError
from tests.support import work
from tests.support.hosted import UNHURRIED

pytestmark = pytest.mark.source  # No game is played.


def start(person, task, *args):
    return person.host.start_job(person, partial(task, *args))


def test_work_is_done_at_the_lowest_priority(host):
    ann = host.person()
    job = ann.await_job(start(ann, work.tell_niceness))
    assert (job["status"], job["done"], job["total"]) == ("done", 1, 1)
    assert job["result"] == 19


def test_cancelling_ends_the_process_keeps_the_result_and_lets_the_next_begin(new_host):
    host = new_host(job_workers=1)
    ann, bo = host.person("Ann"), host.person("Bo")
    first, second = start(ann, work.never_end), start(ann, work.refuse)
    pid = ann.await_job(first, lambda job: job["done"])["result"]
    assert ann.request("GET", f"/api/errands/{second}").json()["status"] == "waiting"
    with pytest.raises(LimitError, match="2 tests or reviews"):
        start(ann, work.never_end)
    assert bo.request("DELETE", f"/api/errands/{first}").status_code == 404

    cancelled = ann.request("DELETE", f"/api/errands/{first}").json()
    assert (cancelled["status"], cancelled["result"]) == ("cancelled", pid)
    refused = ann.await_job(second)
    assert (refused["status"], refused["error"]) == ("failed", "That deck is empty.")
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_work_that_overruns_hoards_or_dies_has_failed(new_host):
    host = new_host(limits=replace(UNHURRIED, job_seconds=0.2))
    ann = host.person()
    assert "limit of 0.2 seconds" in ann.await_job(start(ann, work.never_end))["error"]
    host.restart(limits=UNHURRIED)
    if sys.platform == "linux":
        assert "more memory" in ann.await_job(start(ann, work.hoard))["error"]
    assert "could not finish" in ann.await_job(start(ann, os._exit, 1))["error"]
