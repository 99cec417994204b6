"""Actions on Energy and costs."""

from __future__ import annotations

from dataclasses import dataclass

from duellum.effects.action import SimpleAction
from duellum.effects.estimates import (
    ENERGY,
    MINOR,
    cost_features,
    likely,
    size,
)
from duellum.effects.node import (
    Features,
    Say,
)
from duellum.effects.queries import (
    Amount,
    Selector,
    StatOf,
)
from duellum.effects.terms import (
    Stat,
    Who,
)


@dataclass(frozen=True)
class GainEnergy(SimpleAction):
    """Energy or mana, for this turn."""

    amount: Amount

    says = (Say("[gain|produce|generate|add] <amount> $energy [this turn|]"),)

    def worth(self) -> float:
        return likely(self.amount) * ENERGY

    def features(self) -> Features:
        return {"saves_energy": size(self.amount)}


@dataclass(frozen=True)
class SpendEnergy(SimpleAction):
    amount: Amount

    is_cost = is_measured = True
    says = (Say("pay <amount> $energy", all_means=StatOf(Stat.ENERGY, Who.YOU)),)

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return cost_features(self.amount)


@dataclass(frozen=True)
class Reprice(SimpleAction):
    """Cards in a hand cost `amount` more (less, if negative) until they leave it."""

    what: Selector
    amount: Amount
    exact: bool = False
    """They cost `amount`, in place of what they did."""

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return cost_features(self.amount)
