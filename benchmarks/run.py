"""Duellum's benchmarks, beside two peers. docs/speed.md gives the method."""

import argparse
import platform
from collections.abc import Callable

import balance
import batch_memory
import bounded_work
import engine
import envs
import search
import sheets
import state_memory
import workers

from duellum.engine.build import COMPILED

# Each is given the time to spend on a figure, which those of a fixed size have no use for.
SECTIONS: dict[str, Callable[[float], None]] = {
    "engine": engine.measure,
    "bounded-work": bounded_work.measure,
    "state-memory": lambda _: state_memory.measure(),
    "search": search.measure,
    "envs": envs.measure,
    "workers": workers.measure,
    "batch-memory": lambda _: batch_memory.measure(),
    "balance": balance.measure,
    "sheets": lambda _: sheets.main(),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; default: all")
    parser.add_argument("--seconds", type=float, default=3, help="scales the timed sections")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    if not arguments.seconds > 0:
        parser.error("--seconds must be more than 0")
    build = "compiled" if COMPILED else "UNCOMPILED"
    print(f"Duellum {build}, Python {platform.python_version()}, {platform.machine()}")
    for name in arguments.sections or SECTIONS:
        print(f"\n[{name}]", flush=True)
        SECTIONS[name](arguments.seconds)


if __name__ == "__main__":
    main()
