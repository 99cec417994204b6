"""The peak memory of `duellum simulate`, in a short run and one ten times as long."""

from setups import SETUPS
from simulate_command import simulate
from targets import at_most

from duellum.cli.output import print_table

SIZES = (10_000, 100_000)
FLAT = 1.05


def measure() -> None:
    peaks = {
        setup.name: [simulate(setup, "random,random", games, 2).peak_bytes for games in SIZES]
        for setup in SETUPS
        if not setup.random_decks
    }
    print_table(
        ("Two workers", *(f"MiB, {games:,} games" for games in SIZES), "Ratio"),
        (
            (name, f"{short / 2**20:.1f}", f"{long / 2**20:.1f}", f"{long / short:.3f}")
            for name, (short, long) in peaks.items()
        ),
    )
    at_most("flat memory: a ratio of", FLAT, [long / short for short, long in peaks.values()])
