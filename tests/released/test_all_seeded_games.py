import pytest

from tests.released.replaying import QUICK, SEEDED, assert_goes_as_released, begin, label
from tests.released.seeded import GAMES, bots_of


@pytest.mark.parametrize("rules", GAMES)
def test_the_other_games_go_as_released(rules):
    for entry in SEEDED:
        if entry["rules"] == rules and entry not in QUICK:
            assert_goes_as_released(entry)


BY_BOTS = [entry for entry in SEEDED if entry["seed"] in (0, 1, 140, 141, 142, 156, 157)]


@pytest.mark.parametrize("entry", BY_BOTS, ids=label)
def test_the_bots_choose_as_released(entry):
    game, bots = begin(entry), bots_of(entry)
    for number, index in enumerate(entry["moves"][:80], start=1):
        expected = game.legal_moves()[index]
        chosen = bots[game.to_move].choose(game.view(game.to_move))
        assert game.notation(chosen) == game.notation(expected), f"move {number}"
        game.push(chosen)
