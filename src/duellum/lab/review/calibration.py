"""From the mean result of playouts to a chance that matches how games really end."""

import math
from typing import Final, NamedTuple


class Calibration(NamedTuple):
    """A line in log odds. `benchmarks/calibration.py --fit` finds it."""

    intercept: float
    slope: float

    def chance(self, mean: float) -> float:
        """A result that every playout agrees on stays certain."""
        if not 0 < mean < 1:
            return mean
        return 1 / (1 + math.exp(-self.intercept) * ((1 - mean) / mean) ** self.slope)


CALIBRATIONS: Final = {
    "parallel": Calibration(-0.32, 0.84),
    "lanes": Calibration(0.06, 0.88),
}
