"""The speed-up of two workers over one in `duellum simulate`."""

from setups import SETUPS, Setup
from simulate_command import simulate
from targets import at_least

from duellum.cli.output import print_table
from duellum.lab.workers import usable_cores

BOTS = "greedy,greedy"  # The command's default.
TRIAL_GAMES = 30


def timings(setup: Setup, seconds: float) -> tuple[int, float, float]:
    """How many games take one worker about this long, and their time with one and with two."""
    trial = simulate(setup, BOTS, TRIAL_GAMES, 1)
    games = max(2, round(TRIAL_GAMES * seconds / trial.seconds))
    one, two = (simulate(setup, BOTS, games, workers).seconds for workers in (1, 2))
    return games, one, two


def measure(seconds: float) -> None:
    if usable_cores() < 2:
        print("Not measured: this needs two cores.")
        return
    runs = {setup.name: timings(setup, 2.5 * seconds) for setup in SETUPS}
    print_table(
        (BOTS, "Games", "One worker, s", "Two, s", "Speed-up"),
        (
            (name, f"{games:,}", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}")
            for name, (games, one, two) in runs.items()
        ),
    )
    at_least("speed-up", 1.7, [one / two for _, one, two in runs.values()])
