"""A network made ready for one card pool."""

from functools import lru_cache

from duellum.bots.accumulator import Accumulator, Vector
from duellum.bots.features import INPUTS
from duellum.bots.learned.network import (
    CARD_WIDTH,
    CORRECTIONS,
    IN_DECK_LIST,
    IN_OPENING_HAND,
    ROLES,
    STEPS,
    WIDTH,
    Network,
)
from duellum.bots.learned.traits import identity_of, traits_of
from duellum.cards.card import PrintedCard
from duellum.engine.catalog import Catalog


class CardVectors:
    def __init__(self, row: list[float]) -> None:
        starts = range(0, IN_OPENING_HAND, WIDTH)
        self.zones = [Vector(row[start : start + WIDTH]) for start in starts]
        self.in_opening_hand = row[IN_OPENING_HAND]
        self.in_deck_list = row[IN_DECK_LIST]


class PoolVectors:
    def __init__(self, network: Network, catalog: Catalog) -> None:
        self.cards = {
            key: _card_vectors(network, card.printed, identity_of(card))
            for key, card in catalog.definitions.items()
        }
        self._zones = {key: card.zones for key, card in self.cards.items()}
        self._features = _feature_vectors(network)
        self._output = [weight / STEPS for weight in network.output]

    def accumulator(self) -> Accumulator:
        """A new one, since it holds a sum."""
        return Accumulator(self._features, self._zones, self._output)


@lru_cache(maxsize=16)
def pool_vectors(network: Network, catalog: Catalog) -> PoolVectors:
    return PoolVectors(network, catalog)


@lru_cache(maxsize=8)
def _feature_vectors(network: Network) -> list[Vector]:
    rows = (network.inputs.get(f"{role} {name}", [0] * WIDTH) for role in ROLES for name in INPUTS)
    return [Vector([weight / STEPS for weight in row]) for row in rows]


@lru_cache(maxsize=2048)
def _card_vectors(network: Network, card: PrintedCard, identity: str) -> CardVectors:
    """The lab plays many pools that differ in a card or two."""
    learned = zip(CORRECTIONS, network.cards.get(identity, ()), strict=False)
    amounts = traits_of(card) | {name: amount / STEPS for name, amount in learned}
    row = [0.0] * CARD_WIDTH
    for name, amount in amounts.items():
        if weights := network.traits.get(name):
            row = [total + amount * weight for total, weight in zip(row, weights, strict=True)]
    return CardVectors([total / STEPS for total in row])
