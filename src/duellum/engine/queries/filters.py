"""Which cards fit a description."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.cards.card import name_key
from duellum.effects.terms import Comparison, Direction, Ref, Stat, Trait, Who
from duellum.engine.codes import BOARD, DECK, EFFECT, IS_DESTROYED, PLAYER, RESOLVING
from duellum.engine.entity import Card, Entity
from duellum.engine.queries.base import (
    Amount,
    Test,
    compare,
    referent,
    referents,
    seats_of,
    stat_of,
)

if TYPE_CHECKING:
    from duellum.engine.frames import Frame
    from duellum.engine.state import Side, State


@final
class Matcher(Test):
    def __init__(self, kinds: i64, who: Who, zone: i64, tests: list[Test]) -> None:
        self.kinds = kinds
        self.who = who
        self.zone = zone
        # A chain, since taking a Test from a list costs a check of its class.
        test: Test | None = None
        for earlier in reversed(tests):
            test = earlier if test is None else Both(earlier, test)
        self.test = test

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        on_side = (seats_of(state, frame, self.who) >> entity.seat) & 1
        return on_side != 0 and self.describes(state, frame, entity)

    def rules_out(self, asker: Entity, entity: Entity) -> bool:
        """Whether it plainly does not fit. This needs no frame, so saves making one."""
        if not entity.kind & self.kinds:
            return True
        return self.who is (Who.ENEMY if entity.seat == asker.seat else Who.YOU)

    def describes(self, state: State, frame: Frame, entity: Entity) -> bool:
        """Whether it fits, whichever side it is on."""
        if not entity.kind & self.kinds:
            return False
        return self.test is None or self.test.passes(state, frame, entity)

    def count(self, state: State, frame: Frame) -> i64:
        seats = seats_of(state, frame, self.who)
        count = self._count_side(state, frame, state.p1) if seats & 1 else 0
        return count + self._count_side(state, frame, state.p2) if seats & 2 else count

    def _size(self, side: Side) -> i64:
        return len(side.board) if self.zone == BOARD else len(side.pile(self.zone))

    def _count_side(self, state: State, frame: Frame, side: Side) -> i64:
        count: i64 = 0
        state.work += self._size(side)
        if self.zone == BOARD and not self.kinds & PLAYER:
            for piece in side.board:
                if self.describes(state, frame, piece):
                    count += 1
        elif self.zone != BOARD and self.test is None:
            for card in side.pile(self.zone):
                if card.definition.kind & self.kinds and not _is_being_played(card, frame):
                    count += 1
        else:
            found: list[Entity] = []
            self._collect_side(state, frame, side, False, found)
            count = len(found)
        return count

    def collect(self, state: State, frame: Frame, visible_only: bool = False) -> list[Entity]:
        """All that fit, the enemy's first."""
        found: list[Entity] = []
        seats = seats_of(state, frame, self.who)
        enemy = 1 - frame.you
        if (seats >> enemy) & 1:
            self._collect_side(state, frame, state.side(enemy), visible_only, found)
        if (seats >> frame.you) & 1:
            self._collect_side(state, frame, state.side(frame.you), visible_only, found)
        return found

    def _collect_side(
        self, state: State, frame: Frame, side: Side, visible_only: bool, found: list[Entity]
    ) -> None:
        state.work += self._size(side)
        if self.zone == BOARD:
            for piece in side.board:
                if self.describes(state, frame, piece):
                    found.append(piece)
            if self.kinds & PLAYER and self.describes(state, frame, side.player):
                found.append(side.player)
            return
        index: i64 = 0
        for card in side.listing(self.zone, frame.you) if visible_only else side.pile(self.zone):
            if card.definition.kind & self.kinds and not _is_being_played(card, frame):
                handle = Entity(card, self.zone, side.seat)
                handle.index = index
                if self.describes(state, frame, handle):
                    found.append(handle)
            index += 1


def _is_being_played(card: Card, frame: Frame) -> bool:
    """While legal moves are listed, the card that would be played is still in the hand."""
    return card is frame.source.card and frame.source.zone == RESOLVING


@final
class Both(Test):
    def __init__(self, first: Test, second: Test) -> None:
        self.first = first
        self.second = second

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return self.first.passes(state, frame, entity) and self.second.passes(state, frame, entity)


@final
class IsPlayer(Test):
    def __init__(self, who: Who) -> None:
        self.who = who

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return entity.kind == PLAYER and (seats_of(state, frame, self.who) >> entity.seat) & 1 != 0


@final
class HasKeyword(Test):
    def __init__(self, bit: i64) -> None:
        self.bit = bit

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return entity.keywords & self.bit != 0


@final
class HasOwnKeyword(Test):
    def __init__(self, name: str) -> None:
        self.name = name

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return any(self.name in item.own_keywords for item in entity.abilities.items)


@final
class HasTimedAbility(Test):
    def __init__(self, on_death: bool) -> None:
        self.on_death = on_death

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        if not self.on_death:
            return entity.kind != EFFECT and len(entity.card.definition.on_play.steps) > 1
        items = entity.abilities.items
        return any(item.listens == IS_DESTROYED and not item.listens_to_others for item in items)


@final
class HasSubtype(Test):
    def __init__(self, subtype: str) -> None:
        self.subtype = name_key(subtype)

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        definition = entity.card.definition
        return self.subtype in definition.subtypes or (
            entity.card.token and self.subtype == definition.name_key
        )


@final
class HasLabel(Test):
    """Its name, faction or rarity is this."""

    def __init__(self, column: str, label: str) -> None:
        self.column = column
        self.label = name_key(label)

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return entity.kind != PLAYER and entity.card.definition.labels[self.column] == self.label


@final
class HasTrait(Test):
    def __init__(self, trait: Trait) -> None:
        self.trait = trait

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        trait = self.trait
        if trait is Trait.DAMAGED:
            return entity.damage > 0
        if trait is Trait.UPGRADED:
            return entity.uid != 0 and (
                _has_upgrade(state.p1, entity) or _has_upgrade(state.p2, entity)
            )
        if trait is Trait.TOKEN:
            return entity.card.token
        if trait is Trait.PARAGON:
            return entity.card.definition.is_paragon
        if trait is Trait.REVEALED:
            return entity.card.revealed
        if trait is Trait.VIEWED:
            return entity.zone == DECK and state.side(entity.holder).is_viewed(entity.card)
        return entity.is_live()


def _has_upgrade(side: Side, unit: Entity) -> bool:
    return any(piece.host == unit.uid for piece in side.board)


@final
class HasStat(Test):
    def __init__(self, stat: Stat, comparison: Comparison, amount: Amount) -> None:
        self.stat = stat
        self.comparison = comparison
        self.amount = amount

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        wanted = self.amount.value(state, frame)
        return compare(stat_of(state, entity, self.stat), self.comparison, wanted)


@final
class InRow(Test):
    def __init__(self, row: i64) -> None:
        self.row = row

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return entity.kind != PLAYER and state.rules.layout.row_of(entity) == self.row


@final
class Near(Test):
    def __init__(self, direction: Direction, of: Ref) -> None:
        self.direction = direction
        self.of = of

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        origin = referent(state, frame, self.of)
        if origin is not None and origin.host:
            origin = state.piece(origin.host)  # An Upgrade stands where its Unit does.
        if origin is None or not origin.place or not entity.place:
            return False
        return state.rules.layout.relates(entity, self.direction, origin)


@final
class AttachedTo(Test):
    def __init__(self, host: Ref) -> None:
        self.host = host

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        host = referent(state, frame, self.host)
        return host is not None and entity.host != 0 and entity.host == host.uid


@final
class SameAs(Test):
    def __init__(self, ref: Ref) -> None:
        self.ref = ref

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        ref = self.ref
        if ref is Ref.HOST:
            return entity.uid != 0 and entity.uid == frame.source.host
        if ref is Ref.THIS:
            source = frame.source
            if source.kind == PLAYER:
                return entity.card is state.side(source.seat).paragon
            return entity.is_same(source)
        return any(entity.is_same(other) for other in referents(state, frame, ref))


@final
class SameNameAs(Test):
    def __init__(self, ref: Ref) -> None:
        self.ref = ref

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        name = entity.card.definition.name_key
        others = referents(state, frame, self.ref)
        return any(other.card.definition.name_key == name for other in others)


@final
class OwnedBy(Test):
    def __init__(self, who: Who) -> None:
        self.who = who

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return (seats_of(state, frame, self.who) >> entity.card.owner) & 1 != 0


@final
class Fails(Test):
    def __init__(self, test: Test) -> None:
        self.test = test

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return not self.test.passes(state, frame, entity)


@final
class Either(Test):
    def __init__(self, tests: list[Test]) -> None:
        self.tests = tests

    def passes(self, state: State, frame: Frame, entity: Entity) -> bool:
        return any(test.passes(state, frame, entity) for test in self.tests)
