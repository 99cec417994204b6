"""Running totals of a balance run, in memory that does not grow with it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from duellum.cards.card import Deck
from duellum.lab.balance.card_tally import CardTally, rate
from duellum.lab.balance.figures import (
    BalanceFigures,
    CardFigures,
    DeckFigures,
    Figure,
    Lengths,
    Matchup,
    Method,
)
from duellum.lab.balance.findings import caveat, judged
from duellum.lab.balance.impact import Impact, ImpactTally, early_cards
from duellum.lab.balance.jobs import BalanceJob, Matchups
from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure
from duellum.lab.statistics import spread, wilson
from duellum.lab.summary import Summary
from duellum.rules.rulebooks import rulebook


class BalanceTally:
    def __init__(self, job: BalanceJob) -> None:
        self.summary = Summary()
        self._job = job
        self._numbers = dict(rulebook(job.rules, job.house).numbers)
        self._method = Method(early_cards(self._numbers))
        self._decks = job.decks if isinstance(job, Matchups) else ()
        self._names = distinct_names(self._decks)
        self._pairs = {pair: Summary() for pair in job.pairs} if isinstance(job, Matchups) else {}
        # By the deck, and whether it went first.
        self._scores: defaultdict[tuple[int, bool], Counter[float]] = defaultdict(Counter)
        self._cards = CardTally()
        self._impacts = ImpactTally(self._method.early_cards)

    def add(self, result: GameResult) -> None:
        """Results must come in order, for a seed to give the same figures every time."""
        self.summary.add(result)
        if isinstance(result.ending, Failure):
            return
        assert result.usage is not None
        p1, p2 = result.usage
        winner = result.ending.winner
        score = 0.5 if winner is None else float(winner == 0)
        pair = self._job.pair(result.index) if isinstance(self._job, Matchups) else None
        if pair is not None:
            self._pairs[pair].add(result)
        if pair is not None and pair[0] != pair[1]:
            self._scores[pair[0], result.first_player == 0][score] += 1
            self._scores[pair[1], result.first_player == 1][1 - score] += 1
        self._cards.add(p1, score)
        self._cards.add(p2, 1 - score)
        stratum = pair, p1.paragon, p2.paragon, result.first_player
        self._impacts.add((p1.order, p2.order), score, stratum)

    def figures(self) -> BalanceFigures:
        """Of the games so far."""
        job, summary, impacts = self._job, self.summary, self._impacts.impacts()
        turns = spread(summary.turns)
        figures = BalanceFigures(
            rules=job.rules.name,
            house=self._numbers,
            bot=job.bot,
            seed=job.seed,
            random_decks=not self._decks,
            games=summary.games,
            failed=summary.failed,
            draws=summary.draws,
            findings=(),
            caveat=caveat(job.bot),
            method=self._method,
            first_player=_first_player(summary),
            decks=tuple(map(self._deck, range(len(self._decks)))),
            matchups=tuple(map(self._matchup, self._pairs)),
            cards=tuple(sorted(self._card_figures(impacts), key=_by_impact)),
            turns=turns and Lengths(*turns, dict(sorted(summary.turns.items()))),
            endings=dict(summary.endings.most_common()),
        )
        return judged(figures, impacts)

    def _deck(self, deck: int) -> DeckFigures:
        first, second = self._scores[deck, True], self._scores[deck, False]
        rates = map(_win_rate, (first + second, first, second))
        return DeckFigures(self._names[deck], self._decks[deck].paragon, *rates)

    def _matchup(self, pair: tuple[int, int]) -> Matchup:
        summary = self._pairs[pair]
        wins, losses = summary.wins
        estimate = wilson(wins + summary.draws / 2, summary.games)
        turns = spread(summary.turns)
        return Matchup(
            a=self._names[pair[0]],
            b=self._names[pair[1]],
            games=summary.games,
            win_rate=estimate.value if summary.games else 0.5,
            low=estimate.low,
            high=estimate.high,
            wins=wins,
            draws=summary.draws,
            losses=losses,
            first_player_win_rate=_first_player(summary),
            mean_turns=turns and turns.mean,
        )

    def _card_figures(self, impacts: dict[str, Impact]) -> list[CardFigures]:
        has_bank = rulebook(self._job.rules, self._job.house).choices["economy"] == "bank"
        holders = defaultdict(list)
        for name, deck in zip(self._names, self._decks, strict=True):
            for card_name in {deck.paragon, *deck.cards}:
                holders[card_name].append(name)
        return [
            self._cards.figures(card, tuple(holders[card.name]), impacts.get(card.name), has_bank)
            for card in self._job.pool
            if card.name in holders or not (self._decks or card.is_token)
        ]


def distinct_names(decks: Sequence[Deck]) -> list[str]:
    """A deck with no name is called by its place, and a repeated name gets a number."""
    given = [deck.name or f"Deck {place}" for place, deck in enumerate(decks, 1)]
    names: list[str] = []
    for name in given:
        candidate, number = name, 1
        while candidate in names or (number > 1 and candidate in given):
            number += 1
            candidate = f"{name} ({number})"
        names.append(candidate)
    return names


def _win_rate(scores: Counter[float]) -> Figure | None:
    return rate(sum(score * count for score, count in scores.items()), scores.total())


def _first_player(summary: Summary) -> Figure | None:
    return rate(summary.first_player_wins + summary.draws / 2, summary.games - summary.failed)


def _by_impact(card: CardFigures) -> tuple[bool, float, str]:
    figure = card.impact or card.win_rate
    return card.impact is None, -figure.value if figure else 1.0, card.name
