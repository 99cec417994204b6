"""A deck against each starter, with one bot in both seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from duellum.api.new_game import make_match
from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.lab.game_runner import play_game
from duellum.lab.job import Series
from duellum.lab.summary import Summary
from duellum.server.protocol import jobs
from duellum.server.workers.jobs import Progress, Throttle


@dataclass(frozen=True, kw_only=True)
class Trial:
    rules: GameDef
    pool: CardPool
    house: House
    deck: Deck
    starters: tuple[Deck, ...]
    bot: str
    games: int
    """Against each starter."""
    seed: int

    def play(self) -> Iterator[Progress]:
        """The starters take turns, so that a trial that is cut short has met them all equally."""
        series = [self._series(number) for number in range(len(self.starters))]
        overall, each = Summary(), [Summary() for _ in series]
        yield self._progress(overall, each)
        throttle = Throttle()
        for index, (job, summary) in product(range(self.games), zip(series, each, strict=True)):
            result = play_game(job, index)
            summary.add(result)
            overall.add(result)
            if throttle.is_due():
                yield self._progress(overall, each)
        yield self._progress(overall, each)

    def _series(self, number: int) -> Series:
        match = make_match(self.rules, (self.deck, self.starters[number]), self.pool, self.house)
        return Series(match, (self.bot, self.bot), seed=self.seed + number)

    def _progress(self, overall: Summary, each: list[Summary]) -> Progress:
        starters: list[jobs.StarterScore] = [
            {"name": starter.name, **_score(summary)}
            for starter, summary in zip(self.starters, each, strict=True)
        ]
        result: jobs.Trial = {"bot": self.bot, "overall": _score(overall), "starters": starters}
        return Progress(overall.games, self.games * len(each), result)


def _score(summary: Summary) -> jobs.Score:
    rate, low, high = summary.rate(summary.wins[0])
    return {
        "games": summary.games - summary.failed,
        "wins": summary.wins[0],
        "draws": summary.draws,
        "failed": summary.failed,
        "rate": rate,
        "low": low,
        "high": high,
    }
