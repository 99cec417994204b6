"""Speed beside two peers, measured in one run on one core. docs/speed.md gives the method."""

import argparse
import platform
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from contenders import Contender, duellum_game, hearts, uno
from rich.console import Console
from rich.table import Table

from duellum.engine.build import COMPILED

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


def engine_table(seconds: float) -> Table:
    ours = [duellum_game(r, mixed) for r in ("parallel", "lanes") for mixed in (False, True)]
    contenders = [*ours, hearts(), uno()]
    decisions = median_rates([contender.play for contender in contenders], seconds)
    copiers = [partial(copy_each, c, [c.mid_game() for _ in range(STATES)]) for c in contenders]
    copies = median_rates(list(copiers), seconds / 3)
    table = Table("Random play", "decisions/s", "x hearts", "x uno", "copy, us", "x hearts")
    for contender, speed, copied in zip(contenders, decisions, copies, strict=True):
        table.add_row(
            contender.name,
            f"{speed:,.0f}",
            f"{speed / decisions[-2]:.2f}",
            f"{speed / decisions[-1]:.1f}",
            f"{1e6 / copied:.2f}",
            f"{copies[-2] / copied:.2f}",
        )
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each figure")
    seconds = parser.parse_args().seconds
    console = Console()
    build = "compiled" if COMPILED else "UNCOMPILED"
    console.print(f"Duellum {build}, Python {platform.python_version()}, {platform.machine()}")
    console.print(engine_table(seconds))


if __name__ == "__main__":
    main()
