"""How far a run has got: a bar in a terminal, and a line now and then in a log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic

from rich import progress
from rich.console import Console

from duellum.cli.output import warn

_REDRAW_SECONDS = 0.1
_LEAST_LINE_SECONDS = 30.0
_LINE_SPACING = 0.25  # Of the time so far, so that a day's run writes about 35 lines.


@contextmanager
def showing_progress(
    before: int, total: int, unit: str = "games"
) -> Iterator[Callable[[int], None]]:
    """What to call with the number done, of which `before` were done already."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield _Lines(before, total, unit).show
        return
    with progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        unit,
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        auto_refresh=False,  # Its thread would let Ctrl-C past interrupts_held.
    ) as bar:
        task = bar.add_task("", total=total, completed=before)
        drawn = monotonic()

        def redraw(played: int) -> None:
            nonlocal drawn
            if (now := monotonic()) > drawn + _REDRAW_SECONDS:
                bar.update(task, completed=played, refresh=True)
                drawn = now

        yield redraw


class _Lines:
    def __init__(self, before: int, total: int, unit: str) -> None:
        self._before = before
        self._unit = unit
        self._total = total
        self._start = monotonic()
        self._due = _LEAST_LINE_SECONDS

    def show(self, played: int) -> None:
        seconds = monotonic() - self._start
        if seconds < self._due or played == self._total:
            return
        self._due = seconds + max(_LEAST_LINE_SECONDS, seconds * _LINE_SPACING)
        left = seconds * (self._total - played) / (played - self._before)
        wait = timedelta(seconds=round(min(left, timedelta.max.days)))
        warn(f"{played:,} of {self._total:,} {self._unit}, about {wait} to go.")
