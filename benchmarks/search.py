"""The search bots' simulations a second, and the moves in each."""

from time import process_time

from contenders import duellum_game
from setups import SETUPS, Setup

import duellum
from duellum.bots.registry import BOTS
from duellum.cli.output import print_table


def row(name: str, setup: Setup, seconds: float) -> tuple[str, ...]:
    mid_game = duellum_game(setup).mid_game
    bot = duellum.bot(name, seed=1)
    taken = 0.0
    while taken < seconds or not bot.simulations:
        game = mid_game()
        view = game.view(game.to_move)
        start = process_time()
        bot.choose(view)
        taken += process_time() - start
    return (
        name,
        setup.name,
        f"{bot.simulations / taken:,.0f}",
        f"{bot.moves / bot.simulations:.1f}",
        f"{bot.moves / taken:,.0f}",
    )


def measure(seconds: float) -> None:
    searchers = [name for name in BOTS if hasattr(duellum.bot(name), "simulations")]
    print_table(
        ("Bot", "Game", "Simulations/s", "Moves in each", "Moves/s"),
        (row(name, setup, seconds / 3) for name in searchers for setup in SETUPS),
    )
