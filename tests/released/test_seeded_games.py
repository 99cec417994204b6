"""A quick share of the games that the release played. test_all_seeded_games.py has the rest."""

import pytest

from tests.released.replaying import QUICK, assert_goes_as_released, label


@pytest.mark.parametrize("entry", QUICK, ids=label)
def test_a_game_goes_as_released(entry):
    assert_goes_as_released(entry)
