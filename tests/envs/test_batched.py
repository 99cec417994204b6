import copy
import pickle
from random import Random

import numpy as np
import pytest

import duellum
from duellum import envs
from tests.support.episodes import any_action
from tests.support.positions import GAMES

OPTIONS = {"house": {"health": 4}, "max_steps": 25}


def random_step(env, chance):
    actions = [any_action(mask, chance) for mask in env.action_masks()]
    return actions, env.step(actions)


@pytest.mark.parametrize("rules", GAMES)
def test_a_batch_plays_as_single_environments_do(rules):
    batch = envs.batch(rules, 3, "random", seat=None, **OPTIONS)
    singles = [envs.gym(rules, "random", seat=None, **OPTIONS) for _ in range(3)]
    first, _ = batch.reset(seed=10)
    assert np.array_equal(first, [env.reset(seed=10 + i)[0] for i, env in enumerate(singles)])
    chance, endings = Random(1), set()
    for _ in range(60):
        actions, (observations, *results, infos) = random_step(batch, chance)
        assert observations is first
        for index, env in enumerate(singles):
            observation, *result, info = env.step(actions[index])
            assert result == [each[index] for each in results]
            assert infos["_final_obs"][index] == any(result)
            if any(result):
                endings.add(tuple(result))
                assert np.array_equal(infos["final_obs"][index], observation)
                ended = batch.record(index, finished=True).game()
                assert ended.view(0).to_json() == env.game.view(0).to_json()
                observation, info = env.reset()
            assert np.array_equal(observations[index], observation)
            assert np.array_equal(infos["action_mask"][index], info["action_mask"])
            assert batch.legal_actions()[index] == env.legal_actions()
            assert infos["seat"][index] == info["seat"]
    assert endings == {(1, True, False), (-1, True, False), (0, False, True)}


def test_self_play_shows_the_seat_to_move_and_rewards_the_seat_that_acted():
    batch, chance, ended = envs.batch("parallel", 1, None, house={"health": 4}), Random(1), 0
    observations, info = batch.reset(seed=1)
    while ended < 4:
        game = batch.game(0)
        seat = game.to_move
        assert info["seat"][0] == seat
        assert np.array_equal(observations[0], envs.observe(game.view(seat)))
        actions, (observations, rewards, terminations, _, info) = random_step(batch, chance)
        game.push(envs.to_move(game.view(seat), actions[0]))
        if terminations[0]:
            ended += 1
            assert rewards[0] == (1 if game.outcome.winner == seat else -1)
            assert np.array_equal(info["final_obs"][0], envs.observe(game.view(seat)))


def test_a_refused_step_moves_no_game():
    batch = envs.batch("lanes", 2, None)
    batch.reset(seed=1)
    before = batch.game(0).view(None).to_json()
    with pytest.raises(duellum.IllegalMove, match="Game 1 of the batch: Action 0"):
        batch.step([1, 0])
    with pytest.raises(duellum.DuellumError, match="each of the 2 games"):
        batch.step([1])
    with pytest.raises(duellum.DuellumError, match="An action is a whole number"):
        batch.step([1.0, 1.0])
    assert batch.game(0).view(None).to_json() == before


def test_a_forfeit_ends_only_its_own_game():
    batch = envs.batch("lanes", 2, illegal="forfeit")
    batch.reset(seed=1)
    _, rewards, terminations, _, info = batch.step([1, 0])
    assert rewards.tolist() == [0, -1]
    assert terminations.tolist() == info["forfeited"].tolist() == [False, True]


def test_copies_go_on_as_the_batch_does():
    def played(env):
        chance = Random(2)
        return [random_step(env, chance)[1][0].tobytes() for _ in range(30)]

    batch = envs.batch("lanes", 2, "random", **OPTIONS)
    batch.reset(seed=1)
    played(batch)
    copies = [copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    assert [played(each) for each in copies] == [played(batch)] * 2
