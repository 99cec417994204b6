"""Games that measure many cards at once, by putting them in place of ordinary ones.

Each deal has two random decks of ordinary cards. Chance gives each tested card to one side, and
its copies take the places of cards of its kind. In a pair, the second game keeps the decks and the
shuffle, and gives the cards to the other side. docs/balance.md has the method.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from random import Random
from typing import NamedTuple

from duellum.cards.card import CardPool, Deck, PrintedCard
from duellum.cards.game_def import GameDef, House
from duellum.effects.terms import Kind
from duellum.engine.parts import DeckShape
from duellum.errors import DeckError
from duellum.lab.balance.jobs import BalanceJob
from duellum.lab.deck_builder import FEATURED_COPIES, DeckBuilder
from duellum.records.start import Deal
from duellum.rules.rulebooks import rulebook

# Of a deck's places. If both sides always took as many cards, a strength that all the tested
# cards share would cancel out unseen.
_SHARES = (0.35, 0.95)


class Role(Enum):
    """A card is measured against ordinary ones of its role, which no change of numbers alters."""

    PARAGON = "paragon"
    FIGHTER = "fighter"
    OTHER = "other"


def role_of(card: PrintedCard) -> Role:
    if card.is_paragon:
        return Role.PARAGON
    return Role.FIGHTER if card.kind is Kind.UNIT else Role.OTHER


@dataclass(frozen=True)
class Lineup:
    """Cards by name."""

    tested: Mapping[str, float]
    """Where a deck has no room for all, it takes them in proportion to these weights."""
    ordinary: frozenset[str]


def ordinary_cards(
    rules: GameDef, house: House, base: CardPool, pool: CardPool, sheet: Collection[str]
) -> frozenset[str]:
    """The game's own cards that the sheet leaves alone. A sheet of most of the set has no others.

    Raises DeckError if the pool makes no deck.
    """
    DeckBuilder(rules, pool, house)
    rest = [card for card in pool if card.name not in sheet]
    has_leaders = any(c.is_paragon for c in rest) == any(c.is_paragon for c in pool)
    if not has_leaders or 2 * len(rest) < len(base):
        return frozenset(card.name for card in pool)
    try:
        DeckBuilder(rules, CardPool(rest), house)
    except DeckError:
        rest = list(pool)
    return frozenset(card.name for card in rest)


class Layout(NamedTuple):
    """One deal."""

    decks: list[tuple[Deck, Deck]]
    """For each of its games."""
    doses: dict[str, float]
    """How many times a card's copies favour seat 0 in the first game, or seat 1 in the second."""


@dataclass(frozen=True)
class Trials(BalanceJob):
    lineup: Lineup
    games_a_deal: int = 2
    """A pair measures cards better. Single games are independent, as other figures need."""

    def deal(self, index: int) -> Deal:
        number, game = divmod(index, self.games_a_deal)
        decks = self.layout(number).decks[game]
        return Deal(self._match(decks), self._deal_seed(number), number % 2)

    def bot_seed(self, index: int, seat: int) -> int:
        return super().bot_seed(index // self.games_a_deal, seat)

    def layout(self, number: int) -> Layout:
        chance = Random(self._derive(number, "decks", 8))
        hosts = self._builder.build(chance, self._leader(chance)), self._builder.build(chance)
        orders = [chance.sample(range(len(host.cards)), len(host.cards)) for host in hosts]
        share = chance.uniform(*_SHARES)
        shares = share, sum(_SHARES) - share
        sides: tuple[list[PrintedCard], list[PrintedCard]] = [], []
        for card in self._tested:
            chance.choice(sides).append(card)
        decks = []
        doses: dict[str, float] = {}
        for game in range(self.games_a_deal):
            both = []
            for seat in (0, 1):
                side = seat ^ game
                queue = sorted(sides[side], key=lambda c: chance.expovariate(self._weight(c)))
                deck, taken = self._swap_in(hosts[seat], orders[seat], queue, shares[side])
                both.append(deck)
                for name, dose in taken.items():
                    doses[name] = doses.get(name, 0) + (-dose if side else dose)
            decks.append((both[0], both[1]))
        return Layout(decks, doses)

    def _swap_in(
        self, host: Deck, order: list[int], queue: list[PrintedCard], share: float
    ) -> tuple[Deck, dict[str, float]]:
        """The deck, and for each card that it took, what part of its full number of copies."""
        paragon = self._cards.get(host.paragon or "")
        cards, held = list(host.cards), Counter(host.cards)
        fighters = [at for at in order if role_of(self._cards[cards[at]]) is Role.FIGHTER]
        others = [at for at in order if at not in fighters]
        places = {Role.FIGHTER: fighters or others, Role.OTHER: others or fighters}
        kept = {role: (1 - share) * len(free) for role, free in places.items()}
        leader, taken = host.paragon, {}
        for card in queue:
            full, role = self._copies(card, paragon), role_of(card)
            if role is Role.PARAGON:
                if full and leader == host.paragon != card.name:
                    leader, taken[card.name] = card.name, 1.0
                continue
            free = places[role]
            copies = min(full, self._shape.copies_allowed(card, paragon) - held[card.name])
            if 0 < copies <= len(free) and len(free) > kept[role]:
                for _ in range(copies):
                    cards[free.pop()] = card.name
                taken[card.name] = copies / full
        return replace(host, cards=tuple(cards), paragon=leader), taken

    def _copies(self, card: PrintedCard, paragon: PrintedCard | None) -> int:
        """That a deck of this Paragon tests. Another Paragon must suit the same cards."""
        if card.is_paragon:
            return int(paragon is not None and paragon.faction == card.faction)
        return min(self._shape.copies_allowed(card, paragon), FEATURED_COPIES)

    def _leader(self, chance: Random) -> str | None:
        """One that suits a tested card, or a sheet of one faction would sit out most games."""
        if not self._tested:
            return None
        (card,) = chance.choices(self._tested, list(map(self._weight, self._tested)))
        suited = [each.name for each in self._paragons if self._copies(card, each)]
        return chance.choice(suited) if suited else None

    def _weight(self, card: PrintedCard) -> float:
        return self.lineup.tested[card.name]

    @cached_property
    def _cards(self) -> dict[str, PrintedCard]:
        return {card.name: card for card in self.pool}

    @cached_property
    def _tested(self) -> list[PrintedCard]:
        return [self._cards[name] for name in self.lineup.tested]

    @cached_property
    def _paragons(self) -> list[PrintedCard]:
        return [self._cards[name] for name in self._builder.paragons]

    @cached_property
    def _shape(self) -> DeckShape:
        return rulebook(self.rules, self.house).decks

    @cached_property
    def _builder(self) -> DeckBuilder:
        ordinary = CardPool(card for card in self.pool if card.name in self.lineup.ordinary)
        return DeckBuilder(self.rules, ordinary, self.house)
