import json
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from duellum import envs
from duellum.api.library import bundled_decks, load_pool
from duellum.content.index import versions_of
from duellum.envs import registry
from tests.support.positions import GAMES, dealt, random_play

# What each version stood for. Add to it, and never change what a release had.
PINNED = json.loads((Path(__file__).parents[1] / "fixtures/environments.json").read_text())


def current_id(rules):
    pin = (rules, versions_of(rules)[-1], envs.Layout.version)
    return next(name for name, each in registry.PINS.items() if each == pin)


def digest(value):
    return sha256(repr(value).encode()).hexdigest()[:16]


def card_set(rules):
    cards = [
        (c.name, c.type, c.cost, c.attack, c.health, c.text, c.faction, c.subtypes, c.rarity)
        for c in load_pool(rules)
    ]
    return digest((cards, [(deck.paragon, deck.cards) for deck in bundled_decks(rules).values()]))


def encoding(rules):
    layout = envs.layout(rules)
    views = (game.view(game.to_move) for game in random_play(dealt(rules)))
    shown = [(envs.observe(view).tobytes(), envs.action_mask(view).tobytes()) for view in views]
    return digest((layout.global_features, layout.card_features, shown))


@pytest.mark.parametrize("rules", GAMES)
def test_the_cards_do_not_change_without_a_new_version(rules):
    """If this fails, make the change in a copy of the folder, v2, and add an id for it."""
    for version in versions_of(rules):
        assert card_set(f"{rules}@{version}") == PINNED[rules][f"card set {version}"]


@pytest.mark.parametrize("rules", GAMES)
def test_the_encoding_does_not_change_without_a_new_version(rules):
    """If this fails, raise OBSERVATION_VERSION, and add ids to `registry.PINS`.

    The game is on the scenario sheets' cards, so an edit of those needs only a new digest.
    """
    assert encoding(rules) == PINNED[rules][f"observation {envs.Layout.version}"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", GAMES)
def test_gymnasiums_check_passes(rules):
    check_env(gymnasium.make(current_id(rules)).unwrapped)


def test_an_id_takes_options_and_makes_a_batch():
    batch = gymnasium.make_vec(current_id("lanes"), 3, opponent="random", house={"slots": 2})
    observations, _ = batch.reset(seed=1)
    assert observations in batch.observation_space
    assert batch.layout is envs.layout("lanes", {"slots": 2})
    assert batch.step([0, 0, 0])[-1]["forfeited"].all()


def test_the_libraries_load_late_and_are_named_if_missing():
    script = """
import sys, duellum
assert "gymnasium" not in sys.modules
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
duellum.envs.layout("lanes")
for make in (duellum.envs.gym, duellum.envs.aec):
    try:
        make("lanes")
    except duellum.DuellumError as error:
        print(error)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    advice = [line.rpartition(": ")[2] for line in done.stdout.splitlines()]
    assert advice == ["pip install gymnasium", "pip install pettingzoo"], done.stderr
