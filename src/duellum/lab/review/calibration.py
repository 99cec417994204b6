"""From the mean result of playouts to a chance that matches how games really end."""

import math
from typing import Final, NamedTuple

from pydantic import ConfigDict, TypeAdapter, ValidationError

from duellum.bots.weights import suits_the_fit
from duellum.engine.parts import Rulebook
from duellum.errors import DuellumError
from duellum.files.validation import problems_in

_SETTLED_TURN: Final = 12
_DOUBTFUL_LEAD: Final = 2.0  # In log odds. What lies beyond it is believed at any turn.
_EXTREME: Final = 1e-6


class Calibration(NamedTuple):
    """In log odds. `benchmarks/calibration.py --fit` finds the numbers."""

    bias: float
    slope: float
    early_doubt: float
    """The share of a small lead that means nothing at the start, and counts by _SETTLED_TURN."""

    def chance(self, mean: float, turn: int) -> float:
        """A result that every playout agrees on stays certain."""
        if not 0 < mean < 1:
            return mean
        lead = _log_odds(mean) + self.bias
        doubt = self.early_doubt * max(1 - turn / _SETTLED_TURN, 0)
        lead -= doubt * _DOUBTFUL_LEAD * math.tanh(lead / _DOUBTFUL_LEAD)
        return _chance(self.slope * lead)

    def gap(self, better: float, worse: float, turn: int) -> float:
        """The chance between two means of one position. What is doubted is in both, and cancels."""
        chance = self.chance(better, turn)
        fall = self.slope * (_log_odds(better) - _log_odds(worse))
        return chance - (_chance(_log_odds(chance) - fall) if chance < 1 else worse)


# For a game that nobody has measured: midway between what the bundled games need.
_UNMEASURED: Final = Calibration(bias=-0.35, slope=1.07, early_doubt=0.3)
_FORMAT: Final = TypeAdapter(Calibration, config=ConfigDict(allow_inf_nan=False))


def calibration_of(rules: Rulebook) -> Calibration:
    file = rules.game.files.calibration
    if file is None or not suits_the_fit(rules):
        return _UNMEASURED
    try:
        return _FORMAT.validate_json(file.text())
    except ValidationError as error:
        raise DuellumError(f"{file.place}: {each}" for each in problems_in(error)) from None


def _log_odds(chance: float) -> float:
    bounded = min(max(chance, _EXTREME), 1 - _EXTREME)
    return math.log(bounded / (1 - bounded))


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
