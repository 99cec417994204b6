"""Background work, and the result of each kind."""

from typing import Generic, Literal, TypeVar

from typing_extensions import TypedDict

from duellum.lab.review.judge import Grade
from duellum.server.protocol.position import Spot
from duellum.server.protocol.values import Outcome, Seat

T = TypeVar("T")

JobStatus = Literal["waiting", "running", "done", "cancelled", "failed"]


class JobState(TypedDict, Generic[T]):
    id: str
    status: JobStatus
    error: str | None
    done: int
    total: int
    result: T | None
    """What is known so far."""


class Score(TypedDict):
    games: int
    """Those that reached an end."""
    wins: int
    draws: int
    failed: int
    rate: float
    low: float
    high: float


class StarterScore(Score):
    name: str


class Trial(TypedDict):
    """A deck against each starter."""

    bot: str
    overall: Score
    starters: list[StarterScore]


class Estimate(TypedDict):
    value: float
    low: float
    high: float


class Strength(TypedDict):
    verdict: str
    method: str
    before: float
    """The win rate of decks with the card that it is measured against."""
    after: float
    change: Estimate


class FairCost(TypedDict):
    cost: int
    """The best that was found, which may be the present one."""
    verdict: str
    evidence: str
    method: str


class JudgedMove(TypedDict):
    move: str
    words: str
    """A phrase that can follow "chose to"."""
    seat: Seat
    turn: int
    """0 is the mulligan."""
    chance: float
    """The mover's, before the move."""
    loss: float
    grade: Grade
    expert: list[str]
    expert_words: str
    """A phrase that can follow "would"."""
    expert_why: str
    """A sentence, or nothing."""
    expert_cards: list[Spot]
    """Those that the advice speaks of, in the position before the move."""
    player: str
    """Who made it. In a game that was played on from a record, that may be an earlier player."""


class UnjudgedMove(TypedDict):
    """It no longer replays."""

    move: str
    words: str
    seat: None
    turn: None
    chance: None
    loss: None
    grade: None
    expert: list[str]
    expert_words: None
    expert_why: None
    expert_cards: list[Spot]
    player: None


class GameReview(TypedDict):
    rules: str
    players: tuple[str, str]
    outcome: Outcome | None
    sims: int
    problem: str | None
    costliest: tuple[list[int], list[int]]
    """By seat: indices in `moves`, the worst first."""
    moves: list[JudgedMove | UnjudgedMove]
    """Those reviewed so far."""
