from random import Random

import numpy as np
import pytest

from duellum.api.library import check_deck, load_pool
from duellum.bots.learned.judgement import LearnedJudgement
from duellum.bots.learned.network import network_for
from duellum.bots.weights import LOG_ODDS_A_POINT
from duellum.content.games import bundled_game, bundled_games
from duellum.files.documents import Document
from duellum.lab.training import self_play
from duellum.lab.training.decks import TrainingDecks, unstudied
from duellum.lab.training.gradients import Batch, Pass
from duellum.lab.training.learner import Learner
from duellum.lab.training.model import Model, untrained
from duellum.lab.training.self_play import SelfPlay
from duellum.rules.rulebooks import catalog_for, rulebook


def setting(name, sheet=None):
    game = bundled_game(name)
    pool, rules = load_pool(game, sheet), rulebook(game)
    network = network_for(rules)
    file = Document("net", network.to_json().encode())
    return rules, catalog_for(game, pool), network, SelfPlay(game, {}, pool, file, frozenset(), 1)


def forward(model, parameters, batch):
    return Pass(parameters, np.hstack([model.printed, parameters["cards"]]), batch)


@pytest.mark.parametrize("name", bundled_games())
def test_training_and_play_judge_a_position_alike(name, monkeypatch):
    _, catalog, network, games = setting(name)
    judged, play_turn = [], self_play.rest_of_turn

    def watched(state, lookahead):
        state = play_turn(state, lookahead)
        if state.outcome is None:
            judged.append(LearnedJudgement().evaluator(state).standing(state, state.active))
        return state

    monkeypatch.setattr(self_play, "rest_of_turn", watched)
    model, batch = Model(network, catalog), Batch([games.episode(number) for number in range(3)])
    log_odds = forward(model, model.parameters, batch).log_odds
    assert log_odds == pytest.approx(np.array(judged) * LOG_ODDS_A_POINT, abs=0.05)


def test_the_gradient_is_the_slope_of_the_loss(monkeypatch):
    _, catalog, network, games = setting("lanes")
    model, batch = Model(network, catalog), Batch([games.episode(number) for number in range(2)])
    weights = {name: each.astype(float) for name, each in model.parameters.items()}
    start = forward(model, weights, batch)
    returns = np.concatenate(start._returns())

    def loss(changed):
        now = forward(model, weights | changed, batch)
        chances = np.concatenate([now._chances, now._opening_chances])
        return -(returns * np.log(chances) + (1 - returns) * np.log1p(-chances)).sum()

    for name, gradient in start.gradients().items():
        step = np.random.default_rng(1).normal(0, 1e-7, gradient.shape)
        rise = loss({name: weights[name] + step}) - loss({name: weights[name] - step})
        assert rise / 2 == pytest.approx((gradient * step).sum(), rel=1e-2), name


@pytest.mark.wheel
def test_it_learns_that_an_unseen_card_wins_games(tmp_path):
    text = "At the start of your turn, the enemy loses 12 health."
    (tmp_path / "s.csv").write_text(f'name,type,cost,health,text\nDoom,artifact,1,9,"{text}"\n')
    rules, catalog, network, games = setting("lanes", tmp_path / "s.csv")
    new = unstudied(network, catalog)
    assert new == {"doom"}
    games = SelfPlay(games.game, {}, games.pool, games.network, new, 1)
    learner = Learner(untrained(rules), catalog, 1)
    for number in range(600):
        learner.add(games.episode(number), 1.0)
    model = Model(learner.network(), catalog)
    cards = np.hstack([model.printed, model.parameters["cards"]]) @ model.parameters["traits"]
    on_own_board = dict(zip(sorted(catalog.definitions), cards[:, 26:28].sum(axis=1), strict=True))
    assert on_own_board["doom"] > np.quantile(list(on_own_board.values()), 0.9)


@pytest.mark.parametrize("name", bundled_games())
def test_its_decks_are_legal_and_hold_the_new_cards(name):
    rules, catalog, network, games = setting(name)
    new = catalog.collectible[-1].card.definition
    decks, chance = TrainingDecks(rules, games.pool, network, frozenset([new.key])), Random(1)
    picked = [decks.pick(chance) for _ in range(60)]
    assert not any(check_deck(rules.game, deck, games.pool, rules.numbers)[1] for deck in picked)
    assert sum(new.name in deck.cards for deck in picked) >= 5
