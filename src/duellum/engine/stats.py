"""Work out every card's stats and abilities from what is printed, changed and standing."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine.abilities import Aura
from duellum.engine.card_def import NO_ABILITIES
from duellum.engine.codes import AURAS, BOARD, HAS_HEALTH, HEALTH_AURAS, LATE_AURAS, bounded, larger
from duellum.engine.entity import SILENCED
from duellum.engine.frames import NOTHING_TO_DO, Frame
from duellum.engine.queries.base import referent, seats_of
from duellum.engine.queries.selectors import Every, Referred

if TYPE_CHECKING:
    from duellum.engine.entity import Entity
    from duellum.engine.state import Side, State


@final
class _Boost:
    """What an aura will do to one card."""

    def __init__(self, aura: Aura, source: Entity, piece: Entity, attack: i64, health: i64):
        self.aura = aura
        self.source = source
        self.piece = piece
        self.attack = attack
        self.health = health


def refresh(state: State) -> None:
    state.stale = False
    state.listening = _reset_side(state, state.p1) | _reset_side(state, state.p2)
    if state.listening & AURAS:
        frame = Frame(NOTHING_TO_DO, state.p1.player)
        _apply_layer(state, frame, None)
        if state.listening & LATE_AURAS:
            # These read stats, so all are worked out before any applies (C29).
            boosts: list[_Boost] = []
            _apply_layer(state, frame, boosts)
            for boost in boosts:
                _apply(boost.aura, boost.source, boost.piece, boost.attack, boost.health)
    state.listening = (
        _commit_side(state, state.p1) | _commit_side(state, state.p2) | _awaited(state)
    )
    if state.stale:  # Damage went with a bonus, and an aura reads it. Damage only falls.
        refresh(state)


def note_arrival(state: State, piece: Entity) -> None:
    """With no aura about, a new card changes no other's stats."""
    if state.stale or (state.listening | piece.abilities.listens) & AURAS:
        refresh(state)
    else:
        state.listening |= _commit(state, piece)


def note_departure(state: State, piece: Entity) -> None:
    if state.listening & AURAS or piece.abilities.listens_to_others:
        state.stale = True


def _awaited(state: State) -> i64:
    listening: i64 = 0
    for frame in state.delayed:
        if frame.program.awaits is not None:
            listening |= frame.program.awaits.kind
    return listening


def _reset_side(state: State, side: Side) -> i64:
    listening = _reset(side.player)
    state.work += len(side.player.changes)
    for piece in side.board:
        listening |= _reset(piece)
        state.work += 1 + len(piece.changes) + len(piece.abilities.items)
    return listening


def _reset(entity: Entity) -> i64:
    """Go back to the printed values and the one-off changes."""
    definition = entity.card.definition
    if entity.marks & SILENCED:
        entity.abilities = NO_ABILITIES
    elif entity.abilities is not definition.abilities:
        entity.abilities = definition.abilities
    entity.keywords = entity.abilities.keywords
    if entity.zone == BOARD:
        entity.attack = definition.attack
        entity.max_health = definition.health
        entity.bonus = 0
    for change in entity.changes:
        _add_stats(entity, change.attack, change.health)
        entity.keywords = (entity.keywords | change.gains.keywords) & ~change.loses
        entity.abilities = entity.abilities.plus(change.gains)
    return entity.abilities.listens


def _add_stats(entity: Entity, attack: i64, health: i64) -> None:
    entity.attack += attack
    entity.max_health += health
    if health > 0:
        entity.bonus += health


def _apply_layer(state: State, frame: Frame, boosts: list[_Boost] | None) -> None:
    """Apply the plain auras; or, given a list, put in it what the late ones will do."""
    _apply_side(state, state.p1, frame, boosts)
    _apply_side(state, state.p2, frame, boosts)


def _apply_side(state: State, side: Side, frame: Frame, boosts: list[_Boost] | None) -> None:
    layer = AURAS if boosts is None else LATE_AURAS
    frame.controller = frame.you = side.seat
    if side.player.abilities.listens & layer:
        _apply_source(state, side.player, frame, boosts)
    for piece in side.board:
        if piece.abilities.listens & layer:
            _apply_source(state, piece, frame, boosts)


def _apply_source(state: State, source: Entity, frame: Frame, boosts: list[_Boost] | None) -> None:
    frame.source = source
    for aura in source.abilities.items:
        if not isinstance(aura, Aura) or aura.late != (boosts is not None):
            continue
        if aura.condition is not None and not aura.condition.holds(state, frame):
            continue
        affects = aura.affects
        if isinstance(affects, Every):
            for side in (state.p1, state.p2):
                if (seats_of(state, frame, affects.matcher.who) >> side.seat) & 1:
                    for piece in side.board:
                        if affects.matcher.describes(state, frame, piece):
                            _reach(state, aura, piece, frame, boosts)
        elif isinstance(affects, Referred):
            one = referent(state, frame, affects.ref)
            if one is not None and one.zone == BOARD:
                _reach(state, aura, one, frame, boosts)


def _reach(
    state: State, aura: Aura, piece: Entity, frame: Frame, boosts: list[_Boost] | None
) -> None:
    frame.recipient = piece
    state.work += 1 + len(piece.changes)
    attack = aura.attack.value(state, frame)
    health = aura.health.value(state, frame)
    if boosts is None:
        _apply(aura, frame.source, piece, attack, health)
    else:
        boosts.append(_Boost(aura, frame.source, piece, attack, health))


def _apply(aura: Aura, source: Entity, piece: Entity, attack: i64, health: i64) -> None:
    _add_stats(piece, attack, health)
    gained = aura.gains.keywords
    for change in piece.changes:
        if change.stamp >= source.uid:
            gained &= ~change.loses  # Of a gift and a loss, the later wins.
    piece.keywords = (piece.keywords | gained) & ~aura.loses
    if aura.gains.items:
        piece.abilities = piece.abilities.plus(aura.gains)


def _commit_side(state: State, side: Side) -> i64:
    listening = side.player.abilities.listens
    for piece in side.board:
        listening |= _commit(state, piece)
    return listening


def _commit(state: State, piece: Entity) -> i64:
    piece.deficit = larger(-piece.attack, 0)
    piece.attack = larger(bounded(piece.attack), 0)
    piece.keywords |= piece.card.definition.innate
    if piece.bonus < piece.former_bonus and piece.damage:  # C9
        state.stale = state.listening & HEALTH_AURAS != 0
        piece.damage = larger(piece.damage - (piece.former_bonus - piece.bonus), 0)
    piece.former_bonus = piece.bonus
    if piece.kind & HAS_HEALTH and piece.health() <= 0:
        state.unsettled = True
    if piece.keywords & state.catalog.shorthand_bits:
        for shorthand in state.catalog.shorthands:
            if piece.keywords & shorthand.bit:
                piece.abilities = piece.abilities.plus(shorthand.abilities)
    return piece.abilities.listens_to_others
