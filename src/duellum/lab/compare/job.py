"""The games of a comparison: each deal is played once in every version."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Final

from duellum.cards.card import CardPool, Deck
from duellum.lab.compare.versions import Version, carried_over
from duellum.lab.deck_builder import DeckBuilder
from duellum.lab.job import Job
from duellum.records.start import Deal, Match
from duellum.rules.rulebooks import catalog_for

_TRIES_TO_AVOID: Final = 20


@dataclass(frozen=True)
class Entrant:
    """A deck as it is in each version, or else random decks that are new for each deal."""

    name: str
    decks: tuple[Deck, ...] = ()
    featured: tuple[tuple[str, int], ...] = ()
    """Each random deck holds one of these cards, and is built in the version given with it."""
    is_affected: bool = False
    """If so, all of its matchups are played, and its win rate is reported."""


@dataclass(frozen=True, kw_only=True)
class PairedGames(Job):
    """A deal's games are consecutive. They share their seeds, their decks and the first player."""

    versions: tuple[Version, ...]
    schedule: tuple[tuple[Entrant, Entrant], ...]
    """The matchups, which take the deals in turn."""
    bots: tuple[str, str]

    def locate(self, index: int) -> tuple[int, int]:
        """The number of the game's deal, and that of its version."""
        return divmod(index, len(self.versions))

    def matchup(self, number: int) -> tuple[Entrant, Entrant]:
        return self.schedule[number % len(self.schedule)]

    def deal(self, index: int) -> Deal:
        number, version = self.locate(index)
        lap, place = divmod(number, len(self.schedule))
        rules = self.versions[version]
        match = Match(rules.rules, rules.house, self._pools[version], self._decks(number, version))
        return Deal(match, self._deal_seed(number), (lap + place) % 2)

    def seated(self, index: int) -> tuple[str, str]:
        return self.bots

    def bot_seed(self, index: int, seat: int) -> int:
        return super().bot_seed(self.locate(index)[0], seat)

    def _decks(self, number: int, version: int) -> tuple[Deck, Deck]:
        first, second = self.matchup(number)
        if first.decks and second.decks:
            return first.decks[version], second.decks[version]
        chance = Random(self._derive(number, "decks", 8))
        card, home = chance.choice(first.featured) if first.featured else (None, 0)
        # Both are built before either is carried over, which uses chance in only some versions.
        built = self._builders[home].build(chance, card), self._build_without(card, home, chance)
        if version != home:
            source, target = self.versions[home], self.versions[version]
            one, other = (carried_over(deck, source, target, chance) for deck in built)
            built = one, other
        return first.decks[version] if first.decks else built[0], built[1]

    def _build_without(self, card: str | None, home: int, chance: Random) -> Deck:
        """A game in which both players hold a card says nothing of its win rate."""
        for _ in range(_TRIES_TO_AVOID):
            deck = self._builders[home].build(chance)
            if card is None or card not in (deck.paragon, *deck.cards):
                break
        return deck

    @cached_property
    def _builders(self) -> list[DeckBuilder]:
        return [DeckBuilder(each.rules, each.pool, each.house) for each in self.versions]

    @cached_property
    def _pools(self) -> list[CardPool]:
        """The catalogs' own objects. An equal one would be compared, card by card, at each deal."""
        return [catalog_for(each.rules, each.pool).pool for each in self.versions]
