"""The procedures that open a game and pass the turn (C7)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects.terms import DeckPlace
from duellum.engine import event_log
from duellum.engine.changes import expire_changes
from duellum.engine.codes import (
    DECK,
    GAME_STARTS,
    HAND,
    NOBODY,
    TURN_ENDS,
    TURN_STARTS,
    UNIT,
    smaller,
)
from duellum.engine.entity import ARRIVED, ATTACK_MARKS, Entity
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame, Program, Question, Step
from duellum.engine.health import heal
from duellum.engine.move import KEEP, REDRAW, Move, Verb, spot, spot_index
from duellum.engine.settle import SETTLE
from duellum.engine.stats import refresh
from duellum.engine.triggers import fire_triggers
from duellum.engine.zones import draw, relocate, top_card

if TYPE_CHECKING:
    from duellum.engine.state import Side, State

TURN_LIMIT: Final = 200


def deal(state: State, side: Side, count: i64) -> None:
    """Take cards into the hand before play begins, when nothing triggers."""
    for _ in range(smaller(count, len(side.deck))):
        relocate(state, top_card(side), HAND, side.seat, Cause.DEAL, DeckPlace.TOP)


@final
class Mulligan(Question):
    def __init__(self, order: i64) -> None:
        super().__init__("mulligan")
        self.order = order

    def run(self, state: State, frame: Frame) -> None:
        state.ask(state.first_player ^ self.order)

    def answers(self, state: State, frame: Frame) -> list[Move]:
        side = state.side(state.to_move)
        unmarked = [
            REDRAW.of(spot(side.seat, HAND, index))
            for index in range(len(side.hand))
            if not (side.redraws >> index) & 1
        ]
        marked: i64 = len(side.hand) - len(unmarked)
        if marked >= smaller(state.rules.opening.redraws, len(side.deck)):
            return [KEEP]
        return [*unmarked, KEEP]

    def default(self, state: State, frame: Frame) -> Move:
        state.side(state.to_move).redraws = 0
        return KEEP

    def answer(self, state: State, frame: Frame, move: Move) -> None:
        side = state.side(state.to_move)
        if move.verb is Verb.REDRAW:
            side.redraws |= 1 << spot_index(move.source)
            state.ask(side.seat)
            return
        marked = [card for index, card in enumerate(side.hand) if (side.redraws >> index) & 1]
        side.redraws = 0
        event_log.about_player(state, "mulligan", side.seat, len(marked))
        # They wait under the deck, so that the new cards are drawn first (P7, L4).
        for card in marked:
            handle = Entity(card, HAND, side.seat)
            relocate(state, handle, DECK, side.seat, Cause.MULLIGAN, DeckPlace.BOTTOM)
        deal(state, side, len(marked))
        del side.deck[: len(marked)]
        for card in marked:
            side.deck.insert(side.chance.below(len(side.deck) + 1), card)


@final
class BeginTurn(Step):
    def run(self, state: State, frame: Frame) -> None:
        if state.last_expiry:  # The last steps of a turn can still make changes for that turn.
            expire_changes(state)
            refresh(state)
        state.active = 1 - state.active if state.turn else state.first_player
        state.turn += 1
        state.overtime = False
        if state.catalog.remembers_all_game:
            _keep_for_the_game(state)
        state.last_turn = state.this_turn
        state.this_turn = None
        event_log.about_player(state, "turn", state.active, state.turn)
        if state.turn >= TURN_LIMIT:
            state.finish(NOBODY, "turn limit")
            return
        _ready(state.p1)
        _ready(state.p2)
        if draws_this_turn(state):
            draw(state, state.side(state.active))


def _keep_for_the_game(state: State) -> None:
    event = state.last_turn
    while event is not None:
        if event.kind & state.catalog.remembers_all_game:
            state.earlier_turns = event.after(state.earlier_turns)
        event = event.previous


@final
class StartGame(Step):
    def run(self, state: State, frame: Frame) -> None:
        state.active = state.first_player
        for side in (state.p1, state.p2):
            fire_triggers(state, GAME_STARTS, side.player)


def draws_this_turn(state: State) -> bool:
    """P14, L5."""
    return state.turn > 1 or state.rules.opening.first_turn_draw


def _ready(side: Side) -> None:
    side.has_lost_health = False
    side.player.used = 0
    for piece in side.board:
        piece.marks &= ~(ARRIVED | ATTACK_MARKS)
        piece.used = 0


@final
class CollectIncome(Step):
    def run(self, state: State, frame: Frame) -> None:
        state.rules.economy.start_turn(state, state.side(state.active))


@final
class FireTriggers(Step):
    def __init__(self, kind: i64) -> None:
        self.kind = kind

    def run(self, state: State, frame: Frame) -> None:
        fire_triggers(state, self.kind, state.side(state.active).player)


@final
class ExpireChanges(Step):
    """What lasts until the end of the turn ends: changes, and in some games damage."""

    def run(self, state: State, frame: Frame) -> None:
        if state.rules.damage_heals:
            for piece in state.pieces():
                if piece.kind == UNIT:
                    heal(state, state.side(piece.seat).player, piece, piece.damage)
        expire_changes(state)


@final
class EndIncome(Step):
    def run(self, state: State, frame: Frame) -> None:
        state.rules.economy.end_turn(state, state.side(state.active))


def procedure(key: str, steps: dict[str, Step]) -> Program:
    """A rule's program, with the check of C4 after each step. Stored positions use the names."""
    program = Program(f"\t{key}", [])
    for name, step in steps.items():
        program.steps.append(step)
        program.points[name] = len(program.steps)
        program.steps.append(SETTLE)
        program.points[f"check after {name}"] = len(program.steps)
    return program


_END_OF_TURN: Final[dict[str, Step]] = {
    "end triggers": FireTriggers(TURN_ENDS),
    "expiry": ExpireChanges(),
    "end of turn": EndIncome(),
}
_START_OF_TURN: Final[dict[str, Step]] = {
    "start of turn": BeginTurn(),
    "income": CollectIncome(),
    "start triggers": FireTriggers(TURN_STARTS),
}

OPEN_GAME: Final = procedure(
    "opening",
    {
        "first mulligan": Mulligan(0),
        "second mulligan": Mulligan(1),
        "start of game": StartGame(),
        **_START_OF_TURN,
    },
)
PASS_TURN: Final = procedure("turn", {**_END_OF_TURN, **_START_OF_TURN})
CHECK_ONLY: Final = Program("\tcheck", [SETTLE])
