"""What players pay with: Energy from a Bank of cards, or mana that grows by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine.codes import BANK, HAND, IS_BANKED, bounded, smaller
from duellum.engine.event_log import Cause
from duellum.engine.move import BANK_CARD, Move, spot, spot_index
from duellum.engine.parts import Economy
from duellum.engine.turn import draws_this_turn
from duellum.engine.zones import draw, has_no_listeners, send

if TYPE_CHECKING:
    from duellum.engine.state import Side, State


@final
class Bank(Economy):
    """P9 to P14."""

    def open(self, side: Side) -> None:
        side.energy = 0

    def start_turn(self, state: State, side: Side) -> None:
        self.gain(side, len(side.bank))

    def end_turn(self, state: State, side: Side) -> None:
        state.p1.energy = 0
        state.p2.energy = 0
        if side.has_banked and draws_this_turn(state):
            draw(state, side)
        side.has_banked = False

    def gain(self, side: Side, amount: i64) -> None:
        side.energy = bounded(side.energy + amount)

    def add_moves(self, side: Side, moves: list[Move]) -> None:
        if not side.has_banked:
            count: i64 = len(side.hand)
            for index in range(count):
                moves.append(BANK_CARD.of(spot(side.seat, HAND, index)))

    def perform(self, state: State, move: Move) -> None:
        side = state.side(state.active)
        side.has_banked = True
        self.gain(side, 1)
        index = spot_index(move.source)
        if has_no_listeners(state, side.hand[index], IS_BANKED):
            side.bank.append(side.hand.pop(index))
        else:
            send(state, state.at(move.source), BANK, side.seat, Cause.BANK)

    def refusal(self, state: State) -> str:
        return "a card has been Banked this turn"


@final
class Mana(Economy):
    """L5 to L7."""

    def __init__(self, cap: i64, start: i64 = 1, growth: i64 = 1) -> None:
        self.cap = cap
        self.start = smaller(start, cap)
        self.growth = growth

    def open(self, side: Side) -> None:
        side.energy = self.start
        side.max_energy = self.start

    def start_turn(self, state: State, side: Side) -> None:
        if state.turn > 2:
            side.max_energy = smaller(side.max_energy + self.growth, self.cap)
        side.energy = side.max_energy

    def end_turn(self, state: State, side: Side) -> None:
        state.p1.energy = smaller(state.p1.energy, state.p1.max_energy)
        state.p2.energy = smaller(state.p2.energy, state.p2.max_energy)

    def gain(self, side: Side, amount: i64) -> None:
        side.energy = smaller(side.energy + amount, self.cap)

    def refusal(self, state: State) -> str:
        return "this game has no Bank"
