"""What each feature is worth, in points. One that a table leaves out is worth nothing."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Final, final

from mypy_extensions import i64

from duellum.bots.features import NAMES
from duellum.engine.codes import smaller

LOG_ODDS_A_POINT: Final = 0.08  # Of winning, under the fitted weights.
LATE_TURN: Final = 20

Table = Mapping[str, Sequence[float]]
"""For each feature: early and late for the active player, then the same for the other."""


@final
class Weights:
    """They pass evenly from their early values to their late ones, reached at LATE_TURN."""

    def __init__(self, table: Table) -> None:
        columns = [table.get(name, (0.0, 0.0, 0.0, 0.0)) for name in NAMES]
        phases = [turn / LATE_TURN for turn in range(LATE_TURN + 1)]
        self._active = [[c[0] + (c[1] - c[0]) * phase for c in columns] for phase in phases]
        self._waiting = [[c[2] + (c[3] - c[2]) * phase for c in columns] for phase in phases]

    def row(self, turn: i64, is_active: bool) -> list[float]:
        return (self._active if is_active else self._waiting)[smaller(turn, LATE_TURN)]


@cache
def fitted_weights(rules: str) -> Weights:
    """Those that tools/fit_weights.py wrote."""
    text = files("duellum.bots").joinpath("fitted", f"{rules}.json").read_text(encoding="utf-8")
    return Weights(json.loads(text))


@cache
def estimated_weights(rules: str) -> Weights:
    return Weights({name: [weight] * 4 for name, weight in ESTIMATES[rules].items()})


# For the search for a win this turn. Damage dealt counts a little more than damage still to deal.
ALL_OUT: Final = Weights(
    {
        "health": (0.0, 0.0, 1.0, 1.0),
        "guard_health": (0.0, 0.0, 0.9, 0.9),
        "units": (0.0, 0.0, 0.05, 0.05),
        "closed_columns": (0.0, 0.0, 0.1, 0.1),
        "evasive_attack": (0.1, 0.1, 0.0, 0.0),
        "triggered_text": (0.2, 0.2, 0.0, 0.0),
        "spendable": (0.3, 0.3, 0.0, 0.0),
        "ready_attack": (0.6, 0.6, 0.0, 0.0),
        "reach": (0.38, 0.38, 0.0, 0.0),
    }
)

# Set by hand. They are greedy's, and where fitting starts from.
ESTIMATES: Final[Mapping[str, Mapping[str, float]]] = {
    "parallel": {
        "health": 0.1,
        "health_root": 3.0,
        "income": 3.5,
        "spare_income": 0.8,
        "deck_shortage": -1.0,
        "cards": 1.0,
        "spare_cards": -0.6,
        "card_worth": 0.2,
        "card_wait": -0.4,
        "units": 1.0,
        "unit_attack": 1.0,
        "unit_health": 0.7,
        "supports": 0.8,
        "counters": 0.3,
        "guard_health": 0.2,
        "idle_attack": -0.6,
        "evasive_attack": 0.2,
        "armed_attack": 0.3,
        "invulnerable": 3.0,
        "warded": 0.7,
        "decay_victims": -1.0,
        "triggered_text": 0.8,
        "activated_text": 0.8,
        "standing_text": 0.4,
        "delayed_effects": 3.0,
        "threat": 0.1,
        "lethal_threat": 15.0,
        "spendable": 0.8,
        "ready_attack": 0.1,
        "reach": 0.2,
        "lethal_reach": 40.0,
    },
    "lanes": {
        "health": 0.1,
        "health_root": 3.0,
        "deck_shortage": -0.5,
        "cards": 1.0,
        "spare_cards": -0.6,
        "card_worth": 0.2,
        "card_wait": -0.2,
        "units": 1.0,
        "unit_attack": 1.0,
        "unit_health": 0.7,
        "supports": 0.8,
        "support_health": 0.3,
        "counters": 0.3,
        "ranged_attack": 0.2,
        "covered_attack": 0.3,
        "closed_columns": 0.2,
        "guard_health": 0.2,
        "idle_attack": -0.6,
        "drain_attack": 0.3,
        "deadly": 2.5,
        "armor": 1.2,
        "warded": 0.7,
        "triggered_text": 0.8,
        "activated_text": 0.8,
        "standing_text": 0.4,
        "delayed_effects": 3.0,
        "threat": 0.1,
        "lethal_threat": 15.0,
        "spendable": 0.8,
        "ready_attack": 0.1,
        "reach": 0.2,
        "lethal_reach": 40.0,
    },
}
