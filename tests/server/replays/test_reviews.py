from dataclasses import replace

import pytest

from tests.support.hosted import UNHURRIED
from tests.support.reviews import missed_win

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.

QUICK = replace(UNHURRIED, review_sims=100, reviews_kept=1)


def upload(person, record):
    return person.upload(record.to_json()).json()["id"]


def ask(person, replay):
    return person.request("POST", f"/api/replays/{replay}/review")


def test_a_review_is_worked_out_once_and_kept_until_others_push_it_out(new_host):
    host = new_host(limits=QUICK)
    ann, bo = host.person("Ann"), host.person("Bo")
    replay, another = upload(ann, missed_win()), upload(ann, missed_win(("Cy", "Di")))
    first = ask(ann, replay).json()
    assert ask(ann, replay).json()["id"] == first["id"]
    done = ann.await_job(first["id"])
    assert (done["status"], done["done"], done["total"]) == ("done", 3, 3)
    assert done["result"]["costliest"] == [[1], []]
    assert ask(bo, replay).json() == done

    ann.request("DELETE", f"/api/errands/{ask(ann, another).json()['id']}")
    assert ask(bo, replay).json()["status"] != "done"


def test_a_game_in_progress_has_no_review_until_it_ends(new_host):
    host = new_host(limits=replace(QUICK, review_moves=0))
    party, stranger = host.friends("lanes"), host.person("Cy")
    refusal = ask(stranger, party.table)
    assert (refusal.status_code, refusal.json()) == (404, ask(stranger, "nothing").json())
    party.lines[0].say("concede")
    assert host.http.post(f"/api/replays/{party.table}/review").status_code == 401
    job = stranger.await_job(ask(stranger, party.table).json()["id"])
    assert "at most 0 moves, and this game has 1" in job["error"]
