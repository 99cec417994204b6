"""What is believed of the cards before any game. Values are in log odds for a copy in a deck."""

from collections.abc import Sequence

import numpy as np

from duellum.bots.appraisal import card_worth
from duellum.cards.card import PrintedCard
from duellum.effects.action import Priced
from duellum.effects.keyword import Keyword
from duellum.effects.node import walk
from duellum.lab.deck_search.space import Array

_OWN_SPREAD = 0.06
_TRAIT_SPREAD = 0.025
_BARGAIN = 0.02  # For a standard deviation of worth beyond what the cost would suggest.


def card_prior(cards: Sequence[PrintedCard]) -> tuple[Array, Array]:
    """A mean and a covariance, by which a game tells of all cards that are like those in it."""
    traits = [_traits(card) for card in cards]
    names = sorted(set().union(*traits))
    has = np.array([[name in own for name in names] for own in traits], dtype=float)
    bargain = _beyond_cost(cards, [card_worth(card) for card in cards])
    body = _beyond_cost(cards, [card.attack + card.health for card in cards])
    cost = _standard(np.array([card.cost for card in cards], dtype=float))
    features = np.column_stack([has, bargain, body, cost])
    covariance = _TRAIT_SPREAD**2 * features @ features.T + _OWN_SPREAD**2 * np.eye(len(cards))
    return _BARGAIN * bargain, covariance


def _traits(card: PrintedCard) -> set[str]:
    traits = {f"type {card.type}", f"cost {card.cost // 2}"}
    for node in walk(card.meaning):
        if isinstance(node, Keyword):
            traits.add(f"keyword {node.name}")
        elif isinstance(node, Priced):
            traits.update(name for name, amount in node.features().items() if amount > 0)
    return traits


def _beyond_cost(cards: Sequence[PrintedCard], amounts: Sequence[float]) -> Array:
    """How far each card's amount lies above the line that cards of its kind make with cost."""
    excess = np.array(amounts, dtype=float)
    for kind in dict.fromkeys(card.kind for card in cards):
        alike = [place for place, card in enumerate(cards) if card.kind is kind]
        line = np.array([[1.0, cards[place].cost] for place in alike])
        excess[alike] -= line @ np.linalg.lstsq(line, excess[alike], rcond=None)[0]
    return _standard(excess.round(6))


def _standard(values: Array) -> Array:
    """Bounded, so that one absurd card does not decide a feature's weight."""
    standard: Array = np.clip((values - values.mean()) / (values.std() or 1.0), -3, 3)
    return standard
