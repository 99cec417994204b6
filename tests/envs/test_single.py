import copy
import pickle
from random import Random

import numpy as np
import pytest

import duellum
from duellum import envs
from tests.support.episodes import any_action, transcript
from tests.support.positions import GAMES

SHORT = {"health": 5}


def finished(env, seed):
    env.reset(seed=seed)
    chance = Random(seed)
    while not any((result := env.step(any_action(env.action_masks(), chance)))[2:4]):
        assert result[1] == 0
    return result


@pytest.mark.parametrize("rules", GAMES)
def test_the_reward_is_the_agents_result_in_either_seat(rules):
    env, seen = envs.gym(rules, "random", seat=None, house=SHORT), set()
    for seed in range(16):
        _, reward, terminated, truncated, info = finished(env, seed)
        assert (terminated, truncated, info["forfeited"]) == (True, False, False)
        assert reward == (1 if env.game.outcome.winner == info["seat"] else -1)
        seen.add((info["seat"], reward))
    assert len(seen) == 4


def test_a_seed_deals_the_game_that_new_game_does():
    env = envs.gym("lanes", seat=1, first=1, house=SHORT)
    observation, info = env.reset(seed=np.int64(5))
    view = duellum.new_game("lanes", seed=5, first=1, house=SHORT).view(1)
    assert np.array_equal(observation, envs.observe(view))
    assert np.array_equal(info["action_mask"], envs.action_mask(view))


@pytest.mark.parametrize("opponent", ["random", "easy", "normal:sims=5"])
def test_seeds_and_copies_repeat_exactly(opponent):
    env, again, other = (envs.gym("parallel", opponent, seat=None, house=SHORT) for _ in range(3))
    for each, seed in ((env, 1), (again, 1), (other, 2)):
        each.reset(seed=seed)
    assert transcript(env, 8) == transcript(again, 8) != transcript(other, 8)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = transcript(env, 40)
    assert any(terminated for _, _, terminated, *_ in expected)
    assert [transcript(each, 40) for each in copies] == [expected, expected]


def test_the_step_limit_truncates():
    env = envs.gym("lanes", "random", max_steps=3)
    _, reward, terminated, truncated, info = finished(env, 1)
    assert (reward, terminated, truncated, env.game.outcome) == (0, False, True, None)
    assert info["action_mask"].any()
    with pytest.raises(duellum.DuellumError, match="over: call reset"):
        env.step(0)


@pytest.mark.parametrize("action", [0, -1, 10**30, np.uint8(0), np.array(0)])
def test_an_action_outside_the_mask_raises_or_forfeits(action):
    strict, lenient = envs.gym("lanes"), envs.gym("lanes", illegal="forfeit")
    _, info = strict.reset(seed=1)
    with pytest.raises(duellum.IllegalMove, match="outside the mask, which allows 1, 4"):
        strict.step(action)
    assert np.array_equal(strict.action_masks(), info["action_mask"])
    lenient.reset(seed=1)
    _, reward, terminated, truncated, info = lenient.step(action)
    assert (reward, terminated, truncated, info["forfeited"]) == (-1, True, False, True)


def test_a_step_leaves_earlier_arrays_alone():
    env = envs.gym("lanes")
    observation, info = env.reset(seed=1)
    before = observation.tobytes(), info["action_mask"].tobytes()
    transcript(env, 5)
    assert (observation.tobytes(), info["action_mask"].tobytes()) == before


class Scripted:
    def __init__(self, move=None):
        self.move, self.views = move, []

    def choose(self, view):
        self.views.append(view)
        return self.move or view.legal_moves()[-1]


def test_a_users_bot_gets_its_own_view_with_events():
    rival = Scripted()
    finished(envs.gym("lanes", rival, house=SHORT), 1)
    assert {view.seat for view in rival.views} == {1}
    assert all(view.events for view in rival.views)


@pytest.mark.parametrize(
    ("move", "cause"), [("end", "opponent made an illegal move"), ("concede", "ended the game")]
)
def test_an_opponent_that_breaks_the_opening_is_named(move, cause):
    with pytest.raises(duellum.DuellumError, match=cause):
        envs.gym("lanes", Scripted(move), first=1).reset(seed=1)


def test_an_episode_is_saved_as_a_record(tmp_path):
    env = envs.gym("parallel", "random", seat=1, house=SHORT)
    finished(env, 1)
    env.record().save(tmp_path / "episode.json")
    record = duellum.load_record(tmp_path / "episode.json")
    assert tuple(record.players) == ("random", "agent")
    assert record.game().view(1).to_json() == env.game.view(1).to_json()


def test_rendering_shows_the_agents_view_and_its_actions(capsys):
    env = envs.gym("lanes", render_mode="ansi", first=0)
    env.reset(seed=1)
    text, hand = env.render(), env.game.view(0).players[0].hand.cards
    assert "     1  keep\n" in text
    assert all(card.name in text for card in hand)
    assert text.count("  hand ") == len(hand)
    envs.gym("lanes", render_mode="human", first=0).reset(seed=1)
    assert capsys.readouterr().out == text + "\n"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: envs.gym("chess"), "no game called"),
        (lambda: envs.gym("lanes", "gredy"), "no bot called"),
        (lambda: envs.gym("lanes", None), "needs an opponent"),
        (lambda: envs.gym("lanes", Scripted), "An opponent is a bot"),
        (lambda: envs.gym("lanes", seat=2), "A seat is 0 or 1"),
        (lambda: envs.gym("lanes", deck=()), "no option deck.*decks"),
        (lambda: envs.gym("lanes", max_steps=0), "max_steps is a whole number"),
        (lambda: envs.gym("lanes", illegal="skip"), "'raise' or 'forfeit'"),
        (lambda: envs.gym("lanes", render_mode="video"), "'ansi' or 'human'"),
        (lambda: envs.gym("lanes").step(0), "call reset"),
        (lambda: envs.gym("lanes").reset(seed=-1), "no seed below 0"),
        (lambda: envs.aec("lanes").step(0), "call reset"),
        (lambda: envs.aec("lanes").last(), "call reset"),
        (lambda: envs.batch("lanes", 2).step([0, 0]), "call reset"),
        (lambda: envs.batch("lanes", 0), "num_envs is a whole number"),
        (lambda: envs.layout("lanes", [1]), "House rules are a mapping"),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    with pytest.raises(duellum.DuellumError, match=cause):
        call()


@pytest.mark.parametrize("action", [1.0, "keep", None])
def test_what_is_no_action_is_refused_and_never_forfeits(action):
    env = envs.gym("lanes", illegal="forfeit")
    env.reset(seed=1)
    with pytest.raises(duellum.DuellumError, match="An action is a whole number"):
        env.step(action)
