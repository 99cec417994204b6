"""Make a move, and resolve it until a player must decide again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duellum.engine import event_log
from duellum.engine.codes import (
    COST_CHANGES,
    EFFECT,
    IS_PLAYED,
    NOWHERE,
    RESOLVING,
    UPGRADE,
    USES_ABILITY,
)
from duellum.engine.costs import ability_cost, card_cost, use_up_discounts
from duellum.engine.entity import Entity
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame
from duellum.engine.legal import activations, use_bit
from duellum.engine.move import NO_SPOT, Move, Verb, spot_seat
from duellum.engine.settle import SETTLE, settle
from duellum.engine.targets import aim_at
from duellum.engine.triggers import fire_triggers, queue_raised
from duellum.engine.turn import CHECK_ONLY, PASS_TURN
from duellum.engine.work import (
    CHOICE_MADE,
    STEP_RUN,
    WORK_LIMIT,
    count_trigger,
    end_in_a_loop,
    start_move,
)
from duellum.engine.zones import fire_entry_triggers, put_on_board, take_out

if TYPE_CHECKING:
    from duellum.engine.state import State


def make_move(state: State, move: Move) -> None:
    """The move must be legal, or a concession, or a timeout."""
    verb = move.verb
    state.work = state.work_done
    if verb is Verb.CONCEDE:
        state.finish(1 - spot_seat(move.target), "concession")
    elif verb is Verb.TIMEOUT:
        _time_out(state)
    elif state.asking:
        _answer(state, move)
    else:
        start_move(state)
        _begin(state, move)
    resolve(state)


def _begin(state: State, move: Move) -> None:
    verb = move.verb
    if verb is Verb.PLAY:
        _play(state, move)
    elif verb is Verb.ATTACK:
        attack = Frame(state.rules.combat.program, state.at(move.source))
        attack.subject = state.at(move.target)
        state.agenda = attack
    elif verb is Verb.END:
        state.agenda = Frame(PASS_TURN, state.side(state.active).player)
    elif verb is Verb.USE:
        _use(state, move)
    else:
        state.rules.economy.perform(state, move)
        _check(state)


def _check(state: State) -> None:
    if not settle(state):
        state.running.append(Frame(CHECK_ONLY, state.side(state.active).player))


def _play(state: State, move: Move) -> None:
    side = state.side(state.active)
    origin = state.at(move.source)
    target = None if move.target == NO_SPOT else state.at(move.target)
    host = target if origin.kind == UPGRADE else None
    side.energy -= card_cost(state, side.seat, origin.card)
    if state.listening & COST_CHANGES:
        use_up_discounts(state, state.p1.player, origin.card, side.seat)
        use_up_discounts(state, state.p2.player, origin.card, side.seat)
    if origin.zone == NOWHERE:
        side.paragon_waits = False
    if origin.kind == EFFECT:
        take_out(state, origin)
        played = Entity(origin.card.altered(False, 0), RESOLVING, side.seat)
        state.resolving = played.card
        event_log.moved(state, origin, played, Cause.PLAY, True)
    else:
        played = put_on_board(state, origin, side.seat, move.number, host, Cause.PLAY)
        fire_entry_triggers(state, played, host)
    fire_triggers(state, IS_PLAYED, played, target)
    program = played.card.definition.on_play
    if target is None and len(program.steps) == 1:
        _check(state)  # A card with no text to run has only the check after its entry.
        return
    frame = Frame(program, played)
    frame.assault = state.side(1 - side.seat).has_lost_health
    _start(state, frame, target)


def _use(state: State, move: Move) -> None:
    piece = state.at(move.source)
    ability = activations(piece)[move.number - 1]
    state.side(piece.seat).energy -= ability_cost(state, piece, ability)
    piece.used |= use_bit(move.number)
    event_log.about_card(state, "use", piece, move.number)
    fire_triggers(state, USES_ABILITY, piece)
    target = None if move.target == NO_SPOT else state.at(move.target)
    _start(state, Frame(ability.program, piece), target)


def _start(state: State, frame: Frame, target: Entity | None) -> None:
    if target is not None:
        frame.first_target = target
        aim_at(state, frame, target)
    queue_raised(state)
    state.running.append(frame)


def _answer(state: State, move: Move) -> None:
    question = state.question()
    frame = state.asking_frame()
    state.asking = False
    state.work += CHOICE_MADE
    question.answer(state, frame, move)


def _answer_by_default(state: State) -> None:
    _answer(state, state.question().default(state, state.asking_frame()))


def _time_out(state: State) -> None:
    """C26."""
    event_log.about_player(state, "timeout", state.to_move)
    if state.turn and state.to_move == state.active:
        state.overtime = True
    else:
        _answer_by_default(state)


def resolve(state: State) -> None:
    while state.outcome is None:
        if state.asking:
            if not state.overtime or state.to_move != state.active:
                break
            _answer_by_default(state)
            continue
        frame = _next_frame(state)
        if frame is not None:
            _run(state, frame)
        elif state.overtime:
            start_move(state)
            state.agenda = Frame(PASS_TURN, state.side(state.active).player)
        else:
            state.to_move = state.active
            state.p1.viewed = state.p2.viewed = 0
            break
    state.work_done = state.work if state.asking else 0
    event_log.values(state)
    event_log.ended(state)


def _next_frame(state: State) -> Frame | None:
    while state.interrupts:
        state.running.append(state.interrupts.pop())
        count_trigger(state)
    # A procedure whose check was interrupted finishes that check before any trigger runs (C4).
    if not state.running and state.queue and not (state.unsettled and state.agenda is not None):
        trigger = state.queue.pop(0)
        state.running.append(trigger)
        count_trigger(state)
        event_log.about_card(state, "trigger", trigger.source)
    return state.running[-1] if state.running else state.agenda


def _run(state: State, frame: Frame) -> None:
    """Run steps until the frame ends, or something must come before its next."""
    steps = frame.program.steps
    is_agenda = frame is state.agenda
    while frame.next < len(steps):
        step = steps[frame.next]
        frame.next += 1
        step.run(state, frame)
        state.work += STEP_RUN
        if state.work > WORK_LIMIT and state.outcome is None:
            end_in_a_loop(state)
        if state.asking or state.interrupts or state.outcome is not None:
            return
        if is_agenda and state.queue and step is SETTLE:
            return
    if is_agenda:
        state.agenda = None
    else:
        state.running.pop()
