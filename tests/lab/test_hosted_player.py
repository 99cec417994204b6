import multiprocessing

import pytest

from duellum.lab.batch import local_workers, play_games
from duellum.lab.players import Failure
from tests.support.round_robins import round_robin

USER = "tests.support.user_bots"


def play(job, games):
    with local_workers(1) as pool:
        results = list(play_games(job, range(games), pool))
    assert not multiprocessing.active_children()
    return results


@pytest.mark.parametrize("rival", ["random", f"{USER}.Chronicler"])
def test_a_bot_plays_the_same_games_in_a_process_of_its_own(rival):
    hosted, local = (
        play(round_robin(f"{USER}.Chronicler", rival, keep_records=True, move_seconds=limit), 2)
        for limit in (60, None)
    )
    assert hosted == local
    assert not any(isinstance(result.ending, Failure) for result in hosted)
    assert sum(each.moves for each in hosted[0].thinking) == hosted[0].decisions


@pytest.mark.parametrize(
    ("fault", "limit", "cause"),
    [
        ("raising", 60, "crashed with KeyError: 'lost'"),
        ("conceding", 60, "made an illegal move"),
        ("dying", 60, "ended its process (exit code 3)"),
        ("computing", 1, "took more than 1 s to move"),
    ],
)
def test_a_fault_costs_its_own_game_and_no_other(fault, limit, cause):
    first, second = play(round_robin(f"{USER}.Faulty:by={fault}", "random", move_seconds=limit), 2)
    assert first.ending.seat == 0
    assert first.ending.cause.startswith(cause)
    assert first.record.game().turn == 3
    assert not isinstance(second.ending, Failure)
