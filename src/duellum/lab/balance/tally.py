"""Running totals of a balance run, in memory that does not grow with it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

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
from duellum.lab.balance.impact import ImpactTally, early_cards
from duellum.lab.balance.jobs import BalanceJob, Matchups
from duellum.lab.balance.schedule import MatchupsAndTrials
from duellum.lab.balance.trials import Trials
from duellum.lab.balance.worth import Worth, WorthTally
from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure
from duellum.lab.statistics import spread, wilson
from duellum.lab.summary import Summary
from duellum.lab.usage import Usage
from duellum.rules.rulebooks import rulebook


class BalanceTally:
    def __init__(self, job: BalanceJob, sheet: Collection[str] = ()) -> None:
        """`sheet` names the cards that the user's sheet adds or changes."""
        self.summary = Summary()
        self._beside = Summary()  # The trials that are played beside matchups.
        self._sheet = sheet
        self._job = job
        self._numbers = dict(rulebook(job.rules, job.house).numbers)
        self._method = Method(early_cards(self._numbers))
        self._decks = job.decks if isinstance(job, Matchups) else ()
        self._names = distinct_names(self._decks)
        self._pairs = {pair: Summary() for pair in job.pairs} if isinstance(job, Matchups) else {}
        # By the deck, and whether it went first.
        self._scores: defaultdict[tuple[int, bool], Counter[float]] = defaultdict(Counter)
        self._cards = CardTally()
        self._cards_in_trials = CardTally()
        self._impacts = ImpactTally(self._method.early_cards)
        trials = job.trials if isinstance(job, MatchupsAndTrials) else job
        self._worths = WorthTally(trials) if isinstance(trials, Trials) else None

    @property
    def failed(self) -> int:
        return self.summary.failed + self._beside.failed

    def add(self, result: GameResult) -> None:
        """Results must come in order, for a seed to give the same figures every time."""
        is_trial = isinstance(self._job, Trials)
        if isinstance(self._job, MatchupsAndTrials):
            is_trial, number = self._job.locate(result.index)
            result = replace(result, index=number)
        if is_trial and self._worths:
            self._worths.add(result)
        is_beside = is_trial and bool(self._decks)
        (self._beside if is_beside else self.summary).add(result)
        if isinstance(result.ending, Failure):
            return
        assert result.usage is not None
        winner = result.ending.winner
        score = 0.5 if winner is None else float(winner == 0)
        cards = self._cards_in_trials if is_beside else self._cards
        cards.add(result.usage[0], score)
        cards.add(result.usage[1], 1 - score)
        if not is_beside:
            self._add_game(result, result.usage, score)

    def _add_game(self, result: GameResult, usage: tuple[Usage, Usage], score: float) -> None:
        p1, p2 = usage
        pair = self._job.pair(result.index) if isinstance(self._job, Matchups) else None
        if pair is not None:
            self._pairs[pair].add(result)
        if pair is not None and pair[0] != pair[1]:
            self._scores[pair[0], result.first_player == 0][score] += 1
            self._scores[pair[1], result.first_player == 1][1 - score] += 1
        stratum = pair, p1.paragon, p2.paragon, result.first_player
        self._impacts.add((p1.order, p2.order), score, stratum)

    def figures(self) -> BalanceFigures:
        """Of the games so far."""
        job, summary = self._job, self.summary
        worths = self._worths.worths() if self._worths else {}
        turns = spread(summary.turns)
        figures = BalanceFigures(
            rules=job.rules.name,
            house=self._numbers,
            bot=job.bot,
            seed=job.seed,
            random_decks=not self._decks,
            games=summary.games,
            card_games=self._beside.games,
            failed=self.failed,
            draws=summary.draws,
            findings=(),
            caveat=caveat(job.bot),
            method=self._method,
            first_player=_first_player(summary),
            decks=tuple(map(self._deck, range(len(self._decks)))),
            matchups=tuple(map(self._matchup, self._pairs)),
            cards=tuple(sorted(self._card_figures(worths), key=_by_worth)),
            turns=turns and Lengths(*turns, dict(sorted(summary.turns.items()))),
            endings=dict(summary.endings.most_common()),
        )
        return judged(figures, worths)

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

    def _card_figures(self, worths: Mapping[str, Worth]) -> Iterator[CardFigures]:
        has_bank = rulebook(self._job.rules, self._job.house).choices["economy"] == "bank"
        impacts = self._impacts.impacts()
        holders = defaultdict(list)
        for name, deck in zip(self._names, self._decks, strict=True):
            for card_name in {deck.paragon, *deck.cards}:
                holders[card_name].append(name)
        for card in self._job.pool:
            name, worth = card.name, worths.get(card.name)
            is_seen = name in holders or not self._decks
            if (is_seen or name in self._sheet) and not card.is_token:
                tally = self._cards if is_seen else self._cards_in_trials
                yield replace(
                    tally.figures(card, impacts.get(name), has_bank),
                    decks=tuple(holders.get(name, ())),
                    in_sheet=name in self._sheet,
                    worth=worth and Figure(*worth.estimate, worth.games),
                )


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


def _by_worth(card: CardFigures) -> tuple[bool, float, str]:
    figure = card.worth or card.win_rate
    return card.worth is None, -figure.value if figure else 1.0, card.name
