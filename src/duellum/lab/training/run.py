"""One run of training: rounds of self-play, each with the network that the last one left."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Final, NamedTuple

from duellum.bots.learned.network import Network
from duellum.cards.card import CardPool
from duellum.engine.parts import Rulebook
from duellum.files.documents import Document
from duellum.lab.batch import Workers
from duellum.lab.statistics import Estimate, mean_score
from duellum.lab.training.decks import unstudied
from duellum.lab.training.learner import Learner
from duellum.lab.training.self_play import SelfPlay
from duellum.rules.rulebooks import catalog_for

_ROUND: Final = 1000  # Games.
_STUDYING: Final = 0.85  # Of the time. The rest measures the gain.
_GAMES_A_DEAL: Final = 25  # Of study, for each deal of that test,
_FEWEST_DEALS: Final = 4
_MOST_DEALS: Final = 1500
_LAST_PACE: Final = 0.1  # The learning rate falls evenly to this part of its first.
_GENTLE_PACE: Final = 0.5  # For a network that has much to forget.


class Budget(NamedTuple):
    """Whichever runs out first. Either may be infinite."""

    seconds: float
    games: float


class Gain(NamedTuple):
    score: Estimate
    games: int


class Training:
    def __init__(
        self,
        rules: Rulebook,
        pool: CardPool,
        start: Network,
        seed: int,
        budget: Budget,
        rival: Document | None = None,
    ) -> None:
        catalog = catalog_for(rules.game, pool)
        self.new_cards = unstudied(start, catalog)
        self.seed = seed
        self._start = start
        self.budget = budget
        self._learner = Learner(start, catalog, seed)
        self._games = SelfPlay(
            rules.game, dict(rules.numbers), pool, _document(start), self.new_cards, seed, rival
        )
        self._began = monotonic()

    @property
    def games(self) -> int:
        return self._learner.games

    @property
    def seconds(self) -> float:
        return monotonic() - self._began

    def file(self) -> bytes:
        return _document(self._learner.network()).data

    def study(self, workers: Workers, after_game: Callable[[], None]) -> bool:
        """Play a round, and learn from it. Returns whether there is budget for another."""
        # A resumed run has the same seed, and must not play the same games again.
        first = self._start.games + self.games
        numbers = range(first, first + int(min(_ROUND, self.budget.games - self.games)))
        pace = _GENTLE_PACE if self._start.games else 1.0
        with closing(workers.run(self._latest().episode, numbers, {})) as episodes:
            for episode in episodes:
                self._learner.add(episode, pace * (1 - (1 - _LAST_PACE) * min(self._spent(), 1)))
                after_game()
                if self._spent() >= 1:
                    return False
        return True

    def test(self, workers: Workers, after_game: Callable[[], None]) -> Gain:
        """Of `quick` now against `quick` before, on deals that it has not studied."""
        deals = min(max(self.games // _GAMES_A_DEAL, _FEWEST_DEALS), _MOST_DEALS)
        match = partial(self._latest().against, self._games.network)
        scores: Counter[float] = Counter()
        with closing(workers.run(match, range(deals), {})) as results:
            for score in results:
                scores[score] += 1
                after_game()
                if scores.total() >= _FEWEST_DEALS and self.seconds >= self.budget.seconds:
                    break
        return Gain(mean_score(scores), 2 * scores.total())

    def _latest(self) -> SelfPlay:
        return replace(self._games, network=_document(self._learner.network()))

    def _spent(self) -> float:
        by_clock = self.seconds / (self.budget.seconds * _STUDYING)
        return max(by_clock, self.games / self.budget.games)


def _document(network: Network) -> Document:
    return Document("The network in training", network.to_json().encode())
