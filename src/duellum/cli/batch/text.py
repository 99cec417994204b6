"""What the summaries of runs write alike."""

import shutil
import sys
import textwrap
from collections.abc import Mapping

from duellum.cli.output import say
from duellum.lab.balance.figures import Figure, Lengths
from duellum.lab.report.units import counted
from duellum.lab.statistics import Estimate, Spread

_NARROWEST = 20


def count_games(count: int) -> str:
    return counted(count, "game")


def rate_cells(rate: Estimate | Figure) -> tuple[str, str]:
    return f"{rate.value:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"


def points_cells(change: Estimate | Figure) -> tuple[str, str]:
    value, low, high = (f"{100 * each:+z.1f}" for each in (change.value, change.low, change.high))
    return value, f"{low} to {high}"


def say_wrapped(text: str, indent: str = "  ") -> None:
    """In a pipe, it stays on its line."""
    if sys.stdout.isatty():
        width = max(shutil.get_terminal_size().columns, _NARROWEST)
        text = textwrap.fill(text, width, subsequent_indent=indent)
    say(text)


def say_how_games_end(turns: Spread | Lengths, endings: Mapping[str, int]) -> None:
    say(f"Turns: mean {turns.mean:.1f}, median {turns.median}, {turns.least} to {turns.most}")
    say(f"Endings: {', '.join(f'{reason} {count:,}' for reason, count in endings.items())}")
