"""Running totals of a batch, in memory that does not grow with it."""

from collections import Counter
from dataclasses import dataclass, field

from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure
from duellum.lab.statistics import Estimate, wilson


@dataclass
class Summary:
    """Failed games are counted in `games` and `decisions`, and in no rate."""

    games: int = 0
    decisions: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    failed: int = 0
    first_player_wins: int = 0
    turns: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.decisions += result.decisions
        ending = result.ending
        if isinstance(ending, Failure):
            self.failed += 1
            return
        self.turns[result.turns] += 1
        self.endings[ending.reason] += 1
        if ending.winner is None:
            self.draws += 1
        else:
            self.wins[ending.winner] += 1
            self.first_player_wins += ending.winner == result.first_player

    def rate(self, count: int) -> Estimate:
        """As a share of the games that reached an end."""
        return wilson(count, self.games - self.failed)
