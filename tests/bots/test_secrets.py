from random import Random

import pytest

import duellum
from tests.support.tables import SOURCES, set_table
from tests.support.twins import with_other_secrets


@pytest.mark.parametrize(
    "spec",
    ["random", "easy", "greedy", "quick", "normal:sims=80", "expert:sims=120", "master:sims=400"],
)
@pytest.mark.parametrize("rules", ["parallel", "lanes"])
@pytest.mark.parametrize("source", SOURCES)
def test_hidden_cards_and_deck_order_never_change_a_move(spec, rules, source):
    chance = Random(0)
    game = set_table(rules, source, chance, pool_seed=0).new_game()
    player, double = duellum.bot(spec, 1), duellum.bot(spec, 1)
    for _ in range(40):
        if game.outcome is not None:
            break
        seat = game.to_move
        move = player.choose(game.view(seat))
        assert double.choose(with_other_secrets(game, seat, chance).view(seat)) == move
        game.push(move)
