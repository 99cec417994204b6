"""Where numbers fall on a plot, in percent of its length, so that it fits any screen."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from duellum.lab.balance.figures import Figure
from duellum.lab.statistics import Estimate

_MOST_STEPS: Final = 6
_MOST_BARS: Final = 60


@dataclass(frozen=True)
class Axis:
    ticks: tuple[float, ...]
    """Round numbers, from one end to the other."""

    def at(self, value: float) -> float:
        first, last = self.ticks[0], self.ticks[-1]
        return round(100 * min(1, max(0, (value - first) / (last - first))), 2)


def axis(low: float, high: float, least_step: float = 0.01) -> Axis:
    step = _round_step(max(least_step, (high - low) / _MOST_STEPS))
    # Rounded first, or 0.6 / 0.05 would cost a whole step.
    first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
    return Axis(tuple(round(n * step, 9) for n in range(first, max(last, first + 1) + 1)))


def axis_around(centre: float, reach: float, figures: Iterable[Figure | Estimate | None]) -> Axis:
    """It holds every interval, and at least `reach` on each side of the centre."""
    ends = [end for figure in figures if figure for end in (figure.low, figure.high)]
    ends = [centre - reach, centre + reach, *filter(math.isfinite, ends)]
    return axis(min(ends), max(ends))


class Bar(NamedTuple):
    first: int
    last: int
    games: int


def histogram(counts: Mapping[int, int]) -> list[Bar]:
    """Bars of one width from the least number to the greatest, with the empty ones too."""
    least, most = min(counts), max(counts)
    width = round(_round_step(max(1, (most - least + 1) / _MOST_BARS)))
    return [
        Bar(first, first + width - 1, sum(counts.get(first + n, 0) for n in range(width)))
        for first in range(least - least % width, most + 1, width)
    ]


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= least * (1 - 1e-9))
