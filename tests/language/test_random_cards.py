import pytest

from duellum.language import describe_ability
from tests.support.random_cards import random_cards
from tests.support.vocabularies import LANES, PARALLEL


@pytest.mark.parametrize("game", [PARALLEL, LANES], ids=["parallel", "lanes"])
def test_every_type_of_card_is_generated_and_its_abilities_print_alone(game):
    cards = random_cards(game, seed=2, count=60)
    assert {card.type for card in cards} == set(game.types)
    for card in cards:
        assert all(describe_ability(one, game).endswith(".") for one in card.meaning.abilities)


def test_a_seed_gives_the_same_cards():
    assert random_cards(LANES, 7, 10) == random_cards(LANES, 7, 10) != random_cards(LANES, 8, 10)
