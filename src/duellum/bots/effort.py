"""What a search has spent, and what it may still spend on this move."""

from __future__ import annotations

from time import perf_counter
from typing import Final, final

from mypy_extensions import i64

_WORK_EACH: Final = 500  # Ten times an ordinary simulation, so that only a loop spends this.


@final
class Effort:
    """A simulation is one move tried on a copy of a position. A limit of 0 is no limit."""

    def __init__(self, most_simulations: i64 = 0, most_milliseconds: i64 = 0) -> None:
        self.simulations: i64 = 0
        self.moves: i64 = 0  # All that the engine made, in simulations or between them.
        self.work: i64 = 0  # Of those moves, as the engine counts it.
        self.share = 1.0  # How much of the budget may be gone when the present stage ends.
        self._most_simulations = most_simulations
        self._most_work: i64 = 0 if most_milliseconds else max(most_simulations, 2000) * _WORK_EACH
        self._most_seconds = float(most_milliseconds) / 1000
        self._start = perf_counter()

    def spent(self) -> float:
        """The part of the budget that is gone."""
        part = float(self.work) / float(self._most_work) if self._most_work else 0.0
        if self._most_simulations:
            part = max(part, float(self.simulations) / float(self._most_simulations))
        if self._most_seconds:
            part = max(part, (perf_counter() - self._start) / self._most_seconds)
        return part

    def allow(self, part: float) -> None:
        """Give the next stage this part of what is left."""
        spent = min(self.spent(), 1.0)
        self.share = min(spent + (1 - spent) * part, 1.0)

    def must_stop(self) -> bool:
        return self.spent() >= self.share
