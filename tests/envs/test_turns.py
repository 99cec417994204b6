import copy
import pickle
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

import duellum
from duellum import envs
from tests.support.episodes import any_action
from tests.support.positions import GAMES


# PettingZoo excuses only its own games, by name, from these two remarks on a mask in a dict.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", GAMES)
def test_pettingzoos_checks_pass(rules):
    api_test(envs.aec(rules, render_mode="ansi"), num_cycles=200)
    seed_test(lambda: envs.aec(rules), num_cycles=50)


def endings(env):
    chance, ended = Random(1), {}
    for agent in env.agent_iter():
        seen, *result, _ = env.last()
        if any(result):
            ended[agent] = tuple(result)
        env.step(None if any(result) else any_action(seen["action_mask"], chance))
    return ended


def test_both_agents_learn_the_result_and_copies_agree():
    env = envs.aec("parallel", house={"health": 5})
    env.reset(seed=1)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    ended, winner = endings(env), env.game.outcome.winner
    assert ended[f"player_{winner}"] == (1, True, False)
    assert ended[f"player_{1 - winner}"] == (-1, True, False)
    assert [endings(each) for each in copies] == [ended, ended]
    assert env.record().game().outcome == env.game.outcome
    with pytest.raises(duellum.DuellumError, match="over: call reset"):
        env.step(None)


def test_the_step_limit_truncates_both():
    env = envs.aec("lanes", max_steps=4)
    env.reset(seed=1)
    assert endings(env) == dict.fromkeys(env.possible_agents, (0, False, True))


def test_the_agent_that_forfeits_loses():
    env = envs.aec("lanes", illegal="forfeit", first=1)
    env.reset(seed=1)
    assert not env.observe("player_0")["action_mask"].any()
    env.step(0)
    assert endings(env) == {"player_0": (1, True, False), "player_1": (-1, True, False)}
