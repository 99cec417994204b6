"""A bot in its seat: timed, and blamed for its own faults."""

import traceback
from dataclasses import dataclass
from time import perf_counter
from typing import Protocol

from duellum.api.game import Game, state_of, view_without_events
from duellum.bots.registry import bot, describe, is_bundled
from duellum.engine.move import Move
from duellum.errors import IllegalMove
from duellum.lab.job import Job
from duellum.notation.moves import read_move


@dataclass(frozen=True)
class Failure:
    seat: int | None
    """Whose bot is at fault; None for the engine."""
    cause: str


class GameFailedError(Exception):
    def __init__(self, seat: int | None, cause: str) -> None:
        self.failure = Failure(seat, cause)


@dataclass
class MoveTimes:
    """The time that a bot has taken over its moves, by the clock on the wall."""

    moves: int = 0
    seconds: float = 0.0
    worst: float = 0.0

    def add(self, seconds: float) -> None:
        self.moves += 1
        self.seconds += seconds
        if seconds > self.worst:
            self.worst = seconds

    def merge(self, other: "MoveTimes") -> None:
        self.moves += other.moves
        self.seconds += other.seconds
        self.worst = max(self.worst, other.worst)

    @property
    def mean(self) -> float:
        return self.seconds / max(self.moves, 1)


class Player(Protocol):
    def play(self, game: Game, moves: list[Move]) -> Move:
        """Make the move that follows these, and return it; or raise GameFailedError."""


class LocalPlayer:
    """A bot in this process."""

    def __init__(self, job: Job, index: int, seat: int, thinking: MoveTimes) -> None:
        spec = job.seated(index)[seat]
        self._seat = seat
        self._thinking = thinking
        self._is_bundled = is_bundled(spec)
        try:
            self._bot = bot(spec, job.bot_seed(index, seat))
        except (Exception, SystemExit) as error:
            raise GameFailedError(seat, f"did not start: {describe(error)}") from error

    def play(self, game: Game, moves: list[Move]) -> Move:
        # The bundled bots read no events, which cost more than the moves that make them.
        view = view_without_events(game) if self._is_bundled else game.view(self._seat)
        start = perf_counter()
        try:
            move = self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise GameFailedError(self._seat, crash(error)) from error
        self._thinking.add(perf_counter() - start)
        try:
            if isinstance(move, str):
                move = read_move(state_of(game), str(move))
            # A bundled bot never concedes for the other seat, and so is spared that check.
            game.push(move, None if self._is_bundled else self._seat)
        except IllegalMove as error:
            raise GameFailedError(self._seat, f"made an illegal move: {error}") from error
        return move


def crash(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"crashed with {describe(error)} ({frame.filename}, line {frame.lineno})"
