from dataclasses import replace

import pytest

from duellum.language import Lexicon, canonical_text, compile_text, describe_ability
from tests.support.random_cards import random_cards
from tests.support.vocabularies import LANES, PARALLEL


@pytest.mark.parametrize("game", [PARALLEL, LANES], ids=["parallel", "lanes"])
def test_canonical_text_compiles_to_the_same_tree(game):
    cards = random_cards(game, seed=1, count=200)
    lexicon = Lexicon(cards, game)
    assert {card.type for card in cards} == set(game.types)
    for card in cards:
        text = canonical_text(card, game)
        assert compile_text(replace(card, text=text), lexicon) == card.meaning, card.text
        assert all(describe_ability(one, game).endswith(".") for one in card.meaning.abilities)


def test_a_seed_gives_the_same_cards():
    assert random_cards(LANES, 7, 10) == random_cards(LANES, 7, 10) != random_cards(LANES, 8, 10)
