"""Pending work as plain data, so that a game can be copied in the middle of a move."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from duellum.engine.codes import RESOLVING
from duellum.engine.entity import NO_ENTITIES, Card, Entity

if TYPE_CHECKING:
    from duellum.effects.tree import Body
    from duellum.engine.move import Move
    from duellum.engine.queries.triggers import TriggerFilter
    from duellum.engine.state import State
    from duellum.engine.steps.choices import Choose


class Step:
    """One instruction of a program. Steps hold no game's data: that is in the frame."""

    @abstractmethod
    def run(self, state: State, frame: Frame) -> None: ...

    def can_pay(self, state: State, frame: Frame) -> bool:
        """Whether it could be done in full, as a cost must be."""
        return True


class Question(Step):
    """A step that may stop the game with `State.ask`, until a player answers."""

    def __init__(self, kind: str, about: tuple[Body, ...] = ()) -> None:
        self.kind = kind
        self.about = about  # The text that the answer decides, or that of each option.

    @abstractmethod
    def answers(self, state: State, frame: Frame) -> list[Move]: ...

    @abstractmethod
    def answer(self, state: State, frame: Frame, move: Move) -> None: ...

    def default(self, state: State, frame: Frame) -> Move:
        """The answer when the clock runs out (C26)."""
        return self.answers(state, frame)[0]


@final
class Program:
    def __init__(self, key: str, steps: list[Step]) -> None:
        self.key = key  # How a stored position refers to it.
        self.steps = steps
        self.points: dict[str, int] = {}  # Names for where a frame can wait, which are stored.
        self.first_target: Choose | None = None  # Picked as part of the move (C12).
        self.price: Step | None = None  # The move is legal only if this can be paid.
        self.awaits: TriggerFilter | None = None  # What a delayed program waits for.


NOTHING_TO_DO: Final = Program("", [])


@final
@mypyc_attr(free_list_len=1)
class Frame:
    """A program under way, and what its words refer to. Its lists are never changed in place."""

    def __init__(self, program: Program, source: Entity) -> None:
        self.program = program
        self.next: i64 = 0
        self.source = source
        self.controller = source.seat
        self.you = source.seat
        self.subject: Entity | None = None
        self.other: Entity | None = None
        self.first_target: Entity | None = None
        self.recipient: Entity | None = None
        self.earlier = NO_ENTITIES
        self.drawn = NO_ENTITIES
        self.picks = NO_ENTITIES
        self.former_picks = NO_ENTITIES
        self.immune = NO_ENTITIES
        self.amount: i64 = 0  # The trigger's.
        self.done: i64 = 0  # How much the latest action did.
        self.wanted: i64 = 0  # Picks still to make.
        self.repeats: i64 = 0
        self.assault = False
        self.owed: i64 = 0  # While a move is only considered: the Energy that it will take first.

    def mapped(self, entity_map: EntityMap) -> Frame:
        """A copy for another state."""
        other = Frame(self.program, entity_map.source(self.source))
        other.next = self.next
        other.controller = self.controller
        other.you = self.you
        other.subject = entity_map.optional(self.subject)
        other.other = entity_map.optional(self.other)
        other.first_target = entity_map.optional(self.first_target)
        other.earlier = entity_map.each(self.earlier)
        other.drawn = entity_map.each(self.drawn)
        other.picks = entity_map.picks(self.picks, self.you)
        other.former_picks = entity_map.picks(self.former_picks, self.you)
        other.immune = entity_map.each(self.immune)
        other.amount = self.amount
        other.done = self.done
        other.wanted = self.wanted
        other.repeats = self.repeats
        other.assault = self.assault
        return other

    def follow(self, before: Entity, after: Entity) -> None:
        """Keep "it" on a card that this program has just moved."""
        if self.source is before:
            self.source = after
        if self.subject is before:
            self.subject = after
        if self.other is before:
            self.other = after
        if self.earlier:
            self.earlier = [after if entity is before else entity for entity in self.earlier]
        if self.drawn:
            self.drawn = [after if entity is before else entity for entity in self.drawn]

    def finish(self) -> None:
        self.next = len(self.program.steps)


def preview_frame(card: Card, seat: i64) -> Frame:
    """The frame that a card's text would have, were it played."""
    return Frame(card.definition.on_play, Entity(card, RESOLVING, seat))


class EntityMap:
    """Finds what stands for an entity in a copy of its state."""

    def __init__(self, copy: State) -> None:
        self.copy = copy

    def source(self, entity: Entity) -> Entity:
        return self.copy.at(entity.spot()) if entity.is_live() else entity

    def one(self, entity: Entity) -> Entity:
        return self.source(entity)

    def picks(self, entities: list[Entity], chooser: i64) -> list[Entity]:
        return self.each(entities)

    def optional(self, entity: Entity | None) -> Entity | None:
        return None if entity is None else self.one(entity)

    def each(self, entities: list[Entity]) -> list[Entity]:
        return [self.one(entity) for entity in entities] if entities else entities

    def frames(self, frames: list[Frame]) -> list[Frame]:
        return [frame.mapped(self) for frame in frames]
