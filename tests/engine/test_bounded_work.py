"""No card can stall a move, or a bot (C18)."""

import random

import pytest

import duellum
from duellum.api.game import state_of
from duellum.api.library import load_pool
from duellum.cards.card import Deck
from duellum.engine.work import WORK_LIMIT

LOOPS = {
    "across the board": (
        "When a creature takes damage, all creatures gain +0/+1, "
        "then deal 1 damage to all creatures."
    ),
    "of choices": (
        "On play: Gain 1 health. When you gain health, choose one: Gain 1 health; or gain 2 health."
    ),
    "of repeats": "On play: Gain 1 health. When you gain health, gain 1 health 100 times.",
}


@pytest.fixture(params=LOOPS)
def looping(request, tmp_path):
    sheet = tmp_path / "loop.csv"
    sheet.write_text(f'name,type,cost,attack,health,text\nCub,melee,1,1,3,"{LOOPS[request.param]}"')
    return load_pool("lanes", sheet)


def test_a_loop_is_noted_ends_in_a_draw_and_is_named_in_the_log(looping):
    assert looping.find("Cub").meaning.notes == ("this can set off its own trigger, without end",)
    deck, chance = Deck(("Cub",) * 30), random.Random(1)
    game = duellum.new_game(
        "lanes", seed=1, decks=[deck] * 2, cards=looping, house={"max_copies": 30}
    )
    while game.outcome is None:
        game.push(chance.choice(game.legal_moves()))
    assert game.outcome.reason == "endless loop"
    assert state_of(game).work < 2 * WORK_LIMIT
    assert [e.details["card"] for e in game.view(0).events if e.kind == "loop"] == ["Cub"]
    assert game.record().game().outcome == game.outcome


@pytest.mark.parametrize("rules", ["lanes", "parallel"])
def test_no_bundled_card_is_taken_for_a_loop(rules):
    assert not [card.name for card in load_pool(rules) if "own trigger" in str(card.meaning.notes)]
