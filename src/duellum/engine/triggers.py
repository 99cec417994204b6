"""Tell cards what has happened, or what would, and queue what they do about it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from duellum.engine import tell
from duellum.engine.codes import DEALS_DAMAGE, DESTROYS, IS_DESTROYED, IS_PLAYED, NOBODY, WOULD
from duellum.engine.powers import Reaction
from duellum.engine.queries.watch import Happening
from duellum.engine.work import Frame

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.state import Side, State

TRIGGER_LIMIT: Final = 1000
_DEEDS: Final = DEALS_DAMAGE | DESTROYS


def announce(
    state: State,
    moment: i64,
    subject: Entity,
    other: Entity | None = None,
    amount: i64 = 0,
    in_combat: bool = False,
) -> None:
    _remember(state, moment, subject, other, amount, in_combat)
    if (state.listening | subject.powers.listens) & moment:
        happening = Happening(moment, subject, other, amount, in_combat)
        happening.active = state.active
        _announce(state, happening)


def _announce(state: State, happening: Happening) -> None:
    subject = happening.subject
    _raise_side(state, state.p1, happening)
    _raise_side(state, state.p2, happening)
    # A card that has left the board sees its own fate, but not what it goes on to do (C6).
    if not subject.is_live() and not (subject.uid and happening.moment & _DEEDS):
        _raise_own(state, subject, happening, happening.moment != IS_DESTROYED)
    if state.delayed:
        _raise_delayed(state, happening)


def _raise_side(state: State, side: Side, happening: Happening) -> None:
    if side.player.powers.listens & happening.moment:
        _raise_own(state, side.player, happening, False)
    for piece in side.board:
        powers = piece.powers
        listens = powers.listens if piece is happening.subject else powers.overhears
        if listens & happening.moment and _is_watching(state, piece, happening):
            _raise_own(state, piece, happening, False)


def _is_watching(state: State, listener: Entity, happening: Happening) -> bool:
    if happening.moment == IS_PLAYED and listener is happening.subject:
        return False  # It was still in the hand.
    # An Upgrade that is leaving with its Unit sees only that Unit go (C6).
    host = listener.host
    return not host or host == happening.subject.uid or state.piece(host) is not None


def _raise_own(state: State, listener: Entity, happening: Happening, only_own_fate: bool) -> None:
    for power in listener.powers.items:
        if power.listens != happening.moment or not isinstance(power, Reaction):
            continue
        if only_own_fate and not power.watch.about_itself:
            continue
        frame = _reaction_frame(state, power, listener, happening)
        if frame is not None:
            state.raised.append(frame)


def _raise_delayed(state: State, happening: Happening) -> None:
    waiting: list[Frame] = []
    for frame in state.delayed:
        watch = frame.program.awaits
        fires = watch is not None and watch.fires(state, frame, happening)
        (state.raised if fires else waiting).append(frame)
    state.delayed = waiting


def _reaction_frame(
    state: State, reaction: Reaction, listener: Entity, happening: Happening
) -> Frame | None:
    if reaction.watch.bars(listener, happening.subject):
        return None
    frame = Frame(reaction.program, listener)
    if not reaction.watch.fires(state, frame, happening):
        return None
    if reaction.nth and reaction.watch.tally(state, frame, state.this_turn) != reaction.nth:
        return None
    return frame


def _remember(
    state: State, moment: i64, subject: Entity, other: Entity | None, amount: i64, in_combat: bool
) -> None:
    if not state.catalog.remembers & moment:
        return
    if other is not None:
        other = _as_it_is(other) if state.catalog.remembers_others & moment else None
    kept = Happening(moment, _as_it_is(subject), other, amount, in_combat)
    kept.active = state.active
    kept.previous = state.this_turn
    state.this_turn = kept


def _as_it_is(entity: Entity) -> Entity:
    return entity.copy() if entity.is_live() else entity


def is_replaced(
    state: State,
    moment: i64,
    subject: Entity,
    other: Entity | None = None,
    amount: i64 = 0,
    in_combat: bool = False,
    already_applied: i64 = 0,
) -> bool:
    """Whether a replacement stands in for what would happen (C29). If so, it runs next."""
    would = moment << WOULD
    if not already_applied:
        _remember(state, would, subject, other, amount, in_combat)
    if not (state.listening | subject.powers.listens) & would:
        return False
    happening = Happening(would, subject, other, amount, in_combat)
    happening.active = state.active
    listeners = state.listeners(would)
    if not subject.is_live():
        listeners.append(subject)
    for listener in listeners:
        for power in listener.powers.items:
            if power.listens != would or not isinstance(power, Reaction):
                continue
            if not listener.is_live() and not power.watch.about_itself:
                continue
            frame = _reaction_frame(state, power, listener, happening)
            if frame is None or _is_running(state, frame):
                continue
            if already_applied:
                already_applied -= 1
                continue
            tell.between(state, "replace", listener, subject)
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
    state.raised.clear()


def _rank(state: State, frame: Frame) -> i64:
    age = frame.source.uid or state.last_uid + 1
    return age if frame.controller == state.active else age + (1 << 40)


def count_trigger(state: State) -> None:
    state.triggers_run += 1
    if state.triggers_run > TRIGGER_LIMIT:
        state.finish(NOBODY, "endless loop")
