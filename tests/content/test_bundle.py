import pytest

from duellum.content.bundle import bundled_pool, bundled_version
from duellum.errors import DuellumError


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_each_game_has_a_versioned_set(rules):
    assert bundled_version(rules) >= 1


def test_an_unknown_game_is_refused():
    with pytest.raises(DuellumError, match="no game called 'chess'"):
        bundled_pool("chess")
