"""A network as arrays of real numbers, which can be trained and then stored again."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from duellum.bots.accumulator import HIDDEN
from duellum.bots.features import INPUTS, NAMES
from duellum.bots.learned.network import (
    CARD_WIDTH,
    CORRECTIONS,
    LARGEST,
    ROLES,
    STEPS,
    WIDTH,
    Network,
)
from duellum.bots.learned.traits import identity_of, traits_of
from duellum.bots.weights import LATE_TURN, LOG_ODDS_A_POINT, fitted_weights
from duellum.engine.catalog import Catalog
from duellum.engine.parts import Rulebook

Array = NDArray[np.float32]
Parameters = dict[str, Array]

_INPUT_NAMES: Final = [f"{role} {name}" for role in ROLES for name in INPUTS]


def untrained(rules: Rulebook) -> Network:
    """It judges as `expert` does."""
    weights, inputs = fitted_weights(rules), {}
    for role, sign in zip(ROLES, (1, -1), strict=True):
        ends = [weights.row(turn, sign > 0) for turn in (0, LATE_TURN)]
        for name, *points in zip(NAMES, *ends, strict=True):
            linear = [round(sign * each * LOG_ODDS_A_POINT * STEPS) for each in points]
            inputs[f"{role} {name}"] = linear + [0] * HIDDEN
    board, economy = rules.choices["board"], rules.choices["economy"]
    return Network(
        board=board,
        economy=economy,
        games=0,
        output=[0] * HIDDEN,
        inputs=inputs,
        traits={},
        cards={},
    )


class Model:
    """For one pool, whose cards are in the order of their keys."""

    def __init__(self, network: Network, catalog: Catalog) -> None:
        cards = [card for _, card in sorted(catalog.definitions.items())]
        traits = [traits_of(card.printed) for card in cards]
        printed = sorted({name for each in traits for name in each})
        self._network = network
        self._traits = [*printed, *CORRECTIONS]
        self._identities = [identity_of(card) for card in cards]
        self.printed = np.array([[each.get(n, 0) for n in printed] for each in traits], np.float32)
        """By card and trait."""
        self.parameters: Parameters = {
            "inputs": _array(network.inputs, _INPUT_NAMES, WIDTH),
            "traits": _array(network.traits, self._traits, CARD_WIDTH),
            "cards": _array(network.cards, self._identities, len(CORRECTIONS)),
            "output": np.array(network.output, np.float32) / np.float32(STEPS),
            "first_player": np.zeros(1, np.float32),  # Only training needs it.
        }

    def network(self, parameters: Parameters, games: int) -> Network:
        """What it knew of other pools' cards and traits is kept."""
        old = self._network
        changes = {
            "games": old.games + games,
            "output": _whole(parameters["output"]),
            "inputs": _rows(_INPUT_NAMES, parameters["inputs"]),
            "traits": old.traits | _rows(self._traits, parameters["traits"]),
            "cards": old.cards | _rows(self._identities, parameters["cards"]),
        }
        return old.model_copy(update=changes)


def _array(rows: Mapping[str, Sequence[int]], names: list[str], width: int) -> Array:
    return np.array([rows.get(name, [0] * width) for name in names], np.float32) / np.float32(STEPS)


def _rows(names: Iterable[str], array: Array) -> dict[str, list[int]]:
    return dict(zip(names, map(_whole, array), strict=True))


def _whole(row: Array) -> list[int]:
    steps: list[int] = np.rint(row * STEPS).clip(-LARGEST, LARGEST).astype(int).tolist()
    return steps
