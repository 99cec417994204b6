"""How a hosted game goes on: the mulligan of both at once, standing orders and the clock.

It is a value, so a change that cannot be stored is simply dropped.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from duellum.api.game import Game, events_of, sight_in, state_of
from duellum.engine.codes import HAND, SEAT
from duellum.engine.move import BLOCK, CONCEDE, END, KEEP, REDRAW, TIMEOUT, Move, spot
from duellum.engine.state import State
from duellum.errors import IllegalMove
from duellum.narration.forfeits import Forfeit
from duellum.server.settings import Limits
from duellum.server.tables.clock import STRIKES_TO_CONCEDE, Allowance, Clock
from duellum.server.tables.history import History
from duellum.server.tables.values import replace


@dataclass(frozen=True)
class HostedGame:
    history: History
    allowance: Allowance
    bot_seat: int | None
    """A bot is never timed."""
    number: int = 1
    turn_number: int = 1
    """The number at which this turn began."""
    clock: Clock = Clock()  # noqa: RUF009
    held_mulligan: tuple[int, ...] | None = None
    """The second player's answer, if it came before the first's."""
    no_blocks_turn: int | None = None
    work: int = 0
    """The engine's count, over all its moves. It is done again whenever the game is loaded."""
    is_called_off: bool = False
    taken_back: Move | None = None
    """Until the game goes on."""
    expected: tuple[int, ...] = ()
    """The seats that have yet to come to the table. Until they have, no clock runs."""

    @classmethod
    def dealt(cls, history: History, allowance: Allowance, bot_seat: int | None) -> Self:
        people = tuple(seat for seat in (0, 1) if seat != bot_seat)
        needs_arrival = allowance.turn or bot_seat is None
        return cls(history, allowance, bot_seat, expected=people if needs_arrival else ())

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None

    @property
    def forfeit(self) -> Forfeit | None:
        return forfeit_of(self.clock.strikes, self.is_called_off)

    @property
    def in_mulligan(self) -> bool:
        return self.game.turn == 0 and not self.is_over

    @property
    def active(self) -> int:
        return state_of(self.game).active

    @property
    def awaits_bot(self) -> bool:
        return not self.is_over and self.game.to_move == self.bot_seat

    def awaits(self, seat: int) -> bool:
        game = self.game
        if self.in_mulligan and game.to_move == game.first_player != seat:
            return self.held_mulligan is None
        return not self.is_over and game.to_move == seat

    def declines_blocks(self, seat: int) -> bool:
        return self.no_blocks_turn == self.game.turn and seat != self.active

    def can_take_back(self, seat: int) -> bool:
        if self.bot_seat is None or self.is_over:
            return False
        return self.history.latest_choice(seat) is not None

    def has_outgrown(self, limits: Limits) -> bool:
        is_large = self.work > limits.game_work or len(events_of(self.game)) > limits.game_events
        return is_large and not self.is_over

    def arrive(self, seat: int, now: float) -> Self:
        if seat not in self.expected:
            return self
        return replace(self, expected=tuple(s for s in self.expected if s != seat))._clocked(now)

    def move(self, seat: int, index: int, now: float) -> Self:
        if self.in_mulligan:
            raise IllegalMove("First keep your hand, or swap some of it")
        if not self.awaits(seat):
            raise IllegalMove("The game is over" if self.is_over else "It is not your move")
        legal = self.game.legal_moves()
        if not 0 <= index < len(legal):
            raise IllegalMove("That is not one of your moves")
        hosted = self
        if legal[index] == END:
            hosted = replace(self, clock=self.clock.with_strikes(seat, 0))
        return hosted._going_on(self.history.after(legal[index], seat), now)

    def mulligan(self, seat: int, redraw: Sequence[int], now: float) -> Self:
        if not self.in_mulligan or not self.awaits(seat):
            return self
        sight = sight_in(self.game.view(seat))
        cards = tuple(sorted(set(redraw)))
        if not all(0 <= index < len(sight.side(seat).hand) for index in cards):
            raise IllegalMove("There is no such card in your hand")
        if len(cards) > (most := most_redraws(sight, seat)):
            raise IllegalMove(f"You may swap no more than {most} of your cards")
        if seat != self.game.to_move:
            return replace(self, held_mulligan=cards)
        return self._going_on(_redrawn(self.history, cards), now)

    def decline_blocks(self, seat: int, now: float) -> Self:
        if self.is_over or self.in_mulligan or seat == self.active:
            raise IllegalMove("You block only in the other player's turn")
        hosted = replace(self, no_blocks_turn=self.game.turn)
        return hosted._going_on(self.history, now) if _asks_for_block(self.game) else hosted

    def concede(self, seat: int, now: float) -> Self:
        if self.is_over:
            return self
        return self._going_on(self.history.after(_concession(seat), seat), now)

    def call_off(self, loser: int, now: float) -> Self:
        """A record has no other way to end a game than by a move, so one seat concedes."""
        history = self.history.after(_concession(loser), None)
        return replace(self, is_called_off=True)._going_on(history, now)

    def time_out(self, now: float) -> Self:
        """Whoever is awaited takes the default (C26)."""
        history, seat = self.history, self.game.to_move
        if self.in_mulligan:
            history = history.after(TIMEOUT, None)
            second = 1 - self.game.first_player
            is_late_too = seat != second != self.bot_seat and self.clock.has_run_out(now)
            if is_late_too and self.held_mulligan is None:
                history = history.after(TIMEOUT, None)
            return self._going_on(history, now)
        if seat != self.active:
            return self._going_on(history.after(TIMEOUT, None), now)
        strikes = self.clock.strikes[seat] + 1
        move = _concession(seat) if strikes >= STRIKES_TO_CONCEDE else TIMEOUT
        hosted = replace(self, clock=self.clock.with_strikes(seat, strikes))
        return hosted._going_on(history.after(move, None), now)

    def take_back(self, seat: int, now: float) -> Self:
        if self.bot_seat is None:
            raise IllegalMove("A move can be taken back only against a bot")
        index = self.history.latest_choice(seat)
        if index is None or self.is_over:
            raise IllegalMove("There is no move to take back")
        number = self.number + 1
        history = self.history.before(index)
        hosted = replace(self, history=history, number=number, turn_number=number)
        undone = self.history.made[index].move
        return replace(hosted, no_blocks_turn=None, taken_back=undone)._clocked(now)

    def _going_on(self, history: History, now: float) -> Self:
        """Give the answers that are already known, and start the clock on the next wait."""
        if self.held_mulligan is not None and history.game.outcome is None:
            history = _redrawn(history, self.held_mulligan)
        while self.no_blocks_turn == history.game.turn and _asks_for_block(history.game):
            history = history.after(BLOCK, None)
        number = self.number + 1
        turn_number = self.turn_number if history.game.turn == self.game.turn else number
        return replace(
            self,
            history=history,
            number=number,
            turn_number=turn_number,
            held_mulligan=None,
            taken_back=None,
            work=self.work + state_of(history.game).work,
        )._clocked(now)

    def _clocked(self, now: float) -> Self:
        if self.expected:
            return self
        clock = self.clock.waiting(
            now,
            self.allowance,
            self.game.turn,
            is_own_turn=self.game.to_move == self.active,
            is_timed=not self.is_over and not self.awaits_bot,
        )
        return replace(self, clock=clock)


Step = Callable[[HostedGame, float], HostedGame]
"""A change to a game, made at a time."""


def unless_stale(number: int, step: Step) -> Step:
    return lambda hosted, now: step(hosted, now) if hosted.number == number else hosted


def forfeit_of(strikes: Sequence[int], is_called_off: bool) -> Forfeit | None:
    if is_called_off:
        return Forfeit.SIZE
    return Forfeit.CLOCK if STRIKES_TO_CONCEDE in strikes else None


def most_redraws(sight: State, seat: int) -> int:
    side = sight.side(seat)
    return min(sight.rules.opening.redraws, len(side.hand), len(side.deck))


def _redrawn(history: History, cards: tuple[int, ...]) -> History:
    seat = history.game.to_move
    for index in cards:
        history = history.after(REDRAW.of(spot(seat, HAND, index)), seat)
    return history.after(KEEP, seat)


def _concession(seat: int) -> Move:
    return CONCEDE.toward(spot(seat, SEAT, 0))


def _asks_for_block(game: Game) -> bool:
    state = state_of(game)
    return state.asking and state.question().kind == "block"
