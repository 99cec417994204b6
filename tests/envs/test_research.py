"""What researchers ask of the environments beyond one pair of decks."""

import gymnasium
import numpy as np
import pyspiel
import pytest
from stable_baselines3.common.env_util import make_vec_env

import duellum
from duellum import envs
from duellum.api.game import state_of
from duellum.api.library import bundled_decks
from duellum.envs.spiel import ISMCTSBot

DECKS = list(bundled_decks("lanes"))


def decks_of(env):
    return env.game._start.match.decks


def deck_names(env):
    return [deck.name for deck in decks_of(env)]


def test_decks_are_given_to_one_reset_or_drawn_for_each():
    env = envs.gym("lanes", "random")
    env.reset(seed=1, options={"decks": DECKS[2:]})
    assert deck_names(env) == DECKS[2:]
    env.reset()
    assert deck_names(env) == DECKS[:2]
    with pytest.raises(duellum.DuellumError, match="dekcs"):
        env.reset(options={"dekcs": DECKS[2:]})

    drawn = envs.gym("lanes", "random", decks="random")
    lists = [(drawn.reset(seed=seed), decks_of(drawn)[0].cards)[1] for seed in (1, 2, 1)]
    assert lists[0] == lists[2] != lists[1]


def test_a_batch_keeps_the_vector_contract():
    batch = gymnasium.make_vec("duellum/Lanes-v1", 3, opponent="random", max_episode_steps=2)
    _, info = batch.reset(seed=1)
    for _ in range(2):
        actions = batch.random_actions()
        assert info["action_mask"][np.arange(3), actions].all()
        *_, truncated, info = batch.step(actions)
    assert truncated.all()
    assert all(info[f"_{key}"].all() for key in info if key[0] != "_")
    assert not info["final_info"]["forfeited"].any()


def test_stable_baselines_makes_and_draws_it():
    vector = make_vec_env("duellum/Lanes-v1")
    vector.reset()
    assert vector.render().shape[2] == 3


@pytest.mark.parametrize("rules", ["lanes", "parallel"])
def test_openspiels_own_simulation_test_passes(rules):
    game = envs.openspiel(rules, house={"health": 4})
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_openspiels_search_finds_a_win():
    game, bot = duellum.new_game("lanes", seed=1, house={"health": 1}), ISMCTSBot(1, sims=12)
    while game.outcome is None:
        game.push(bot.choose(game.view(game.to_move)))
    assert game.turn < 8


def test_views_playouts_and_samples():
    game = duellum.new_game("lanes", seed=1)
    assert len({game.view(0), game.copy().view(0), game.view(1)}) == 2
    assert game.playout(3) == game.playout(3)
    assert {game.playout(seed).winner for seed in range(20)} == {0, 1}
    assert game.turn == 0

    enemy = state_of(game.view(0).sample(1, enemy_deck=DECKS[1])).p2
    held = sorted(card.definition.name for card in enemy.hand + enemy.deck)
    assert held == sorted(bundled_decks("lanes")[DECKS[1]].cards)
