"""Guess the enemy's hidden cards from those that they have shown.

Their deck may be one of the game's starter decks, perhaps with changes, or any other. Each of those
has a bag of cards to deal from, and is as likely as it makes the cards that were seen.
"""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from duellum.cards.card import name_key
from duellum.cards.game_def import GameDef
from duellum.content.sets import set_decks
from duellum.engine.card_def import CardDef
from duellum.engine.chance import Stream
from duellum.engine.sight import Determinizer, seen_copies
from duellum.engine.state import State
from duellum.errors import DuellumError

_CHANGED: Final = 0.12  # The part of a starter deck that its player may have replaced.
_OTHER_PARAGON: Final = 0.1  # How likely a starter deck is under another Paragon than its own.
_ANOTHER_COPY: Final = 2  # The extra weight of a card of which a copy has been seen,
_SAME_FACTION: Final = 4  # and of one whose faction all the seen cards have.
_WORD: Final = 2**32


class _Starter(NamedTuple):
    paragon: str | None
    cards: Counter[str]


class InformedDeterminizer:
    """It is given a sight, so nothing that it deals can depend on a secret."""

    def __init__(self, sight: State, seat: int) -> None:
        self._determinizer = Determinizer(sight)
        self._enemy = 1 - seat
        self._allowed = allowed = self._determinizer.unseen[self._enemy]
        seen = Counter(seen_copies(sight, self._enemy))
        paragon = sight.side(self._enemy).paragon
        leader = None if paragon is None else paragon.definition.key
        del seen[sight.catalog.unknown.key], seen[leader or ""]
        by_key = {card.key: card for card in allowed}
        any_card = 1 / max(len(by_key.keys() | seen.keys()), 1)
        starters = _starters(sight.rules.game)
        # All starter decks together are as likely as any other deck.
        self._odds = [float(max(len(starters), 1))]
        self._bags = [_leaning_bag(sight, allowed, seen)]
        for starter in starters:
            left = starter.cards - seen
            if bag := [by_key[key] for key in left.elements() if key in by_key]:
                prior = 1.0 if starter.paragon == leader else _OTHER_PARAGON
                self._odds.append(prior * _likelihood(starter.cards, seen, any_card))
                self._bags.append(bag)

    def __call__(self, chance: Stream) -> State:
        hypothesis = self._pick(chance)
        bag = self._bags[hypothesis]
        if hypothesis:
            changed = range(round(len(bag) * _CHANGED))
            bag = bag + [self._allowed[chance.below(len(self._allowed))] for _ in changed]
        self._determinizer.unseen[self._enemy] = bag
        return self._determinizer.sample(chance)

    def _pick(self, chance: Stream) -> int:
        total, picked = 0.0, 0
        for number, odds in enumerate(self._odds):
            total += odds
            if float(chance.word()) * total < odds * _WORD:
                picked = number
        return picked


def _likelihood(deck: Counter[str], seen: Counter[str], any_card: float) -> float:
    """Of the seen cards, against that of drawing each evenly from the pool."""
    ratio, left = 1.0, deck.total()
    for key, copies in seen.items():
        for drawn in range(copies):
            listed = max(deck[key] - drawn, 0) / max(left, 1)
            ratio *= (1 - _CHANGED) * listed / any_card + _CHANGED
            left -= 1
    return ratio


def _leaning_bag(sight: State, allowed: list[CardDef], seen: Counter[str]) -> list[CardDef]:
    """People play several copies of a card, and keep to a faction or two."""
    factions = Counter(sight.catalog.definitions[key].printed.faction for key in seen.elements())
    doubt = seen.total() + 2
    bag = []
    for card in allowed:
        extra = _SAME_FACTION * factions[card.printed.faction] // doubt
        bag += [card] * (1 + extra + _ANOTHER_COPY * (card.key in seen))
    return bag


@lru_cache(maxsize=32)
def _starters(game: GameDef) -> list[_Starter]:
    try:
        decks = set_decks(game).values()
    except DuellumError:  # A game is still played with other decks while these are being written.
        return []
    return [
        _Starter(deck.paragon and name_key(deck.paragon), Counter(map(name_key, deck.cards)))
        for deck in decks
    ]
