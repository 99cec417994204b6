"""Running totals of a round robin, in memory that does not grow with it."""

from collections import Counter
from dataclasses import dataclass, field

from duellum.lab.arena.round_robin import RoundRobin
from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure, MoveTimes

_WIN, _DRAW, _LOSS = 1.0, 0.5, 0.0


@dataclass
class Tally:
    """A pairing's results, as its first bot's scores. Only whole deals count."""

    games: Counter[float] = field(default_factory=Counter)
    deals: Counter[float] = field(default_factory=Counter)

    @property
    def wins_draws_losses(self) -> tuple[int, int, int]:
        return self.games[_WIN], self.games[_DRAW], self.games[_LOSS]


class Standings:
    def __init__(self, job: RoundRobin) -> None:
        self.tallies = {pairing: Tally() for pairing in job.pairings}
        self.thinking = [MoveTimes() for _ in job.bots]
        self.forfeits = [0 for _ in job.bots]
        self.engine_failures = 0
        self._job = job
        self._first_leg: float | None = None

    def add(self, result: GameResult) -> None:
        """Results must come in order."""
        entrants = self._job.entrants(result.index)
        for entrant, thinking in zip(entrants, result.thinking, strict=True):
            self.thinking[entrant].merge(thinking)
        if isinstance(result.ending, Failure):
            if result.ending.seat is None:
                self.engine_failures += 1
            else:
                self.forfeits[entrants[result.ending.seat]] += 1
        leg = result.index % 2  # Which is also the seat of the pairing's first bot.
        score = _score(result, leg)
        if leg == 0:
            self._first_leg = score
        elif score is not None and self._first_leg is not None:
            tally = self.tallies[self._job.pairing(result.index)]
            tally.games.update((self._first_leg, score))
            tally.deals[(self._first_leg + score) / 2] += 1


def _score(result: GameResult, seat: int) -> float | None:
    """None if the engine failed."""
    ending = result.ending
    if isinstance(ending, Failure):
        return None if ending.seat is None else _LOSS if ending.seat == seat else _WIN
    return _DRAW if ending.winner is None else _WIN if ending.winner == seat else _LOSS
