import pytest

import duellum
from duellum.api.new_game import make_match
from duellum.lab import game_runner, players
from duellum.lab.game_runner import play_game
from duellum.lab.job import Series
from duellum.lab.players import Failure

USER = "tests.support.user_bots"


def job(*bots, rules="lanes", **options):
    return Series(make_match(rules), bots, seed=5, **options)


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_a_game_is_the_one_that_the_public_interface_gives(rules):
    batch = job("greedy", "random", rules=rules, keep_records=True)
    result = play_game(batch, 3)
    game = duellum.new_game(rules, seed=result.record.seed, first=1)
    bots = [duellum.bot(name, batch.bot_seed(3, seat)) for seat, name in enumerate(batch.bots)]
    while game.outcome is None:
        game.push(bots[game.to_move].choose(game.view(game.to_move)))
    assert result.record == game.record(batch.bots)
    assert (result.ending, result.turns) == (game.outcome, game.turn)
    assert result.decisions == len(result.record.moves)


def test_no_two_seeds_are_alike():
    jobs = [
        Series(make_match("lanes"), ("random", "random"), seed=seed)
        for seed in (0, 1, -1, 10**5000)
    ]
    seeds = [
        seed
        for each in jobs
        for index in range(20)
        for seed in (each.deal(index).seed, each.bot_seed(index, 0), each.bot_seed(index, 1))
    ]
    assert len(set(seeds)) == len(seeds)


def test_a_users_bot_sees_events_and_may_answer_in_notation():
    result = play_game(job(f"{USER}.Chronicler", "random", with_usage=True), 0)
    assert isinstance(result.ending, duellum.Outcome)
    assert result == play_game(job(f"{USER}.First", "random", with_usage=True), 0)
    assert result.record is None


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("raising", "crashed with KeyError: 'lost' ("),
        ("exiting", "crashed with SystemExit: 3"),
        ("conceding", "made an illegal move: p2 cannot concede for the other"),
        ("forgetting", "made an illegal move: A move is one of"),
    ],
)
def test_a_fault_is_laid_at_its_bot_with_the_position(fault, cause):
    result = play_game(job("random", f"{USER}.Faulty:by={fault}"), 1)
    assert result.ending.seat == 1
    assert result.ending.cause.startswith(cause)
    game = result.record.game()
    assert (game.turn, game.to_move) == (3, 1)


def test_a_bot_that_cannot_be_made_fails_its_game():
    assert "no model" in play_game(job(f"{USER}.broken", "random"), 0).ending.cause


def test_a_turn_cannot_go_on_for_ever(monkeypatch):
    monkeypatch.setattr(game_runner, "MOST_MOVES_A_TURN", 4)
    result = play_game(job(f"{USER}.First", f"{USER}.First"), 0)
    active = result.record.game().view(None).active
    assert result.ending == Failure(active, "did not end its turn in 4 moves")


def test_a_bug_in_the_engine_is_not_laid_at_a_bot(monkeypatch):
    view = players.view_without_events
    monkeypatch.setattr(players, "view_without_events", lambda g: [view(g)][0 // (g.turn - 3)])
    result = play_game(job("random", "random"), 0)
    assert result.ending.seat is None
    assert "ZeroDivisionError" in result.ending.cause
    assert result.record.game().turn == 3
