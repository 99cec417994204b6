"""The games of a deck search: any decks against any others, with one bot in both seats."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.engine.state import Outcome
from duellum.lab.balance.figures import Figure
from duellum.lab.balance.jobs import BalanceJob
from duellum.lab.batch import check_bots
from duellum.lab.game_runner import GameResult
from duellum.lab.statistics import wilson
from duellum.records.start import Deal

Pairing = tuple[Deck, Deck]


@dataclass(frozen=True)
class Pairings(BalanceJob):
    """Each pairing plays two games running, and each seat goes first in one."""

    pairings: tuple[Pairing, ...]

    def decks(self, index: int) -> Pairing:
        return self.pairings[index // 2 % len(self.pairings)]

    def deal(self, index: int) -> Deal:
        return Deal(self._match(self.decks(index)), self._deal_seed(index), index % 2)


@dataclass(frozen=True)
class Setting:
    """What all the games of a search have in common."""

    rules: GameDef
    house: House
    pool: CardPool
    bot: str

    def job(self, pairings: Iterable[Pairing], seed: int) -> Pairings:
        return Pairings(self.rules, self.house, self.pool, self.bot, tuple(pairings), seed=seed)

    def check_bot(self, deck: Deck) -> None:
        check_bots(self.job([(deck, deck)], 0), range(1))


def score(result: GameResult) -> float:
    """Seat 0's. A draw is half a win."""
    assert isinstance(result.ending, Outcome)
    return 0.5 if result.ending.winner is None else 1.0 - result.ending.winner


def win_rate(scores: Sequence[float]) -> Figure:
    return Figure(*wilson(sum(scores), len(scores)), games=len(scores))


def first_player_rate(results: Sequence[GameResult]) -> Figure:
    return win_rate([abs(result.first_player - score(result)) for result in results])


def shared_cards(a: Deck, b: Deck) -> int:
    return (Counter(a.cards) & Counter(b.cards)).total()
