"""Every bot against every other, with each deal played from both sides."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from duellum.api.new_game import make_match
from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.lab.job import Job
from duellum.records.start import Deal

Pairing = tuple[int, int]
"""Two bots, by their places in the list."""


@dataclass(frozen=True)
class RoundRobin(Job):
    """Games 2n and 2n + 1 share a deal. The pairings take turns, so any start is balanced."""

    rules: GameDef
    house: House
    pool: CardPool
    decks: tuple[Deck, ...]
    bots: tuple[str, ...]

    @cached_property
    def pairings(self) -> list[Pairing]:
        return list(combinations(range(len(self.bots)), 2))

    def pairing(self, index: int) -> Pairing:
        return self.pairings[index // 2 % len(self.pairings)]

    def entrants(self, index: int) -> Pairing:
        """The game's pairing, by seat."""
        a, b = self.pairing(index)
        return (b, a) if index % 2 else (a, b)

    def seated(self, index: int) -> tuple[str, str]:
        p1, p2 = self.entrants(index)
        return self.bots[p1], self.bots[p2]

    def deal(self, index: int) -> Deal:
        """Each deck meets the next, then the next but one, and so on round to itself."""
        count = len(self.decks)
        lap, deck = divmod(index // 2 // len(self.pairings), count)
        decks = self.decks[deck], self.decks[(deck + lap + 1) % count]
        match = make_match(self.rules, decks, self.pool, self.house)
        # Who goes first changes only once every pair of decks has met in both orders.
        return Deal(match, self._deal_seed(index // 2), lap // count % 2)
