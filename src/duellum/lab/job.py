"""A batch of games, described so that any process can play any part of it."""

from dataclasses import dataclass
from hashlib import blake2b

from duellum.records.start import Deal, Match


@dataclass(frozen=True)
class Job:
    """It holds the cards and decks themselves, so a worker needs none of the user's files.

    Bot A is in seat 0. A game depends on the job and its own index alone.
    """

    match: Match
    bots: tuple[str, str]
    seed: int
    keep_records: bool = False
    """A failed game's record is kept in any case."""

    def deal(self, index: int) -> Deal:
        return Deal(self.match, self._derive(index, "game", 8), index % 2)

    def bot_seed(self, index: int, seat: int) -> int:
        """It has 32 bits, which every library of random numbers accepts."""
        return self._derive(index, f"bot {seat}", 4)

    def _derive(self, index: int, purpose: str, size: int) -> int:
        # Hashed, so that no seed can be worked out from another.
        text = f"{self.seed:x} {index} {purpose}"
        return int.from_bytes(blake2b(text.encode(), digest_size=size).digest())
