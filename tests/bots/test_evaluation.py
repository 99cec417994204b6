import json
import operator

import pytest

import duellum
from duellum.api.game import state_of
from duellum.bots.evaluation import WIN, Evaluator
from duellum.bots.features import INPUTS, NAMES
from duellum.bots.inputs import Recorder
from duellum.bots.weights import LATE_TURN, Weights, estimated_weights, estimates, fitted_weights
from duellum.content.games import bundled_game
from tests.support.positions import GAMES


def features(game):
    state = state_of(game)
    return {
        name: Evaluator(state.catalog, Weights({name: [1.0] * 4})).score(state, 0) for name in NAMES
    }


@pytest.mark.parametrize("rules", GAMES)
def test_every_weight_names_a_feature(rules):
    game = bundled_game(rules)
    fitted = json.loads(game.files.weights.text())
    assert {*estimates(game.choices), *fitted} <= set(NAMES)


def test_weights_pass_from_early_to_late():
    weights = Weights({NAMES[0]: [2.0, 4.0, 10.0, 0.0]})
    turns = (0, LATE_TURN // 2, 5 * LATE_TURN)
    assert [weights.row(turn, True)[0] for turn in turns] == [2, 3, 4]
    assert [weights.row(turn, False)[0] for turn in turns] == [10, 5, 0]


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("weights_for", [estimated_weights, fitted_weights])
def test_a_standing_is_one_weighted_sum_less_the_other(rules, weights_for):
    game, player = duellum.new_game(rules, seed=1), duellum.bot("random", 1)
    state, weights = state_of(game), weights_for(state_of(game).rules)
    evaluator = Evaluator(state.catalog, weights)

    def worth(seat):
        row = weights.row(state.turn, seat == state.active)
        evaluator.describe(state, recorder := Recorder())
        amounts = recorder.amounts[0 if seat == state.active else len(INPUTS) :]
        return sum(map(operator.mul, amounts, row))

    while game.outcome is None:
        assert evaluator.standing(state, 0) == pytest.approx(worth(0) - worth(1))
        assert evaluator.score(state, 1) == -evaluator.score(state, 0)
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
