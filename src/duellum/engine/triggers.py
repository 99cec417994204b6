"""Tell cards what has happened, or what would, and queue what they do about it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from duellum.engine import event_log
from duellum.engine.abilities import Reaction
from duellum.engine.codes import DEALS_DAMAGE, DESTROYS, IS_DESTROYED, IS_PLAYED, WOULD
from duellum.engine.frames import Frame
from duellum.engine.queries.triggers import TriggerEvent
from duellum.engine.work import TRIGGER_RAISED, WORK_LIMIT

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.state import Side, State

_CAUSED_BY_SUBJECT: Final = DEALS_DAMAGE | DESTROYS


def fire_triggers(
    state: State,
    kind: i64,
    subject: Entity,
    other: Entity | None = None,
    amount: i64 = 0,
    in_combat: bool = False,
) -> None:
    _remember(state, kind, subject, other, amount, in_combat)
    if (state.listening | subject.abilities.listens) & kind:
        event = TriggerEvent(kind, subject, other, amount, in_combat)
        event.active = state.active
        _notify_listeners(state, event)


def _notify_listeners(state: State, event: TriggerEvent) -> None:
    subject = event.subject
    state.work += len(state.p1.board) + len(state.p2.board) + len(state.delayed)
    if state.work > WORK_LIMIT:
        return  # The game ends with this step.
    _raise_side(state, state.p1, event)
    _raise_side(state, state.p2, event)
    # A card that has left the board sees its own fate, but not what it goes on to do (C6).
    if not subject.is_live() and not (subject.uid and event.kind & _CAUSED_BY_SUBJECT):
        _raise_own(state, subject, event, event.kind != IS_DESTROYED)
    if state.delayed:
        _raise_delayed(state, event)


def _raise_side(state: State, side: Side, event: TriggerEvent) -> None:
    if side.player.abilities.listens & event.kind:
        _raise_own(state, side.player, event, False)
    for piece in side.board:
        abilities = piece.abilities
        listens = abilities.listens if piece is event.subject else abilities.listens_to_others
        if listens & event.kind and _is_watching(state, piece, event):
            _raise_own(state, piece, event, False)


def _is_watching(state: State, listener: Entity, event: TriggerEvent) -> bool:
    if event.kind == IS_PLAYED and listener is event.subject:
        return False  # It was still in the hand.
    # An Upgrade that is leaving with its Unit sees only that Unit go (C6).
    host = listener.host
    return not host or host == event.subject.uid or state.piece(host) is not None


def _raise_own(
    state: State, listener: Entity, event: TriggerEvent, only_about_itself: bool
) -> None:
    state.work += len(listener.abilities.items)
    for ability in listener.abilities.items:
        if ability.listens != event.kind or not isinstance(ability, Reaction):
            continue
        if only_about_itself and not ability.trigger_filter.about_itself:
            continue
        frame = _reaction_frame(state, ability, listener, event)
        if frame is not None:
            state.raised.append(frame)
            state.work += TRIGGER_RAISED


def _raise_delayed(state: State, event: TriggerEvent) -> None:
    waiting: list[Frame] = []
    for frame in state.delayed:
        trigger_filter = frame.program.awaits
        fires = trigger_filter is not None and trigger_filter.fires(state, frame, event)
        (state.raised if fires else waiting).append(frame)
    state.delayed = waiting


def _reaction_frame(
    state: State, reaction: Reaction, listener: Entity, event: TriggerEvent
) -> Frame | None:
    if reaction.trigger_filter.rules_out(listener, event.subject):
        return None
    frame = Frame(reaction.program, listener)
    if not reaction.trigger_filter.fires(state, frame, event):
        return None
    if (
        reaction.nth
        and reaction.trigger_filter.tally(state, frame, state.this_turn) != reaction.nth
    ):
        return None
    return frame


def _remember(
    state: State, kind: i64, subject: Entity, other: Entity | None, amount: i64, in_combat: bool
) -> None:
    if not state.catalog.remembers & kind:
        return
    if other is not None:
        other = _snapshot(other) if state.catalog.remembers_others & kind else None
    kept = TriggerEvent(kind, _snapshot(subject), other, amount, in_combat)
    kept.active = state.active
    kept.previous = state.this_turn
    state.this_turn = kept


def _snapshot(entity: Entity) -> Entity:
    return entity.copy() if entity.is_live() else entity


def is_replaced(
    state: State,
    kind: i64,
    subject: Entity,
    other: Entity | None = None,
    amount: i64 = 0,
    in_combat: bool = False,
    already_applied: i64 = 0,
) -> bool:
    """Whether a replacement stands in for what would happen (C29). If so, it runs next."""
    would = kind << WOULD
    if not already_applied:
        _remember(state, would, subject, other, amount, in_combat)
    if not (state.listening | subject.abilities.listens) & would:
        return False
    event = TriggerEvent(would, subject, other, amount, in_combat)
    event.active = state.active
    listeners = state.listeners(would)
    if not subject.is_live():
        listeners.append(subject)
    for listener in listeners:
        state.work += len(listener.abilities.items) + len(state.running)
        for ability in listener.abilities.items:
            if ability.listens != would or not isinstance(ability, Reaction):
                continue
            if not listener.is_live() and not ability.trigger_filter.about_itself:
                continue
            frame = _reaction_frame(state, ability, listener, event)
            if frame is None or _is_running(state, frame):
                continue
            if already_applied:
                already_applied -= 1
                continue
            event_log.between(state, "replace", listener, subject)
            state.interrupts.append(frame)
            return True
    return False


def _is_running(state: State, replacement: Frame) -> bool:
    """A replacement does not apply to what it does itself."""
    return any(
        frame.program is replacement.program and frame.source.is_same(replacement.source)
        for frame in state.running
        if frame.next
    )


def queue_raised(state: State) -> None:
    """Queue the triggers raised together, in the order of C5."""
    if not state.raised:
        return
    queue = state.queue
    start: i64 = len(queue)
    for frame in state.raised:
        rank = _rank(state, frame)
        index: i64 = len(queue)
        while index > start and _rank(state, queue[index - 1]) > rank:
            index -= 1
        queue.insert(index, frame)
        state.work += len(queue) - index
        if state.work > WORK_LIMIT:
            break
    state.raised.clear()


def _rank(state: State, frame: Frame) -> i64:
    age = frame.source.uid or state.last_uid + 1
    return age if frame.controller == state.active else age + (1 << 40)
