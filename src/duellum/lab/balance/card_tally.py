"""The figures that players know for each card, from running counts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from duellum.cards.card import PrintedCard
from duellum.lab.balance.figures import CardFigures, Figure
from duellum.lab.balance.impact import Impact
from duellum.lab.statistics import Estimate, difference, normal, wilson
from duellum.lab.usage import Usage


def rate(successes: float, games: int) -> Figure | None:
    return Figure(*wilson(successes, games), games) if games else None


class _Scores:
    """The scores of the games in which each card met one condition."""

    def __init__(self) -> None:
        self._by_score: defaultdict[float, Counter[str]] = defaultdict(Counter)

    def add(self, names: Iterable[str], score: float) -> None:
        self._by_score[score].update(names)

    def games(self, name: str) -> int:
        return sum(counts[name] for counts in self._by_score.values())

    def win_rate(self, name: str) -> Figure | None:
        points = sum(score * counts[name] for score, counts in self._by_score.items())
        return rate(points, self.games(name))


class CardTally:
    def __init__(self) -> None:
        self._held, self._opening, self._drawn = _Scores(), _Scores(), _Scores()
        self._unseen, self._played = _Scores(), _Scores()
        self._dealt: Counter[str] = Counter()
        self._swapped: Counter[str] = Counter()
        self._banked: Counter[str] = Counter()
        self._turns: Counter[str] = Counter()
        self._squared_turns: Counter[str] = Counter()

    def add(self, usage: Usage, score: float) -> None:
        """One player's game, and their score in it."""
        self._held.add({usage.paragon, *usage.order}, score)
        self._opening.add(usage.opening, score)
        self._drawn.add(usage.drawn, score)
        self._unseen.add(usage.unseen, score)
        self._played.add(usage.played, score)
        self._dealt.update(set(usage.order[: usage.dealt]))
        self._swapped.update(usage.swapped)
        self._banked.update(usage.banked)
        for name, turn in zip(usage.played, usage.turns, strict=True):
            self._turns[name] += turn
            self._squared_turns[name] += turn * turn

    def figures(self, card: PrintedCard, impact: Impact | None, has_bank: bool) -> CardFigures:
        """Those that come from watching games. The caller knows the rest."""
        name = card.name
        drawn, unseen = self._drawn.win_rate(name), self._unseen.win_rate(name)
        chances = self._drawn.games(name)
        if card.is_paragon and card.health:  # One with no body cannot be played.
            chances = self._held.games(name)
        return CardFigures(
            name=name,
            type=card.type,
            faction=card.faction,
            cost=card.cost,
            decks=(),
            in_sheet=False,
            games=self._held.games(name),
            verdict=None,
            worth=None,
            impact=impact and _impact(impact),
            win_rate=self._held.win_rate(name),
            opening_hand_win_rate=self._opening.win_rate(name),
            drawn_win_rate=drawn,
            never_seen_win_rate=unseen,
            played_win_rate=self._played.win_rate(name),
            drawn_gain=drawn and unseen and _gain(drawn, unseen),
            play_rate=rate(self._played.games(name), chances),
            turn_played=self._turn_played(name),
            kept_rate=rate(self._dealt[name] - self._swapped[name], self._dealt[name]),
            banked_rate=rate(self._banked[name], self._drawn.games(name)) if has_bank else None,
        )

    def _turn_played(self, name: str) -> Figure | None:
        games = self._played.games(name)
        if not games:
            return None
        mean = self._turns[name] / games
        # One more observation, a turn from the mean, gives a single game an interval too.
        variance = (self._squared_turns[name] - games * mean * mean + 1) / max(games - 1, 1)
        _, low, high = normal(mean, math.sqrt(variance / games))
        return Figure(mean, max(low, 1.0), high, games)


def _impact(impact: Impact) -> Figure:
    value, low, high = (min(max(each, -1.0), 1.0) for each in normal(impact.value, impact.error))
    return Figure(value, low, high, impact.games)


def _gain(drawn: Figure, unseen: Figure) -> Figure:
    a, b = (Estimate(each.value, each.low, each.high) for each in (drawn, unseen))
    return Figure(*difference(a, b), drawn.games + unseen.games)
