from pathlib import Path

import pytest

from duellum.api.inference import infer_rules
from duellum.api.library import bundled_decks
from duellum.decks.code import deck_to_code

SCENARIOS = Path(__file__).parents[1] / "scenarios"


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_sheets_and_decks_tell_their_game(rules, tmp_path):
    deck = next(iter(bundled_decks(rules).values()))
    path = tmp_path / "deck.txt"
    path.write_text("\n".join(deck.cards))
    assert infer_rules(SCENARIOS / f"{rules}-cards.csv") == rules
    for source in (deck.name, deck_to_code(deck, rules), str(path)):
        assert infer_rules(decks=[source]) == rules


def test_what_cannot_be_read_tells_nothing(tmp_path):
    assert infer_rules(tmp_path / "missing.csv", ["missing", "DUEL1-x", "x" * 5000]) is None
