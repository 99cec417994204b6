import pytest

from duellum.api.library import load_deck
from duellum.content.bundle import bundled_decks, bundled_pool, bundled_version
from duellum.errors import DuellumError
from duellum.rules.house import house_rules


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_each_game_has_a_versioned_set_and_legal_decks_with_plans(rules):
    assert bundled_version(rules) >= 1
    assert len(bundled_decks(rules)) >= 2
    for name, deck in bundled_decks(rules).items():
        assert deck.plan
        assert load_deck(rules, name, bundled_pool(rules), house_rules(rules)) == deck


def test_an_unknown_game_is_refused():
    with pytest.raises(DuellumError, match="no game called 'chess'"):
        bundled_pool("chess")
