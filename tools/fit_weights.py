"""Fit a game's bot weights by self-play, and write them to weights.json in the game's folder.

    python tools/fit_weights.py src/duellum/content/lanes/v2 --games 4000 --rounds 4

Each round plays games with the latest weights, and fits a logistic model to TD(lambda) returns
at the end of each turn. It starts from the hand-set estimates. Use a compiled build.
"""

import argparse
import json
import sys
from pathlib import Path
from random import Random

import numpy as np

import duellum
from duellum.api.game import state_of
from duellum.api.library import bundled_decks, load_pool
from duellum.bots.effort import Effort
from duellum.bots.evaluation import Evaluator
from duellum.bots.features import NAMES
from duellum.bots.inputs import Recorder
from duellum.bots.lookahead import Lookahead
from duellum.bots.playout import rest_of_turn
from duellum.bots.weights import LATE_TURN, LOG_ODDS_A_POINT, Weights, estimates
from duellum.cards.game_def import GameDef
from duellum.content.games import find_game
from duellum.engine.codes import NOBODY
from duellum.engine.legal import legal_moves
from duellum.engine.move import END, KEEP
from duellum.engine.state import State
from duellum.lab.random_decks import random_deck

RANDOM_DECKS = 0.3  # The rest are bundled ones.
EXPLORATION = 0.25  # Turns that start with a random move, so that poor positions are met too.
TRACE = 0.7  # Lambda: how far a return looks past the next turn's estimate.
CAUTION = 0.1  # The pull toward the estimates, which settles rare and redundant features.
NEWTON_STEPS = 8


def opening(rules: GameDef, chance: Random) -> State:
    bundled, pool = list(bundled_decks(rules).values()), load_pool(rules)
    decks = [
        random_deck(rules, pool, chance)
        if chance.random() < RANDOM_DECKS
        else chance.choice(bundled)
        for _ in range(2)
    ]
    game = duellum.new_game(rules, seed=chance.getrandbits(32), decks=decks)
    while game.turn == 0:
        game.push(KEEP)
    return state_of(game)


class Episode:
    """One game of self-play. Every other turn is seen from the other side."""

    def __init__(self, state: State, weights: Weights, chance: Random) -> None:
        lookahead = Lookahead(evaluator := Evaluator(state.catalog, weights), Effort())
        amounts, turns, seats = [], [], []
        while state.outcome is None:
            state = lookahead.answered(state, NOBODY)
            if state.outcome is None and chance.random() < EXPLORATION:
                state = lookahead.after(state, chance.choice(legal_moves(state)))
            state = rest_of_turn(state, lookahead)
            if state.outcome is None:
                seat = state.active
                evaluator.describe(state, recorder := Recorder())
                amounts.append(np.reshape(recorder.amounts, (2, -1))[:, : len(NAMES)])
                turns.append(state.turn)
                seats.append(seat)
                lookahead.make(state, END)
        self.seats = seats
        self.result = {0: 1.0, 1: 0.0, None: 0.5}[state.outcome.winner]  # For seat 0.
        late = np.minimum(np.array(turns) / LATE_TURN, 1)[:, None]
        active, waiting = np.array(amounts).transpose(1, 0, 2)
        columns = [active * (1 - late), active * late, -waiting * (1 - late), -waiting * late]
        self.inputs = np.stack(columns, axis=2).reshape(len(turns), -1) * LOG_ODDS_A_POINT

    def returns(self, weights: np.ndarray) -> list[float]:
        """For the active player of each turn."""
        estimates = logistic(self.inputs @ weights).tolist()
        returns, later = [], self.result
        for seat, estimate in zip(reversed(self.seats), reversed(estimates), strict=True):
            returns.append(1 - later if seat else later)
            later = TRACE * later + (1 - TRACE) * (1 - estimate if seat else estimate)
        return returns[::-1]


def logistic(log_odds: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(log_odds / 2)) / 2


def fit(episodes: list[Episode], prior: np.ndarray) -> np.ndarray:
    inputs = np.concatenate([episode.inputs for episode in episodes])
    weights = np.zeros_like(prior)
    for _ in range(NEWTON_STEPS):
        targets = np.concatenate([episode.returns(weights) for episode in episodes])
        chances = logistic(inputs @ weights)
        gradient = inputs.T @ (chances - targets) + CAUTION * (weights - prior)
        scaled = inputs * np.sqrt(chances * (1 - chances))[:, None]
        weights -= np.linalg.solve(scaled.T @ scaled + CAUTION * np.eye(len(prior)), gradient)
    return weights


def log_loss(episodes: list[Episode], weights: np.ndarray) -> float:
    chances = logistic(np.concatenate([episode.inputs @ weights for episode in episodes]))
    results = np.array([abs(seat - each.result) for each in episodes for seat in each.seats])
    return float(-np.log(np.maximum(1 - np.abs(results - chances), 1e-9)).mean())


def table_of(weights: np.ndarray) -> dict[str, list[float]]:
    rows = weights.reshape(len(NAMES), -1).round(3).tolist()
    return {name: row for name, row in zip(NAMES, rows, strict=True) if any(row)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="the game's folder")
    parser.add_argument("--games", type=int, default=4000, help="in each round")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance = Random(options.seed)
    game = find_game(options.folder)
    weights = prior = np.repeat([estimates(game.choices).get(name, 0.0) for name in NAMES], 4)
    earlier: list[Episode] = []
    for number in range(1, options.rounds + 1):
        player = Weights(table_of(weights))
        latest = [Episode(opening(game, chance), player, chance) for _ in range(options.games)]
        print(f"Round {number}: log loss {log_loss(latest, weights):.3f}", file=sys.stderr)
        weights = fit(earlier + latest, prior)
        earlier = latest
    lines = [f'  "{name}": {json.dumps(row)}' for name, row in table_of(weights).items()]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    (options.folder / "weights.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
