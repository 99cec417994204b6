"""Ctrl-C and SIGTERM both stop a run, but never halfway through counting a game."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import typer

_KILLED_BY = 128  # A shell adds the signal's number to this.


class StopSignals:
    """In its `with` block either raises KeyboardInterrupt, which no bot takes for its own error."""

    def __init__(self) -> None:
        self._caught: int | None = None
        self._holding = False

    def __enter__(self) -> Self:
        self._before = {
            number: signal.signal(number, self._catch)
            for number in (signal.SIGINT, signal.SIGTERM)
            if signal.getsignal(number) is not signal.SIG_IGN
        }
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)
        if isinstance(error, KeyboardInterrupt) and self._caught is not None:
            raise typer.Exit(_KILLED_BY + self._caught)

    @contextmanager
    def held(self) -> Iterator[None]:
        """A signal mask would not do, since Dask's threads would let the signal in."""
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
        if self._caught is not None:
            raise KeyboardInterrupt

    def _catch(self, number: int, _frame: object) -> None:
        self._caught = number
        if not self._holding:
            raise KeyboardInterrupt
