"""The engines that are measured, each driven by the plain loop that its own users write."""

import copy
import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, cycle

import pyspiel
import rlcard
from rlcard.games.uno.game import UnoGame

import duellum
from duellum.api.library import load_pool
from duellum.rules.random_decks import random_deck

RANDOM_DECK_PAIRS = 50


@dataclass(frozen=True)
class Contender:
    name: str
    play: Callable[[], int]
    """Plays one random game, and returns how many decisions it took."""
    mid_game: Callable[[], object]
    """A new state, half way through a random game."""
    copy: Callable[[object], object]


def duellum_game(rules: str, random_decks: bool) -> Contender:
    chance = random.Random(1)
    seeds = count()
    pool = load_pool(rules)
    pairs = [(random_deck(rules, pool, chance), random_deck(rules, pool, chance))]
    while len(pairs) < RANDOM_DECK_PAIRS:
        pairs.append((pairs[-1][1], random_deck(rules, pool, chance)))
    decks = cycle(pairs if random_decks else [None])

    def play() -> int:
        game = duellum.new_game(rules, seed=next(seeds), decks=next(decks))
        decisions = 0
        while game.outcome is None:
            game.push(chance.choice(game.legal_moves()))
            decisions += 1
        return decisions

    def mid_game() -> duellum.Game:
        game = duellum.new_game(rules, seed=next(seeds), decks=next(decks))
        states = []
        while game.outcome is None:
            states.append(game.copy())
            game.push(chance.choice(game.legal_moves()))
        return states[len(states) // 2]

    name = f"{rules}, {'random' if random_decks else 'starter'} decks"
    return Contender(name, play, mid_game, duellum.Game.copy)


def hearts() -> Contender:
    """Whole games, as with the others: the deal takes time, and is not counted as decisions."""
    chance = random.Random(1)
    game = pyspiel.load_game("hearts")

    def dealt() -> pyspiel.State:
        state = game.new_initial_state()
        while state.is_chance_node():
            # Quicker than `chance_outcomes`, and the same here, since the deal is uniform.
            state.apply_action(chance.choice(state.legal_actions()))
        return state

    def play() -> int:
        state = dealt()
        decisions = 0
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            decisions += 1
        return decisions

    def mid_game() -> pyspiel.State:
        state = dealt()
        for _ in range(32):
            state.apply_action(chance.choice(state.legal_actions()))
        return state

    return Contender("OpenSpiel hearts", play, mid_game, pyspiel.State.clone)


def uno() -> Contender:
    chance = random.Random(1)
    env = rlcard.make("uno", config={"seed": 1})

    def play() -> int:
        state, _ = env.reset()
        decisions = 0
        while not env.is_over():
            state, _ = env.step(chance.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    def mid_game() -> UnoGame:
        game = UnoGame()
        game.init_game()
        for _ in range(20):
            if not game.is_over():
                game.step(chance.choice(game.get_legal_actions()))
        return game

    return Contender("RLCard uno", play, mid_game, copy.deepcopy)
