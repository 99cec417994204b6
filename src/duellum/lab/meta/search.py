"""Build decks against each other until no new one gains, and measure what is left.

Each faction keeps a best deck of its own, as in MAP-Elites, so that one strong deck cannot hide
the rest. All of them learn from the same games.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from random import Random
from typing import NamedTuple

import numpy as np

from duellum.api.record import Record
from duellum.cards.card import Deck
from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.games import Pairing, Pairings, Setting, first_player_rate
from duellum.lab.deck_search.model import StrengthModel
from duellum.lab.deck_search.proposer import Proposer
from duellum.lab.deck_search.space import Array, DeckSpace, Limits, Niche
from duellum.lab.game_runner import GameResult
from duellum.lab.meta.figures import CardPair, Generation, MetaFigures
from duellum.lab.meta.findings import findings_of
from duellum.lab.meta.highlights import Highlights
from duellum.lab.meta.standings import Standings
from duellum.lab.meta.synergy import Pair, SynergyTally
from duellum.lab.rounds import Round, Search
from duellum.lab.statistics import Estimate, difference

# Shares of the games. The middle two are for each generation.
_SURVEY, _LEARNING, _TRIAL, _PAIRS, _FINAL = 0.10, 0.08, 0.04, 0.10, 0.20
_MOST_GENERATIONS = 5
_FEWEST_GENERATIONS = 3
_ROUNDS_A_GENERATION = 4
_FEATURED_BONUS = 0.12
_SUSPECTS = 8
_SUSPECT_SHARE = 0.4  # Of a deck that tests pairs.
_BUILT_PAIR_WEIGHT = 3  # In the last round robin, beside a pairing with a given deck.


@dataclass(frozen=True)
class MetaPlan:
    given: tuple[Deck, ...]
    """The decks that the first generation must beat."""
    games: int
    """About the most that it plays."""
    featured: tuple[str, ...] = ()
    """Cards to try more often at first, such as a designer's new ones."""


class Meta(NamedTuple):
    figures: MetaFigures
    built: list[Deck]
    records: dict[str, Record]
    """By the `replay` of each highlight."""


def find_meta(setting: Setting, plan: MetaPlan, seed: int) -> Search[Meta]:
    return _MetaSearch(setting, plan, seed).run()


class _MetaSearch:
    def __init__(self, setting: Setting, plan: MetaPlan, seed: int) -> None:
        self._setting, self._plan, self._seed = setting, plan, seed
        self._chance = Random(seed)
        self._sampling = np.random.default_rng(self._chance.getrandbits(64))
        self._space = space = DeckSpace(setting)
        self._names: set[str] = set()
        self._given = [self._named(deck, deck.name or "Deck") for deck in plan.given]
        self._model = StrengthModel(space, self._given)
        self._proposers = {
            faction: self._proposer([n for n in space.niches if n.faction == faction], Limits())
            for faction in dict.fromkeys(niche.faction for niche in space.niches)
        }
        self._synergy = SynergyTally(space)
        self._highlights = Highlights()
        self._played = 0

    def run(self) -> Search[Meta]:
        featured = (name for name in self._plan.featured if name in self._space.columns)
        yield from self._explore(_SURVEY, _FEATURED_BONUS * self._space.counts(featured))
        generations: list[Generation] = []
        decks = self._given
        while len(generations) < _FEWEST_GENERATIONS or (
            generations[-1].gained and len(generations) < _MOST_GENERATIONS
        ):
            for _ in range(_ROUNDS_A_GENERATION):
                yield from self._explore(_LEARNING / _ROUNDS_A_GENERATION)
            last, decks = decks, self._best(f" {len(generations) + 1}")
            generations.append((yield from self._try(decks, last)))
        built = self._best("")
        pairs = yield from self._test_pairs()
        return (yield from self._conclude(built, tuple(generations), pairs))

    def _explore(self, share: float, bonus: Array | float = 0) -> Search[None]:
        games = self._games(share)
        each = -(-games // len(self._proposers))
        proposers = self._proposers.values()
        decks = [deck for one in proposers for deck in one.trials(each, self._sampling, bonus)]
        yield from self._play(self._paired(decks), games)

    def _try(self, new: list[Deck], last: list[Deck]) -> Search[Generation]:
        """A generation gains if its decks beat the last's, or one outdoes its forerunner."""
        standings = Standings(*(yield from self._laps(product(new, last), _TRIAL)))
        overall = standings.rate(new, last)
        successions = [] if last is self._given else zip(new, last, strict=True)
        gains = [
            difference(_estimate(standings.rate([a], last)), _estimate(standings.rate([b], new)))
            for a, b in successions
        ]
        return Generation(overall, overall.low > 0.5 or any(gain.low > 0 for gain in gains))

    def _test_pairs(self) -> Search[tuple[CardPair, ...]]:
        """Fresh games, with decks that are made to hold the suspects."""
        loops = self._highlights.loops()
        looping = [(loop.card, other) for loop in loops for other in loop.partners][:_SUSPECTS]
        suspects: list[Pair] = []
        for a, b in [*looping, *self._synergy.likeliest(_SUSPECTS)]:
            if not {(a, b), (b, a)} & set(suspects) and self._room_for([a, b])[0]:
                suspects.append((a, b))
        if not suspects:
            return ()
        games, decks = self._games(_PAIRS), []
        for first in range(len(suspects)):
            proposer = self._proposer_holding(suspects[first:] + suspects[:first])
            decks += proposer.trials(-(-games // len(suspects)), self._sampling)
        self._synergy = SynergyTally(self._space)
        yield from self._play(self._paired(decks), games)
        return self._synergy.judge(suspects)

    def _conclude(
        self, built: list[Deck], generations: tuple[Generation, ...], pairs: tuple[CardPair, ...]
    ) -> Search[Meta]:
        pairings = [*combinations(built + self._given, 2)]
        pairings += [*combinations(built, 2)] * (_BUILT_PAIR_WEIGHT - 1)
        job, results = yield from self._laps(pairings, _FINAL)
        standings, highlights = Standings(job, results), self._highlights
        ranking = standings.ranking(built, self._given)
        lasting = [deck.cards for deck in ranking if deck.lasts]
        names = [card.name for card in self._space.cards]
        figures = MetaFigures(
            rules=self._setting.rules.name,
            house=dict(self._setting.house),
            bot=self._setting.bot,
            seed=self._seed,
            games=self._played,
            generations=generations,
            decks=ranking,
            matchups=standings.matchups(built + self._given),
            first_player=first_player_rate(results),
            in_all=tuple(n for n in names if lasting[1:] and all(n in deck for deck in lasting)),
            in_none=tuple(n for n in names if not any(n in deck for deck in lasting)),
            pairs=pairs,
            loops=highlights.loops(),
            fastest_kills=highlights.fastest_kills(),
            longest_turns=highlights.longest_turns(),
        )
        findings = findings_of(figures, self._plan.featured)
        return Meta(replace(figures, findings=findings), built, highlights.records)

    def _laps(
        self, pairings: Iterable[Pairing], share: float
    ) -> Search[tuple[Pairings, list[GameResult]]]:
        """The same number of games for each pairing."""
        listed = list(pairings)
        lap = 2 * len(listed)
        return (yield from self._play(listed, max(self._games(share) // lap, 1) * lap))

    def _play(
        self, pairings: list[Pairing], games: int
    ) -> Search[tuple[Pairings, list[GameResult]]]:
        job = self._setting.job(pairings, self._chance.getrandbits(64))
        results = yield Round(job, games)
        self._played += games
        self._synergy.add(results, self._model.learn(job, results))
        self._highlights.add(job, results)
        return job, results

    def _games(self, share: float) -> int:
        return max(int(self._plan.games * share), 2)

    def _paired(self, decks: list[Deck]) -> list[Pairing]:
        self._chance.shuffle(decks)
        return list(zip(decks[::2], decks[1::2], strict=False))

    def _best(self, suffix: str) -> list[Deck]:
        return [
            self._named(proposer.best(), f"Best {(faction or 'mixed').title()}{suffix}")
            for faction, proposer in self._proposers.items()
        ]

    def _named(self, deck: Deck, name: str) -> Deck:
        """With a name that no other deck has."""
        unique, number = name, 1
        while unique in self._names:
            number += 1
            unique = f"{name} #{number}"
        self._names.add(unique)
        return replace(deck, name=unique)

    def _proposer(self, niches: Sequence[Niche], limits: Limits) -> Proposer:
        return Proposer(self._space, self._model, niches, limits)

    def _proposer_holding(self, pairs: Sequence[Pair]) -> Proposer:
        """Its decks hold the first pair, and as many of the others as fit."""
        names = set(pairs[0])
        for pair in pairs[1:]:
            niches, copies = self._room_for(names.union(pair))
            if niches and len(copies) <= _SUSPECT_SHARE * self._space.size:
                names.update(pair)
        niches, copies = self._room_for(names)
        return self._proposer(niches, Limits(keep=copies))

    def _room_for(self, names: Iterable[str]) -> tuple[list[Niche], tuple[str, ...]]:
        """Where a deck can hold all these cards, and the copies to give it."""
        space, names = self._space, sorted(names)
        if not all(name in space.columns for name in names):  # Such as a token.
            return [], ()
        niches = [niche for niche in space.niches if space.admits(niche, names)]
        if not niches:
            return [], ()
        most = np.minimum(space.most(niches[0]), max(int(space.size * _SUSPECT_SHARE / 2), 1))
        return niches, tuple(name for name in names for _ in range(most[space.columns[name]]))


def _estimate(rate: Figure) -> Estimate:
    return Estimate(rate.value, rate.low, rate.high)
