import pytest

import duellum
from duellum.api.game import state_of
from duellum.bots.effort import Effort
from duellum.bots.evaluation import Evaluator
from duellum.bots.lookahead import Lookahead
from duellum.bots.playout import chance_of, rest_of_turn
from duellum.bots.weights import fitted_weights
from duellum.records.position import dump_position


def winning_chance(state, seat):
    evaluator = Evaluator(state.catalog, fitted_weights(state.rules))
    return chance_of(
        evaluator.standing(rest_of_turn(state.copy(), Lookahead(evaluator, Effort())), seat)
    )


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_the_chances_add_up_at_every_decision_and_change_nothing(rules):
    game, player = duellum.new_game(rules, seed=2), duellum.bot("easy", 1)
    game.push("keep")
    game.push("keep")
    state = state_of(game)
    while game.outcome is None:
        before = dump_position(state)
        assert winning_chance(state, 0) + winning_chance(state, 1) == pytest.approx(1)
        assert dump_position(state) == before
        game.push(player.choose(game.view(game.to_move)))
    assert winning_chance(state, game.outcome.winner) == 1


def test_the_chance_grows_with_the_lead(position):
    boards = ([], ["Scout"], ["Scout", "Ogre"], ["Ogre"] * 5)
    games = [position("lanes", p1={"melee": board}, p2={"melee": ["Brute"]}) for board in boards]
    chances = [winning_chance(state_of(game), 0) for game in games]
    assert 0 < chances[0] < chances[1] < chances[2] < chances[3] == 1
