"""The legal decks of a pool, and the best of them for given values of the cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from duellum.cards.card import Deck, PrintedCard
from duellum.effects.terms import Kind
from duellum.errors import DeckError
from duellum.lab.deck_builder import DeckBuilder
from duellum.lab.deck_search.games import Setting
from duellum.rules.deck_rules import DeckRules
from duellum.rules.house import all_choices

Array = NDArray[np.float64]

_COST_BANDS = 4  # 0 or 1, 2 or 3, 4 or 5, and the rest.
_CROWDING = 0.01  # What a card loses, in log odds, for each card of its group past the usual.
_LOYALTY = 0.02  # How much better a card must seem to displace one of the starting deck.
_PRIORITIES = (1e6, 1e4, 1e2)  # Of quotas that conflict. Each is beyond any card's value.
_USUAL_FROM = 30


class Niche(NamedTuple):
    """Where a search looks. Without a faction, any cards may be mixed."""

    faction: str | None
    paragon: str | None


class Limits(NamedTuple):
    """What a deck must keep of one that exists."""

    keep: tuple[str, ...] = ()
    """These copies stay."""
    start: tuple[str, ...] = ()
    """These stay unless others seem better."""
    swaps: int | None = None
    """How many of `start` may go."""


class DeckSpace:
    """A deck is a row of counts, with a column for each of `cards`."""

    def __init__(self, setting: Setting) -> None:
        self._builder = DeckBuilder(setting.rules, setting.pool, setting.house)
        choices = all_choices(setting.rules, setting.house)
        self._rules = DeckRules(setting.rules, choices)
        self.size = self._rules.size
        self.mixes_factions: bool = not choices["one_faction"]
        playable = [card for card in setting.pool if not card.is_token]
        self.cards = sorted(
            (card for card in playable if not card.is_paragon), key=lambda c: (c.cost, c.name)
        )
        self.columns = {card.name: column for column, card in enumerate(self.cards)}
        self.paragons = [card for card in playable if card.is_paragon and self._rules.has_paragon]
        self._neutral = setting.rules.vocabulary.factions[0]
        self._factions = np.array([card.faction for card in self.cards])
        self.groups = np.array([_group(card) for card in self.cards])
        """For each card, its band of cost and whether it is a creature, as one number."""
        leaders: Sequence[PrintedCard | None] = self.paragons
        self.niches = [
            niche
            for paragon in leaders or [None]
            for niche in self._niches_of(paragon, setting)
            if self.most(niche).sum() >= self.size
        ]
        if not self.niches:
            raise DeckError(f"No faction has the cards for a deck of {self.size}.")

    def most(self, niche: Niche) -> NDArray[np.int64]:
        """The copies allowed of each card."""
        allowed = [self._rules.copies_in(card, niche.faction) for card in self.cards]
        return np.array([min(copies, self.size) for copies in allowed], dtype=np.int64)

    def admits(self, niche: Niche, cards: Iterable[str]) -> bool:
        return bool((self.counts(cards) <= self.most(niche)).all())

    def counts(self, cards: Iterable[str]) -> Array:
        row = np.zeros(len(self.cards))
        for name, copies in Counter(cards).items():
            row[self.columns[name]] = copies
        return row

    def deck(self, counts: Array, niche: Niche) -> Deck:
        columns = np.repeat(np.arange(len(counts)), counts.astype(int))
        return Deck(tuple(self.cards[column].name for column in columns), niche.paragon)

    def at_home(self, counts: Array) -> Array:
        """For rows of counts, 1 for each card whose own faction makes up half of that deck."""
        home = np.zeros_like(counts)
        if self.mixes_factions:
            for faction in self._themes:
                own = self._factions == faction
                home += np.outer(2 * counts[:, own].sum(axis=1) >= self.size, own)
        return home

    def curve(self, counts: Array) -> Array:
        """How many cards of each group these decks hold on average."""
        return np.bincount(self.groups, counts.mean(axis=0), 2 * _COST_BANDS).astype(float)

    def usual_curve(self) -> Array:
        chance = Random(0)
        decks = [self._builder.build(chance) for _ in range(_USUAL_FROM)]
        return self.curve(np.array([self.counts(deck.cards) for deck in decks]))

    def own_cards(self, niche: Niche) -> NDArray[np.bool_]:
        return np.array([card.faction == niche.faction for card in self.cards])

    def compose(self, values: Array, niche: Niche, curve: Array, limits: Limits) -> Array:
        """The best deck for each row of the cards' values. It pays for straying from the curve."""
        most = self.most(niche)
        cards = np.repeat(np.arange(len(most)), most)  # From here on, a column is one copy.
        earlier = np.concatenate([np.arange(copies) for copies in most])
        started = earlier < self.counts(limits.start)[cards]
        worth = values[:, cards] + _LOYALTY * started
        quotas = [(earlier < self.counts(limits.keep)[cards], len(limits.keep))]
        if limits.swaps is not None:
            quotas.append((started, max(len(limits.start) - limits.swaps, 0)))
        if self.mixes_factions and niche.faction:
            quotas.append((self.own_cards(niche)[cards], (self.size + 1) // 2))
        for priority, (among, least) in zip(_PRIORITIES, quotas, strict=False):
            offers = np.where(among, self._crowded(worth, cards, curve), -np.inf)
            worth = worth + (among & (_ranks(offers) < least)) * priority
        taken = _ranks(self._crowded(worth, cards, curve)) < self.size
        return np.array([np.bincount(cards, row, len(most)) for row in taken], dtype=float)

    def _crowded(self, worth: Array, cards: NDArray[np.int64], curve: Array) -> Array:
        """What each copy adds after the better ones of its group."""
        result = worth.copy()
        for group, usual in enumerate(curve):
            within = self.groups[cards] == group
            result[:, within] -= _CROWDING * (_ranks(worth[:, within]) + 0.5 - usual)
        return result

    def _niches_of(self, paragon: PrintedCard | None, setting: Setting) -> list[Niche]:
        factions: Sequence[str | None]
        if self.mixes_factions:
            factions = [None, *self._themes]
        else:
            factions = self._rules.factions_open_to(paragon, setting.pool)
        return [Niche(faction, paragon.name if paragon else None) for faction in factions]

    @cached_property
    def _themes(self) -> list[str]:
        """The factions that could make up half of a deck."""
        copies: Counter[str] = Counter()
        for card in self.cards:
            copies[card.faction] += self._rules.copies_in(card, None)
        large = (faction for faction in sorted(copies) if 2 * copies[faction] >= self.size)
        return [name for name in large if name.casefold() not in (self._neutral, "neutral")]


def _group(card: PrintedCard) -> int:
    return 2 * min(card.cost // 2, _COST_BANDS - 1) + (card.kind is Kind.UNIT)


def _ranks(values: Array) -> NDArray[np.int64]:
    """Within each row, 0 for the greatest."""
    return np.argsort(np.argsort(-values, axis=1, kind="stable"), axis=1, kind="stable")
