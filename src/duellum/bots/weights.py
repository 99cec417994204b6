"""What each feature is worth, in points. One that a table leaves out is worth nothing."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from duellum.bots.features import NAMES
from duellum.cards.game_def import House
from duellum.engine.codes import smaller
from duellum.engine.parts import Rulebook
from duellum.errors import DuellumError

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


@lru_cache(maxsize=64)
def fitted_weights(rules: Rulebook) -> Weights:
    """Those that tools/fit_weights.py wrote in the game's folder, or else the estimates."""
    file = rules.game.files.weights
    if file is None or not suits_the_fit(rules):
        return estimated_weights(rules)
    try:
        table = json.loads(file.text())
        return Weights({name: [float(each) for each in table[name]] for name in table})
    except (ValueError, LookupError, TypeError, RecursionError):
        raise DuellumError(f"{file.place}: each feature must have a list of 4 numbers.") from None


def suits_the_fit(rules: Rulebook) -> bool:
    """What was fitted to a game says little of it on another board, or with another economy."""
    return all(rules.choices[key] == rules.game.choices[key] for key in ("board", "economy"))


@lru_cache(maxsize=64)
def estimated_weights(rules: Rulebook) -> Weights:
    return Weights({name: [weight] * 4 for name, weight in estimates(rules.choices).items()})


def estimates(choices: House) -> dict[str, float]:
    """Set by hand. They are greedy's, and where fitting starts from."""
    economy = _WITH_A_BANK if choices["economy"] == "bank" else _WITH_MANA
    return {**_ESTIMATES, **economy, "deck_shortage": _DECK_SHORTAGE[choices["fatigue"]]}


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

_WITH_A_BANK: Final = {"income": 3.5, "spare_income": 0.8, "card_wait": -0.4}
_WITH_MANA: Final = {"card_wait": -0.2}
_DECK_SHORTAGE: Final = {"none": 0.0, "rising": -0.5, "search": -1.0, "lose": -2.0}
_ESTIMATES: Final = {
    "health": 0.1,
    "health_root": 3.0,
    "cards": 1.0,
    "spare_cards": -0.6,
    "card_worth": 0.2,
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
    "evasive_attack": 0.2,
    "armed_attack": 0.3,
    "drain_attack": 0.3,
    "deadly": 2.5,
    "armor": 1.2,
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
}
