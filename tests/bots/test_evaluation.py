import pytest

import duellum
from duellum.api.game import state_of
from duellum.bots.evaluation import WIN, Evaluator
from duellum.bots.features import NAMES
from duellum.bots.weights import WEIGHTS


def features(game):
    state = state_of(game)
    return Evaluator(state.catalog, {}).features(state, 0)


@pytest.mark.parametrize("rules", WEIGHTS)
def test_every_weight_names_a_feature(rules):
    assert set(WEIGHTS[rules]) <= set(NAMES)


@pytest.mark.parametrize("rules", WEIGHTS)
def test_a_score_is_the_weighted_sum_of_features_and_the_opposite_for_the_other_seat(rules):
    game, player = duellum.new_game(rules, seed=1), duellum.bot("random", 1)
    state, weights = state_of(game), WEIGHTS[rules]
    evaluator = Evaluator(state.catalog, weights)
    while game.outcome is None:
        amounts = evaluator.features(state, 0)
        total = sum(amounts[name] * weight for name, weight in weights.items())
        assert evaluator.score(state, 0) == pytest.approx(total)
        assert evaluator.score(state, 1) == pytest.approx(-total)
        game.push(player.choose(game.view(game.to_move)))
    assert evaluator.score(state, game.outcome.winner) == WIN
    assert evaluator.score(state, 1 - game.outcome.winner) == -WIN


def test_features_are_one_side_less_the_other(position):
    mine = {"mana": 7, "hand": ["Ogre", "Scout", "Brute"], "melee": ["Guard"], "ranged": ["Archer"]}
    game = position("lanes", p1=mine, p2={"health": 7, "melee": ["Scout"]})
    expected = {
        "health": 23,
        "cards": 3,
        "units": 1,
        "unit_attack": 5,
        "unit_health": 4,
        "guard_health": 5,
        "covered_attack": 3,
        "spendable": 6,
        "reach": 7,
        "lethal_reach": 1,
        "threat": 0,
    }
    assert {name: features(game)[name] for name in expected} == expected


def test_a_bonus_for_this_turn_is_only_a_prospect(position):
    game = position("lanes", p1={"melee": ["Berserker"]})
    game.push("use Berserker")
    assert (features(game)["unit_attack"], features(game)["reach"]) == (1, 4)
