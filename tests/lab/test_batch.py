import multiprocessing
from itertools import islice

import pytest

from duellum.api.new_game import make_match
from duellum.lab.batch import WorkerLostError, local_workers, play_games
from duellum.lab.game_runner import play_game
from duellum.lab.job import Series


def test_workers_give_the_same_results_in_order_without_the_users_files(tmp_path):
    sheet, deck = tmp_path / "cards.csv", tmp_path / "deck.txt"
    sheet.write_text("name,type,cost,attack,health\nStray Goat,melee,1,2,2\n")
    deck.write_text("30 Stray Goat\n")
    match = make_match("lanes", [deck, deck], sheet, {"max_copies": 30, "health": 10})
    job = Series(match, ("greedy", "random"), seed=1, keep_records=True)
    sheet.unlink()
    deck.unlink()
    with local_workers(2) as pool:
        results = list(play_games(job, range(5, 35), pool))
    assert results == [play_game(job, index) for index in range(5, 35)]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_batch_is_played_only_as_it_is_read_and_leaves_no_worker(workers):
    job = Series(make_match("lanes"), ("random", "random"), seed=1)
    with local_workers(workers) as pool:
        results = islice(play_games(job, range(10**15), pool), 3)
        assert [result.index for result in results] == [0, 1, 2]
    assert not multiprocessing.active_children()


def test_a_dead_worker_is_an_error_and_not_a_wait():
    bots = ("tests.support.user_bots.Faulty:by=dying", "random")
    job = Series(make_match("lanes"), bots, seed=1, move_seconds=None)
    with local_workers(2) as pool, pytest.raises(WorkerLostError):
        list(play_games(job, range(4), pool))
