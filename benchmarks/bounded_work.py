"""The longest move that looping cards can make, and the most work that honest cards do."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from setups import SETUPS
from targets import at_most

import duellum
from duellum.api.game import state_of
from duellum.api.library import load_pool
from duellum.cards.card import Deck
from duellum.cli.output import print_table
from duellum.engine.work import WORK_LIMIT

LOOPS = {
    "damage": "When a creature takes damage, all creatures gain +0/+1, "
    "then deal 1 damage to all creatures.",
    "choices": "On play: Gain 1 health. When you gain health, "
    "choose one: Gain 1 health; or gain 2 health.",
    "repeats": "On play: Gain 1 health. When you gain health, gain 1 health 100 times.",
    "bonuses": "On play: Gain 1 health. When you gain health, "
    "give all creatures +1/+1 100 times. Gain 1 health.",
    "cards": "On play: Gain 1 health. When you gain health, shuffle 99 Cubs into your deck. "
    "Put all cards from your deck on the bottom of your deck. Gain 1 health.",
}
HONEST_GAMES_A_SECOND = 500
"""For each of the `--seconds`, and each setup."""


def loop_times(text: str) -> tuple[float, float]:
    """The longest move of random play, and the longest decision of `normal`, in seconds."""
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "loop.csv")
        sheet.write_text(f'name,type,cost,attack,health,text\nCub,melee,1,1,3,"{text}"')
        pool = load_pool("lanes", sheet)
    chance, bot, move, decision = random.Random(1), duellum.bot("normal", seed=1), 0.0, 0.0
    for seed in range(5):
        decks = [Deck(("Cub",) * 30)] * 2
        game = duellum.new_game(
            "lanes", seed=seed, decks=decks, cards=pool, house={"max_copies": 30}
        )
        while game.outcome is None:
            if seed == 0 and not state_of(game).asking:
                view, start = game.copy().view(game.to_move), process_time()
                bot.choose(view)
                decision = max(decision, process_time() - start)
            chosen, start = chance.choice(game.legal_moves()), process_time()
            game.push(chosen)
            move = max(move, process_time() - start)
    return move, decision


def most_honest_work(games: int) -> int:
    chance, most = random.Random(1), 0
    for setup in SETUPS:
        pairs = setup.deck_pairs()
        for seed in range(games):
            game = duellum.new_game(setup.rules, seed=seed, decks=pairs[seed % len(pairs)])
            state = state_of(game)
            while game.outcome is None:
                game.push(chance.choice(game.legal_moves()))
                most = max(most, state.work)
    return most


def measure(seconds: float) -> None:
    times = {name: loop_times(text) for name, text in LOOPS.items()}
    print_table(
        ("A loop of", "Longest move, ms", "Longest decision of normal, ms"),
        (
            (name, f"{move * 1e3:.1f}", f"{decision * 1e3:.0f}")
            for name, (move, decision) in times.items()
        ),
    )
    at_most("milliseconds for a move,", 50, [move * 1e3 for move, _ in times.values()])
    games = round(seconds * HONEST_GAMES_A_SECOND)
    most = most_honest_work(games)
    print(f"The most work in a move of {games * len(SETUPS):,} games: {most:,} of {WORK_LIMIT:,}.")
