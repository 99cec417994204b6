"""Search for one strong deck against given opponents, and confirm it on fresh seeds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random
from statistics import fmean, pstdev

import numpy as np

from duellum.cards.card import Deck
from duellum.errors import DeckError
from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.games import Pairings, Setting, score, win_rate
from duellum.lab.deck_search.model import StrengthModel
from duellum.lab.deck_search.proposer import Proposer
from duellum.lab.deck_search.space import DeckSpace, Limits, Niche
from duellum.lab.rounds import Round, Search
from duellum.lab.statistics import normal
from duellum.rules.deck_rules import deck_breaches
from duellum.suggest import did_you_mean, quoted

FEWEST_GAMES = 20
_CONFIRMING_SHARE = 0.15
_ROUNDS = 14
_SMALLEST_ROUND = 40
_LOPSIDED = 0.7


@dataclass(frozen=True)
class Goal:
    opponents: tuple[Deck, ...]
    games: int
    """In all, with those that confirm the result."""
    start: Deck | None = None
    """A whole deck is improved. One with too few cards keeps them all, and is finished."""
    paragon: str | None = None
    """By default the starting deck's, or else any."""
    swaps: int | None = None
    """The most copies that a whole deck may change."""


@dataclass(frozen=True)
class Swap:
    remove: str | None
    """None where a card fills an empty place."""
    add: str
    copies: int


@dataclass(frozen=True)
class BuiltDeck:
    """Its figures are from games that played no part in the search."""

    deck: Deck
    rate: Figure
    matchups: tuple[tuple[str, Figure], ...]
    swaps: tuple[Swap, ...]
    """The most promising first."""
    before: Figure | None = None
    """The rate of the starting deck, if it was whole."""
    gain: Figure | None = None
    """Over that deck, on the same deals."""


def build_deck(setting: Setting, goal: Goal, seed: int) -> Search[BuiltDeck]:
    """Raises DeckError at once, and not as it runs, if no legal deck meets the goal."""
    return _DeckSearch(setting, goal, seed).run()


class _DeckSearch:
    def __init__(self, setting: Setting, goal: Goal, seed: int) -> None:
        self._setting = setting
        self._goal = goal
        self._chance = Random(seed)
        self._space = space = DeckSpace(setting)
        self._held = held = goal.start.cards if goal.start else ()
        niches = _niches(setting, space, goal)
        lacks_paragon = bool(space.paragons) and not (goal.start and goal.start.paragon)
        self._is_whole = len(held) == space.size and not lacks_paragon
        limits = Limits(start=held, swaps=goal.swaps) if self._is_whole else Limits(keep=held)
        self._model = StrengthModel(space, goal.opponents)
        self._proposer = Proposer(space, self._model, niches, limits)

    def run(self) -> Search[BuiltDeck]:
        lap = 2 * len(self._goal.opponents)
        confirming = max(round(self._goal.games * _CONFIRMING_SHARE / lap), 1) * lap
        yield from self._explore(self._goal.games - confirming * (1 + self._is_whole))
        return (yield from self._confirm(confirming))

    def _explore(self, games: int) -> Search[None]:
        sampling = np.random.default_rng(self._chance.getrandbits(64))
        opponents = cycle(self._goal.opponents)
        rounds = min(_ROUNDS, -(-games // _SMALLEST_ROUND))
        rate = 0.5
        for number in range(rounds):
            size = (games + number) // rounds
            pairings = (size + 1) // 2
            # Easy wins teach little, so then half the games are between two of the new decks.
            sparring = pairings // 2 if rate > _LOPSIDED else 0
            decks = self._proposer.trials(pairings + sparring, sampling)
            rivals = [*islice(opponents, pairings - sparring), *decks[pairings:]]
            job = self._job(list(zip(decks, rivals, strict=False)))
            results = yield Round(job, size)
            self._model.learn(job, results)
            rate = fmean(map(score, results[: 2 * (pairings - sparring)]))

    def _confirm(self, games: int) -> Search[BuiltDeck]:
        start, opponents = self._goal.start, self._goal.opponents
        deck = self._proposer.best()
        swaps = self._swaps(deck)
        job = self._job([(self._in_place(deck, swaps), opponent) for opponent in opponents])
        scores = [score(result) for result in (yield Round(job, games))]
        if start is None:
            return self._result(deck, scores, ())
        deck = replace(deck, name=start.name, plan=start.plan)
        if not self._is_whole:
            return self._result(deck, scores, swaps)
        job = replace(job, pairings=tuple((start, opponent) for opponent in opponents))
        before = [score(result) for result in (yield Round(job, games))]
        gains = [new - old for new, old in zip(scores, before, strict=True)]
        if fmean(gains) <= 0 and deck.paragon == start.paragon:
            return replace(self._result(start, before, ()), before=win_rate(before))
        gain = Figure(*normal(fmean(gains), pstdev(gains) / games**0.5), games=games)
        return replace(self._result(deck, scores, swaps), before=win_rate(before), gain=gain)

    def _job(self, pairings: Sequence[tuple[Deck, Deck]]) -> Pairings:
        return self._setting.job(pairings, self._chance.getrandbits(64))

    def _result(self, deck: Deck, scores: Sequence[float], swaps: tuple[Swap, ...]) -> BuiltDeck:
        opponents = self._goal.opponents
        matchups = tuple(
            (
                opponent.name,
                win_rate([s for n, s in enumerate(scores) if n // 2 % len(opponents) == place]),
            )
            for place, opponent in enumerate(opponents)
        )
        return BuiltDeck(deck, win_rate(scores), matchups, swaps)

    def _swaps(self, deck: Deck) -> tuple[Swap, ...]:
        """The best card that comes in is set against the worst that goes out, and so on."""
        space, guess = self._space, self._model.best_guess()
        values = (guess.cards + guess.home * space.at_home(space.counts(deck.cards)[None]))[0]
        old, new = Counter(self._held), Counter(deck.cards)
        added = sorted((new - old).elements(), key=lambda name: -values[space.columns[name]])
        removed: list[str | None] = [
            *sorted((old - new).elements(), key=lambda name: values[space.columns[name]])
        ]
        pairs = Counter(zip(removed or [None] * len(added), added, strict=True))
        return tuple(Swap(*pair, copies) for pair, copies in pairs.items())

    def _in_place(self, deck: Deck, swaps: Sequence[Swap]) -> Deck:
        """With new cards where the old ones lay, one seed shuffles both decks alike."""
        if not self._is_whole:
            return deck
        cards: list[str | None] = list(self._held)
        for swap in swaps:
            for _ in range(swap.copies):
                cards[cards.index(swap.remove)] = swap.add
        return replace(deck, cards=tuple(filter(None, cards)))


def _niches(setting: Setting, space: DeckSpace, goal: Goal) -> list[Niche]:
    start = goal.start or Deck(())
    paragon = goal.paragon or start.paragon
    if goal.paragon is not None:
        names = [card.name for card in space.paragons]
        if not names:
            raise DeckError("This game has no Paragons.")
        if (card := setting.pool.find(goal.paragon)) is None or card.name not in names:
            hint = did_you_mean(goal.paragon, names) or f" There are {'; '.join(names)}."
            raise DeckError(f"There is no Paragon called {quoted(goal.paragon)}.{hint}")
        paragon = card.name
    is_known = len(start.cards) <= space.size and all(c in space.columns for c in start.cards)
    niches = [
        niche
        for niche in space.niches
        if is_known and paragon in (None, niche.paragon) and space.admits(niche, start.cards)
    ]
    if not niches:
        deck = replace(start, paragon=paragon)
        breaches = deck_breaches(setting.rules, setting.house, deck, setting.pool)
        raise DeckError(["No legal deck begins like this.", *(each.message for each in breaches)])
    return niches
