"""A batch of games, described so that any process can play any part of it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from hashlib import blake2b

from duellum.records.start import Deal, Match

USUAL_MOVE_SECONDS = 60.0


@dataclass(frozen=True, kw_only=True)
class Job(ABC):
    """It holds the cards and decks themselves, so a worker needs none of the user's files.

    A game depends on the job and its own index alone.
    """

    seed: int
    keep_records: bool = False
    """A failed game's record is kept in any case."""
    move_seconds: float | None = USUAL_MOVE_SECONDS
    """With this limit, each user's bot runs in a process of its own, where it can be stopped."""
    with_usage: bool = False
    """Whether each finished game's result says what the players did with their cards."""

    def __getstate__(self) -> dict[str, object]:
        """What it has cached is made again where it is needed."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @abstractmethod
    def deal(self, index: int) -> Deal: ...

    @abstractmethod
    def seated(self, index: int) -> tuple[str, str]:
        """The game's bots, by seat."""

    def bot_seed(self, index: int, seat: int) -> int:
        """It has 32 bits, which every library of random numbers accepts."""
        return self._derive(index, f"bot {seat}", 4)

    def _deal_seed(self, number: int) -> int:
        return self._derive(number, "game", 8)

    def _derive(self, index: int, purpose: str, size: int) -> int:
        # Hashed, so that no seed can be worked out from another.
        text = f"{self.seed:x} {index} {purpose}"
        return int.from_bytes(blake2b(text.encode(), digest_size=size).digest())


@dataclass(frozen=True)
class Series(Job):
    """Two bots keep their seats and decks, and take turns to go first."""

    match: Match
    bots: tuple[str, str]

    def deal(self, index: int) -> Deal:
        return Deal(self.match, self._deal_seed(index), index % 2)

    def seated(self, index: int) -> tuple[str, str]:
        return self.bots
