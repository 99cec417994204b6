"""The games of a balance run. One bot plays both seats."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.lab.job import Job
from duellum.records.start import Deal, Match
from duellum.rules.rulebooks import catalog_for


@dataclass(frozen=True)
class BalanceJob(Job):
    rules: GameDef
    house: House
    pool: CardPool
    bot: str
    with_usage: bool = field(default=True, kw_only=True)

    def seated(self, index: int) -> tuple[str, str]:
        return self.bot, self.bot

    def _match(self, decks: tuple[Deck, Deck]) -> Match:
        return Match(self.rules, self.house, self._linked_pool, decks)

    @cached_property
    def _linked_pool(self) -> CardPool:
        """The catalog's own object. An equal one would be compared, card by card, at each deal."""
        return catalog_for(self.rules, self.pool).pool


@dataclass(frozen=True)
class Matchups(BalanceJob):
    """Every pair of legal decks, in turn, so that any start of a run is balanced."""

    decks: tuple[Deck, ...]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """Decks by their places in the list, and by seat. A lone deck meets itself."""
        return list(combinations(range(len(self.decks)), 2)) or [(0, 0)]

    def pair(self, index: int) -> tuple[int, int]:
        return self.pairs[index % len(self.pairs)]

    def deal(self, index: int) -> Deal:
        lap, place = divmod(index, len(self.pairs))
        return Deal(self._matches[place], self._deal_seed(index), (lap + place) % 2)

    @cached_property
    def _matches(self) -> list[Match]:
        return [self._match((self.decks[a], self.decks[b])) for a, b in self.pairs]
