"""Decisions a second in random play, and the time to copy a state."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from contenders import (
    Contender,
    duellum_game,
    duellum_playout,
    hearts,
    hearts_in_cpp,
    hearts_ready_dealt,
    uno,
)
from setups import SETUPS
from targets import at_least, at_most

from duellum.cli.output import print_table

ROUNDS = 9
STATES = 50


def rate(work: Callable[[], int], seconds: float) -> float:
    """Units of work for each second of processor time."""
    start, done = process_time(), 0
    while (elapsed := process_time() - start) < seconds:
        done += sum(work() for _ in range(10))
    return done / elapsed


def copy_each(contender: Contender, states: list[object]) -> int:
    copy = contender.copy
    for state in states:
        copy(state)
    return len(states)


def median_rates(works: list[Callable[[], int]], seconds: float) -> list[float]:
    """The contenders take turns, so that a busy spell of the machine falls on all of them."""
    rounds = [[rate(work, seconds / ROUNDS) for work in works] for _ in range(ROUNDS)]
    return [median(column) for column in zip(*rounds, strict=True)]


def measure(seconds: float) -> None:
    ours = len(SETUPS)
    contenders = [*map(duellum_game, SETUPS), hearts(), hearts_ready_dealt(), uno()]
    speeds = median_rates([contender.play for contender in contenders], seconds)
    copiers = [partial(copy_each, c, [c.mid_game() for _ in range(STATES)]) for c in contenders]
    copy_times = [1 / copies for copies in median_rates(copiers, seconds / 3)]
    hearts_speed, dealt_speed, uno_speed = speeds[ours:]
    hearts_copy = copy_times[ours]
    print_table(
        ("Random play", "Decisions/s", "x hearts", "x dealt", "x uno", "Copy, us", "x hearts"),
        (
            (
                contender.name,
                f"{speed:,.0f}",
                *(f"{speed / peer:.2f}" for peer in (hearts_speed, dealt_speed, uno_speed)),
                f"{copy_time * 1e6:.2f}",
                f"{copy_time / hearts_copy:.2f}",
            )
            for contender, speed, copy_time in zip(contenders, speeds, copy_times, strict=True)
        ),
    )
    for random_decks, target in ((False, 1.3), (True, 1)):
        ratios = [
            s / hearts_speed
            for s, each in zip(speeds, SETUPS, strict=False)
            if each.random_decks == random_decks
        ]
        decks = "random" if random_decks else "starter"
        at_least(f"decisions a second on {decks} decks, as a multiple of hearts,", target, ratios)
    at_most(
        "time to copy, as a multiple of hearts,", 1.2, [t / hearts_copy for t in copy_times[:ours]]
    )
    _measure_playouts(seconds)


def _measure_playouts(seconds: float) -> None:
    works = [*map(duellum_playout, SETUPS), hearts_in_cpp(), hearts().play]
    *speeds, in_cpp, in_python = median_rates(works, seconds)
    print_table(
        ("game.playout", "Decisions/s", "x hearts", "x hearts wholly in C++"),
        (
            (setup.name, f"{speed:,.0f}", f"{speed / in_python:.2f}", f"{speed / in_cpp:.2f}")
            for setup, speed in zip(SETUPS, speeds, strict=True)
        ),
    )
    at_least("playouts, as a multiple of hearts,", 2, [speed / in_python for speed in speeds])
