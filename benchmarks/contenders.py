"""The engines that are measured, each driven by the plain loop that its own users write."""

import copy
import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, cycle, islice
from statistics import mean

import pyspiel
from rlcard.games.uno.game import UnoGame
from setups import Setup

import duellum

DEALS = 200


@dataclass(frozen=True)
class Contender:
    name: str
    play: Callable[[], int]
    """Plays one random game, and returns how many decisions it took."""
    mid_game: Callable[[], object]
    """A new state, half way through a random game."""
    copy: Callable[[object], object]


def duellum_game(setup: Setup) -> Contender:
    chance = random.Random(1)
    seeds = count()
    rules, decks = setup.rules, cycle(setup.deck_pairs())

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

    return Contender(setup.name, play, mid_game, duellum.Game.copy)


def duellum_playout(setup: Setup) -> Callable[[], int]:
    """A playout does not say how long it was, so each counts as a random game's mean length."""
    play, seeds = duellum_game(setup).play, count()
    length = round(mean(play() for _ in range(10 * DEALS)))
    pairs = islice(cycle(setup.deck_pairs()), DEALS)
    games = cycle([duellum.new_game(setup.rules, seed=next(seeds), decks=pair) for pair in pairs])

    def playout() -> int:
        next(games).playout(next(seeds))
        return length

    return playout


def hearts_in_cpp() -> Callable[[], int]:
    """Dealt and played by OpenSpiel's own loop and random bots."""
    game, seeds, play = pyspiel.load_game("hearts"), count(), hearts().play
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    length = round(mean(play() for _ in range(DEALS)))

    def playout() -> int:
        pyspiel.evaluate_bots(game.new_initial_state(), bots, next(seeds))
        return length

    return playout


def hearts() -> Contender:
    """Whole games, as with the others: the deal takes time, and is not counted as decisions."""
    return _hearts_from("OpenSpiel hearts", _hearts_dealer())


def hearts_ready_dealt() -> Contender:
    """Hearts at its best. Its deal is 53 steps of the Python loop, where ours is one call."""
    deal = _hearts_dealer()
    deals = cycle([deal() for _ in range(DEALS)])
    return _hearts_from("OpenSpiel hearts, dealt", lambda: next(deals).clone())


def _hearts_dealer() -> Callable[[], pyspiel.State]:
    chance = random.Random(1)
    game = pyspiel.load_game("hearts")

    def deal() -> pyspiel.State:
        state = game.new_initial_state()
        while state.is_chance_node():
            # Quicker than `chance_outcomes`, and the same here, since the deal is uniform.
            state.apply_action(chance.choice(state.legal_actions()))
        return state

    return deal


def _hearts_from(name: str, dealt: Callable[[], pyspiel.State]) -> Contender:
    chance = random.Random(2)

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

    return Contender(name, play, mid_game, pyspiel.State.clone)


def uno() -> Contender:
    """The game itself. Its environment also encodes an observation, which the others are spared."""
    chance = random.Random(1)
    table = UnoGame()
    table.np_random.seed(1)

    def play() -> int:
        state, _ = table.init_game()
        decisions = 0
        while not table.is_over():
            state, _ = table.step(chance.choice(state["legal_actions"]))
            decisions += 1
        return decisions

    def mid_game() -> UnoGame:
        game = UnoGame()
        game.np_random.seed(chance.getrandbits(32))
        game.init_game()
        for _ in range(20):
            if not game.is_over():
                game.step(chance.choice(game.get_legal_actions()))
        return game

    return Contender("RLCard uno", play, mid_game, copy.deepcopy)
