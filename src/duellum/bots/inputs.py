"""What a network is told of a position: amounts of features, and the cards in each zone."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from duellum.bots.features import INPUTS
from duellum.engine.card_def import CardDef

# A card's zones. The waiting player's follow the active player's, as their features do.
IN_HAND: Final = 0
ON_BOARD: Final = 1
ZONES: Final = 2


class Inputs:
    """Is told of one player, and then of the other."""

    def __init__(self) -> None:
        self.first_feature: i64 = 0
        self.first_zone: i64 = 0
        self._features: i64 = len(INPUTS)

    def begin_side(self, is_active: bool) -> None:
        self.first_feature = 0 if is_active else self._features
        self.first_zone = 0 if is_active else ZONES

    def add(self, feature: i64, amount: float) -> None:
        raise NotImplementedError

    def add_card(self, card: CardDef, zone: i64) -> None:
        raise NotImplementedError


@final
class Recorder(Inputs):
    """Writes one position down, to learn from."""

    def __init__(self) -> None:
        super().__init__()
        self.amounts = [0.0] * (2 * len(INPUTS))
        self.cards: list[tuple[str, int]] = []  # The key and the zone of each.

    def add(self, feature: i64, amount: float) -> None:
        self.amounts[self.first_feature + feature] += amount

    def add_card(self, card: CardDef, zone: i64) -> None:
        self.cards.append((card.key, self.first_zone + zone))
