"""The turn clock (P15, P16), as a value. All times are the server's uptime, in seconds."""

from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from duellum.server.tables.values import replace

STRIKES_TO_CONCEDE: Final = 3


class Allowance(NamedTuple):
    """Seconds for each kind of wait. With 0 for a turn there is no clock."""

    turn: int
    decision: int
    mulligan: int

    def for_wait(self, turn: int, is_own_turn: bool) -> int:
        if turn == 0:
            return min(self.mulligan, self.turn)
        return self.turn if is_own_turn else min(self.decision, self.turn)


@dataclass(frozen=True)
class Clock:
    turn: int = -1
    deadline: float | None = None
    """When the present wait runs out. None while nobody is timed."""
    turn_left: float | None = None
    """What is left of the turn, while its clock stands still."""
    strikes: tuple[int, int] = (0, 0)
    """Turns lost to the clock in a row, by seat."""

    def waiting(
        self, now: float, allowance: Allowance, turn: int, *, is_own_turn: bool, is_timed: bool
    ) -> Self:
        """The clock once the game waits for a player, who may be the one whose turn it is."""
        if not allowance.turn:
            return self
        if turn != self.turn:
            left: float = allowance.for_wait(turn, True)
        elif self.turn_left is not None:
            left = self.turn_left
        else:
            left = self.seconds_left(now)
        if is_timed and (is_own_turn or turn == 0):
            return replace(self, turn=turn, deadline=now + left, turn_left=None)
        deadline = now + allowance.for_wait(turn, False) if is_timed else None
        return replace(self, turn=turn, deadline=deadline, turn_left=left)

    def seconds_left(self, now: float) -> float:
        return 0 if self.deadline is None else max(self.deadline - now, 0)

    def has_run_out(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def with_strikes(self, seat: int, count: int) -> Self:
        first, second = self.strikes
        return replace(self, strikes=(first, count) if seat else (count, second))
