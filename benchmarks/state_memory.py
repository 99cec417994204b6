"""Memory for each game state, as the system sees it, so that C++ objects count too."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle

import psutil
from contenders import Contender, duellum_game, hearts, uno
from setups import SETUPS

from duellum.cli.output import print_table
from duellum.lab.workers import SPAWN

GROWTH = 2 * 2**20
BATCH = 50


def bytes_each(make: Callable[[], object], held: list[object]) -> float:
    """Hold ever more states until the process has grown by enough to measure."""
    process = psutil.Process()
    for _ in range(2):  # The first time fills the caches, and the memory that was lying free.
        resident, count = process.memory_info().rss, len(held)
        while (grown := process.memory_info().rss - resident) < GROWTH:
            held.extend(make() for _ in range(BATCH))
    return grown / (len(held) - count)


def row(make_contender: Callable[[], Contender]) -> tuple[str, str, str]:
    contender = make_contender()
    held: list[object] = []
    game = bytes_each(contender.mid_game, held)
    originals = cycle(held[:BATCH])
    copy = bytes_each(lambda: contender.copy(next(originals)), held)
    return contender.name, f"{game:,.0f}", f"{copy:,.0f}"


def measure() -> None:
    makers = [*(partial(duellum_game, setup) for setup in SETUPS), hearts, uno]
    with ProcessPoolExecutor(1, SPAWN, max_tasks_per_child=1) as fresh_processes:
        rows = list(fresh_processes.map(row, makers))
    print_table(("Mid-game state", "Bytes a game", "Bytes a copy"), rows)
