"""Run `duellum simulate`, or a command like it, as a user would, and watch it from outside."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple

import psutil
from setups import Setup

from duellum.decks.code import deck_to_code

SAMPLE_SECONDS = 0.1


class Run(NamedTuple):
    seconds: float
    """As the command reports it, so with the start of the workers."""
    peak_bytes: int
    """Of the command and its workers together."""
    wall_seconds: float
    """From the command's start to its exit."""


def simulate(setup: Setup, bots: str, games: int, workers: int) -> Run:
    decks = [deck_to_code(deck, setup.rules) for deck in setup.deck_pairs()[0] or ()]
    options = {"rules": setup.rules, "bots": bots, "games": games, "workers": workers, "seed": 1}
    return watch(["simulate", *decks], options)


def watch(arguments: list[str], options: dict[str, object]) -> Run:
    command = [sys.executable, "-m", "duellum", *arguments, "--json"]
    command += [f"--{key}={value}" for key, value in options.items()]
    peak, start = 0, time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        watched = psutil.Process(process.pid)
        while process.returncode is None:
            with suppress(psutil.NoSuchProcess):
                family = [watched, *watched.children()]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            with suppress(subprocess.TimeoutExpired):
                output, _ = process.communicate(timeout=SAMPLE_SECONDS)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Run(json.loads(output)["seconds"], peak, time.perf_counter() - start)
