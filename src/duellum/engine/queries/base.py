"""The kinds of question, and what the words "you" and "it" refer to."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from duellum.effects.terms import Comparison, Ref, Stat, Who
from duellum.engine.codes import PLAYER, larger
from duellum.engine.entity import NO_ENTITIES, Entity

if TYPE_CHECKING:
    from duellum.engine.frames import Frame
    from duellum.engine.state import State

BOTH_SEATS: Final = 3


class Amount:
    @abstractmethod
    def value(self, state: State, frame: Frame) -> i64: ...


class Condition:
    @abstractmethod
    def holds(self, state: State, frame: Frame) -> bool: ...


class Test:
    @abstractmethod
    def passes(self, state: State, frame: Frame, entity: Entity) -> bool: ...


class Selector:
    def __init__(self, introduces: bool) -> None:
        self.introduces = introduces  # Later sentences call what it selects "it".

    @abstractmethod
    def select(self, state: State, frame: Frame) -> list[Entity]: ...

    @abstractmethod
    def has_enough(self, state: State, frame: Frame) -> bool:
        """Whether it could select all that it asks for. It draws on no chance."""


def seats_of(state: State, frame: Frame, who: Who) -> i64:
    """A bit for each seat that is meant."""
    if who is Who.EACH:
        return BOTH_SEATS
    if who is Who.YOU:
        return 1 + frame.you
    if who is Who.ENEMY:
        return 2 - frame.you
    if who is Who.CURRENT:
        return 1 + state.active
    if who is Who.SUBJECT:
        return 0 if frame.subject is None else 1 + frame.subject.seat
    return 1 + frame.earlier[0].seat if frame.earlier else 0


def referents(state: State, frame: Frame, ref: Ref) -> list[Entity]:
    if ref is Ref.EARLIER:
        return frame.earlier
    if ref is Ref.DRAWN:
        return frame.drawn
    entity = referent(state, frame, ref)
    return NO_ENTITIES if entity is None else [entity]


def referent(state: State, frame: Frame, ref: Ref) -> Entity | None:
    if ref is Ref.THIS:
        return frame.source if frame.source.kind != PLAYER else _paragon(state, frame.source.seat)
    if ref is Ref.HOST:
        # The subject may be a host that has just left the board.
        host = frame.source.host
        subject = frame.subject
        return subject if host and subject and subject.uid == host else state.piece(host)
    if ref is Ref.SUBJECT:
        return frame.subject
    if ref is Ref.OTHER:
        return frame.other
    if ref is Ref.RECIPIENT:
        return frame.recipient
    entities = frame.earlier if ref is Ref.EARLIER else frame.drawn
    return entities[0] if entities else None


def _paragon(state: State, owner: i64) -> Entity | None:
    card = state.side(owner).paragon
    for piece in state.pieces():
        if piece.card is card:
            return piece
    return None


def stat_of(state: State, entity: Entity, stat: Stat) -> i64:
    if stat is Stat.ATTACK:
        return larger(entity.attack, 0)
    if stat is Stat.HEALTH:
        return larger(entity.health(), 0)
    if stat is Stat.COST:
        return entity.card.definition.cost
    if stat is Stat.COUNTERS:
        return entity.counters
    if stat is Stat.DAMAGE:
        return larger(entity.damage, 0)
    return state.side(entity.seat).energy


def compare(left: i64, comparison: Comparison, right: i64) -> bool:
    if comparison is Comparison.AT_LEAST:
        return left >= right
    if comparison is Comparison.AT_MOST:
        return left <= right
    if comparison is Comparison.EXACTLY:
        return left == right
    return left < right if comparison is Comparison.LESS else left > right
