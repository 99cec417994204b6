"""These load PyTorch, which takes seconds: so only when they run, and on one build."""

import csv
import pickle
import random
import re
import runpy
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import duellum
import duellum.envs
from duellum.engine.move import END
from duellum.envs import policy_bot

pytestmark = pytest.mark.wheel

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The model of the example's shortest run."""
    folder = tmp_path_factory.mktemp("trained")
    options = ["lanes", "--steps", "1", "--games", "2", "--checks", "1", "--out", str(folder)]
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "examples")
        patch.setattr(sys, "argv", ["train.py", *options])
        runpy.run_path(str(ROOT / "examples/train.py"), run_name="__main__")
    return folder / "lanes.zip"


def bot_at(path):
    return duellum.bot(f"duellum.envs.policy:path={path}")


def opening(rules="lanes", **options):
    game = duellum.new_game(rules, seed=1, **options)
    return game.view(game.to_move)


def moves_of_a_game(player):
    game = duellum.new_game("lanes", seed=1)
    while game.outcome is None:
        game.push(player.choose(game.view(game.to_move)))
    return game.record().moves


def untrained(rules="lanes", **options):
    from sb3_contrib import MaskablePPO

    from duellum.envs.sb3 import CardPolicy, Games

    games = Games(duellum.envs.batch(rules, 4, "random", **options))
    return MaskablePPO(CardPolicy, games, n_steps=16, seed=1)


def test_the_example_leaves_a_curve_and_a_bot_that_repeats_itself(trained):
    before, after = csv.DictReader(trained.with_suffix(".csv").read_text().splitlines())
    assert int(after["steps"]) > int(before["steps"]) == 0
    assert len(ElementTree.parse(trained.with_suffix(".svg")).findall("{*}polyline")) == 2

    chance = random.getstate()
    player = bot_at(trained)
    assert random.getstate() == chance
    assert moves_of_a_game(player) == moves_of_a_game(pickle.loads(pickle.dumps(player)))


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/environments.md").read_text("utf-8").partition("## Training an agent")[2]
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(example.splitlines()) <= 10
    exec(re.sub(r"learn\([\d_]+", "learn(1", example).replace("n_steps=32", "n_steps=4"), {})
    assert bot_at("lanes.zip").choose(opening()) in opening().legal_moves()


def test_a_policy_refuses_another_game_or_other_house_rules(trained):
    with pytest.raises(duellum.DuellumError, match="trained for Lanes, not Parallel"):
        bot_at(trained).choose(opening("parallel"))
    with pytest.raises(duellum.DuellumError, match="with health=30, not health=20"):
        bot_at(trained).choose(opening(house={"health": 20}))


def test_a_policy_for_other_observations_is_refused(tmp_path):
    model = untrained()
    model.observation_space.version = 0
    model.save(tmp_path / "old.zip")
    with pytest.raises(duellum.DuellumError, match="version 0 of the observations"):
        bot_at(tmp_path / "old.zip")


def test_a_model_of_the_plain_environment_plays_if_its_sizes_fit(tmp_path):
    from sb3_contrib import MaskablePPO

    small = {"n_steps": 64, "policy_kwargs": {"net_arch": [2]}}
    MaskablePPO("MlpPolicy", duellum.envs.gym("lanes"), **small).save(tmp_path / "plain.zip")
    player = bot_at(tmp_path / "plain.zip")
    assert player.choose(opening()) in opening().legal_moves()
    with pytest.raises(duellum.DuellumError, match="not trained for Parallel"):
        player.choose(opening("parallel"))


def test_a_file_that_is_no_model_is_refused(tmp_path):
    (tmp_path / "notes.zip").write_text("words")
    with pytest.raises(duellum.DuellumError, match="not a saved model"):
        bot_at(tmp_path / "notes.zip")
    with pytest.raises(duellum.DuellumError, match="no file"):
        bot_at(tmp_path / "lost.zip")
    with pytest.raises(duellum.DuellumError, match="Name its file"):
        duellum.bot("duellum.envs.policy")


def test_a_long_turn_is_ended_even_by_a_bot_made_anew_for_each_move(trained, monkeypatch):
    def never_end(self, view):
        return next(move for move in view.legal_moves() if move != END)

    monkeypatch.setattr("duellum.envs.sb3_file.SavedPolicy.best_move", never_end)
    monkeypatch.setattr(policy_bot, "MOST_MOVES_A_TURN", 2)
    game, deeds = duellum.new_game("lanes", seed=1), {}
    while game.outcome is None:
        move = bot_at(trained).choose(game.view(game.to_move))
        deeds[game.turn] = deeds.get(game.turn, 0) + (move.kind in ("play", "attack", "use"))
        game.push(move)
    assert max(deeds.values()) == 2


@pytest.mark.parametrize("rules", ["lanes", "parallel"])
def test_scoring_only_legal_actions_agrees_with_the_whole_distribution(rules):
    import torch

    model = untrained(rules).learn(1)
    observations, masks = torch.tensor(model._last_obs), model.env.action_masks()
    with torch.no_grad():
        actions, _, log_probs = model.policy(observations, action_masks=masks)
        _, again, entropy = model.policy.evaluate_actions(observations, actions, masks)
        whole = model.policy.get_distribution(observations, masks)
        alone = model.policy.evaluate_actions(observations[2:3], actions[2:3], masks[2:3])[1]
    assert np.array_equal(whole.distribution.probs > 0, masks)
    for each in (again, whole.log_prob(actions)):
        assert np.allclose(each, log_probs, atol=1e-5)
    assert np.allclose(alone, log_probs[2], atol=1e-5)
    assert np.allclose(whole.entropy(), entropy, atol=1e-5)


def test_a_truncated_game_is_told_from_one_that_ended():
    games = untrained(max_steps=1).env
    first = games.reset()
    kept = first.copy()
    _, _, dones, infos = games.step(games.action_masks().argmax(1))
    assert dones.all()
    assert all(info["TimeLimit.truncated"] and info["terminal_observation"].any() for info in infos)
    assert np.array_equal(first, kept)
