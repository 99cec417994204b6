from pathlib import Path

import pytest

from duellum.api.library import load_pool
from duellum.content.games import bundled_game
from duellum.scenarios.runner import game_at


@pytest.fixture
def position():
    """A game at a scenario's position, with the cards of the sheets beside this file."""

    def make(rules, **scenario):
        pool = load_pool(rules, Path(__file__).with_name(f"{rules}.csv"))
        return game_at({"rules": rules, "filler": "Pebble", **scenario}, bundled_game(rules), pool)

    return make
