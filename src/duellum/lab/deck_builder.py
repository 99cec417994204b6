"""Random decks that a person might have built: legal, with a curve and enough creatures."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from duellum.cards.card import CardPool, Deck, PrintedCard
from duellum.cards.game_def import GameDef, House
from duellum.effects.terms import Kind
from duellum.errors import DeckError
from duellum.rules.rulebooks import rulebook
from duellum.suggest import did_you_mean, quoted

_DEAREST_OF_BAND = (2, 4)  # Cheap, middling, and the dear rest.
_CURVE = (0.40, 0.38, 0.22)
_LEAST_CREATURES = 0.5
_USUAL_COPIES = 2
FEATURED_COPIES = 3
_FACTION_PULL = 1.5  # Makes up for a faction's cards running out as a deck fills.

_Shelf = tuple[int, bool]
"""A band of cost, and whether its cards are creatures."""


class _Entry(NamedTuple):
    name: str
    shelf: _Shelf
    most: int
    weight: float


class _Candidates(NamedTuple):
    """What the decks of one Paragon, or of none, are made from."""

    paragon: str | None
    entries: dict[str, _Entry]
    quotas: dict[_Shelf, float]
    """How many cards a deck takes from each shelf."""


class DeckBuilder:
    """Make one for a pool, and build any number of decks with it."""

    def __init__(self, rules: GameDef, pool: CardPool, house: House | None = None) -> None:
        self._book = rulebook(rules, house)
        self._size = self._book.numbers["deck_size"]
        self._pool = pool
        cards = [card for card in pool if not card.is_token]
        paragons = [card for card in cards if card.is_paragon]
        stocks = [self._stock(cards, paragon) for paragon in paragons] or [self._stock(cards, None)]
        sizes = [sum(entry.most for entry in stock.entries.values()) for stock in stocks]
        self._stocks = [s for s, size in zip(stocks, sizes, strict=True) if size >= self._size]
        if not self._stocks:
            raise DeckError(
                f"The pool allows a deck of only {max(sizes)} cards, and one needs {self._size}."
            )

    @property
    def paragons(self) -> list[str]:
        """Those that lead its decks."""
        return [stock.paragon for stock in self._stocks if stock.paragon]

    def build(self, chance: Random, holding: str | None = None) -> Deck:
        """`holding` names a Paragon, or a card to have three copies of, or as many as it may."""
        wanted = None if holding is None else self._spelling(holding)
        stocks = self._stocks
        if wanted is not None:
            stocks = [each for each in stocks if wanted == each.paragon or wanted in each.entries]
            if not stocks:
                raise DeckError(f"No legal deck can hold {wanted}.")
        stock = chance.choice(stocks)
        # A weighted shuffle: the sooner a card's clock rings, the sooner it is considered.
        queue = sorted(stock.entries.values(), key=lambda entry: chance.expovariate(entry.weight))
        room = dict(stock.quotas)
        cards: list[str] = []

        def take(entry: _Entry, copies: int) -> None:
            copies = min(copies, self._size - len(cards))
            cards.extend([entry.name] * copies)
            room[entry.shelf] -= copies

        if featured := stock.entries.get(wanted or ""):
            take(featured, min(featured.most, FEATURED_COPIES))
        passed = []
        for entry in queue:
            if entry is featured:
                continue
            # Filling a shelf's last places by chance keeps its share right on average.
            if room[entry.shelf] > 0 and room[entry.shelf] > chance.random() * _USUAL_COPIES:
                take(entry, min(entry.most, _USUAL_COPIES))
            else:
                passed.append(entry)
        for entry in passed + queue:  # What the shelves left short; a small pool needs more copies.
            if len(cards) == self._size:
                break
            held = cards.count(entry.name)
            take(entry, entry.most - held if held else min(entry.most, _USUAL_COPIES))
        return Deck(tuple(sorted(cards)), stock.paragon, "Random deck")

    def _spelling(self, name: str) -> str:
        if (card := self._pool.find(name)) is None:
            hint = did_you_mean(name, (card.name for card in self._pool))
            raise DeckError(f"There is no card called {quoted(name)}.{hint}")
        return card.name

    def _stock(self, cards: list[PrintedCard], paragon: PrintedCard | None) -> _Candidates:
        allowed = [
            (card, most)
            for card in cards
            if not card.is_paragon and (most := self._book.decks.copies_allowed(card, paragon))
        ]
        own = {card.name for card, _ in allowed if paragon and card.faction == paragon.faction}
        # Cards that any Paragon may take are in many more decks, and so can be rarer in each.
        pull = _FACTION_PULL * len({card.faction for card in cards if card.is_paragon})
        entries = {
            card.name: _Entry(card.name, _shelf(card), most, pull if card.name in own else 1)
            for card, most in allowed
        }
        weights: defaultdict[_Shelf, float] = defaultdict(float)
        for entry in entries.values():
            weights[entry.shelf] += entry.weight
        quotas = {shelf: self._size * _share(shelf, weights) for shelf in weights}
        return _Candidates(paragon.name if paragon else None, entries, quotas)


def _shelf(card: PrintedCard) -> _Shelf:
    return sum(card.cost > dearest for dearest in _DEAREST_OF_BAND), card.kind is Kind.UNIT


def _share(shelf: _Shelf, weights: Mapping[_Shelf, float]) -> float:
    """Of a deck. Within its band of cost, creatures have their share of the pool or more."""
    band, is_creature = shelf
    creatures, others = weights.get((band, True), 0), weights.get((band, False), 0)
    share = max(creatures / (creatures + others), _LEAST_CREATURES) if creatures else 0.0
    return _CURVE[band] * (share if is_creature else 1 - share)
