"""Figures as a reader sees them."""

import math
from dataclasses import dataclass
from typing import Final

from duellum.lab.balance.figures import Figure
from duellum.lab.statistics import Estimate


@dataclass(frozen=True)
class Unit:
    factor: int = 1
    suffix: str = ""
    signed: bool = False
    decimals: int = 1

    def show(self, value: float) -> str:
        return self._number(value, f".{self.decimals}f") + self.suffix

    def tick(self, value: float) -> str:
        return self._number(value, "g") + self.suffix

    def interval(self, figure: Figure | Estimate) -> str:
        low, high = (self._number(end, f".{self.decimals}f") for end in (figure.low, figure.high))
        return f"{low} to {high}" if self.signed or figure.low < 0 else f"{low}\u2013{high}"

    def _number(self, value: float, form: str) -> str:
        digits = format(abs(value) * self.factor, form) if math.isfinite(value) else "\u221e"
        if not digits.strip("0."):
            return digits
        return ("\u2212" if value < 0 else "+" if self.signed else "") + digits


RATE: Final = Unit(100, "%")
WHOLE_RATE: Final = Unit(100, "%", decimals=0)
POINTS: Final = Unit(100, signed=True)
TURNS: Final = Unit()
TURNS_GAINED: Final = Unit(signed=True, decimals=2)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
