"""Boards: one line that closes up, or two rows of fixed slots."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects.terms import Direction
from duellum.engine.codes import RELIC, UNIT, UPGRADE
from duellum.engine.parts import Layout

if TYPE_CHECKING:
    from duellum.engine.card_def import CardDef
    from duellum.engine.entity import Entity
    from duellum.engine.state import Side

FRONT: Final = 0
BACK: Final = 1
_ROW_NAMES: Final = ("melee", "ranged")


def bit(place: i64) -> i64:
    one: i64 = 1
    return one << place


def _count(side: Side, kinds: i64) -> i64:
    count: i64 = 0
    for piece in side.board:
        if piece.kind & kinds:
            count += 1
    return count


@final
class Line(Layout):
    """P24. The board lists Units from left to right, then Relics, then Upgrades."""

    def __init__(self, unit_limit: i64, relic_limit: i64) -> None:
        super().__init__(False)
        self.unit_limit = unit_limit
        self.relic_limit = relic_limit

    def arrange(self, side: Side) -> None:
        index: i64 = 0
        units: i64 = 0
        left: Entity | None = None
        for piece in side.board:
            piece.index = index
            index += 1
            if piece.kind == UNIT:
                units += 1
                piece.place = units
                piece.left = 0 if left is None else left.uid
                piece.right = 0
                if left is not None:
                    left.right = piece.uid
                left = piece
        side.open_places = bit(units + 2) - 2 if units < self.unit_limit else 0

    def places(self, side: Side, definition: CardDef) -> i64:
        if definition.kind == UNIT:
            return side.open_places
        return 1 if definition.kind == UPGRADE or _count(side, RELIC) < self.relic_limit else 0

    def default_place(self, side: Side, entity: Entity) -> i64:
        if not self.places(side, entity.card.definition):
            return -1
        return _count(side, UNIT) + 1 if entity.kind == UNIT else 0

    def insert(self, side: Side, entity: Entity, place: i64) -> None:
        if entity.kind == UNIT:
            side.board.insert(place - 1, entity)
        elif entity.kind == RELIC:
            side.board.insert(_count(side, UNIT | RELIC), entity)
        else:
            side.board.append(entity)
        self.arrange(side)

    def preview(self, side: Side, entity: Entity, place: i64) -> None:
        entity.place = place
        if place:
            entity.left = side.board[place - 2].uid if place > 1 else 0
            entity.right = side.board[place - 1].uid if place <= _count(side, UNIT) else 0

    def relates(self, entity: Entity, direction: Direction, origin: Entity) -> bool:
        # Either may have left the line, and then only it remembers who stood beside it.
        to_left = _are_neighbours(entity, origin)
        to_right = _are_neighbours(origin, entity)
        if direction is Direction.ADJACENT:
            return to_left or to_right
        return to_left if direction is Direction.LEFT else direction is Direction.RIGHT and to_right

    def place_name(self, place: i64) -> str:
        return str(place)

    def place_names(self) -> list[str]:
        return [str(place + 1) for place in range(self.unit_limit + 1)]

    def refusal(self, side: Side, definition: CardDef, place: i64) -> str:
        if definition.kind != UNIT:
            return "it takes no place in the line" if place else "the Field has no room for a Relic"
        if not side.open_places:
            return f"the Field already has {self.unit_limit} Units"
        return f"the line has places 1 to {_count(side, UNIT) + 1}"


def _are_neighbours(left: Entity, right: Entity) -> bool:
    return (left.uid != 0 and right.left == left.uid) or (
        right.uid != 0 and left.right == right.uid
    )


@final
class Rows(Layout):
    """L11 to L14. Places 1 to `slots` are the front row, and the rest the back."""

    def __init__(self, slots: i64) -> None:
        super().__init__(True)
        self.slots = slots
        self.front = bit(slots + 1) - 2
        self.back = (bit(slots + 1) - 2) << slots

    def arrange(self, side: Side) -> None:
        index: i64 = 0
        open_places = self.front | self.back
        for piece in side.board:
            piece.index = index
            index += 1
            open_places &= ~bit(piece.place)
        side.open_places = open_places

    def places(self, side: Side, definition: CardDef) -> i64:
        if definition.kind != UNIT:
            return side.open_places
        return side.open_places & self._row(definition.row)

    def default_place(self, side: Side, entity: Entity) -> i64:
        if entity.place:
            places = self.moves_for(side, entity)
        else:
            places = self.places(side, entity.card.definition)
        place: i64 = 1
        while places >> place and not (places >> place) & 1:
            place += 1
        return place if places else -1

    def moves_for(self, side: Side, piece: Entity) -> i64:
        return side.open_places & self._row(self.row_of(piece))

    def insert(self, side: Side, entity: Entity, place: i64) -> None:
        entity.place = place
        index: i64 = len(side.board)
        while index > 0 and side.board[index - 1].place > place:
            index -= 1
        side.board.insert(index, entity)
        self.arrange(side)

    def row_of(self, entity: Entity) -> i64:
        if not entity.place:
            return entity.card.definition.row
        return BACK if entity.place > self.slots else FRONT

    def relates(self, entity: Entity, direction: Direction, origin: Entity) -> bool:
        behind = self.row_of(entity) - self.row_of(origin)
        across = entity.place - origin.place - behind * self.slots
        if entity.seat != origin.seat:
            crosses = direction is Direction.OPPOSITE or direction is Direction.SAME_COLUMN
            return crosses and across == 0
        if direction is Direction.ADJACENT:
            return across * across + behind * behind == 1
        if direction is Direction.LEFT or direction is Direction.RIGHT:
            return behind == 0 and across == (-1 if direction is Direction.LEFT else 1)
        if direction is Direction.BEHIND or direction is Direction.IN_FRONT:
            return across == 0 and behind == (1 if direction is Direction.BEHIND else -1)
        if direction is Direction.SAME_ROW:
            return behind == 0
        return direction is Direction.SAME_COLUMN and across == 0

    def place_name(self, place: i64) -> str:
        return f"m{place}" if place <= self.slots else f"r{place - self.slots}"

    def place_names(self) -> list[str]:
        return [self.place_name(place + 1) for place in range(2 * self.slots)]

    def refusal(self, side: Side, definition: CardDef, place: i64) -> str:
        if definition.kind == UNIT:
            row = _ROW_NAMES[definition.row]
            if not self.places(side, definition):
                return f"the {row} row is full"
            if not bit(place) & self._row(definition.row):
                return f"a {row} creature goes in the {row} row"
        elif not side.open_places:
            return "both rows are full"
        taken = [piece.card.definition.name for piece in side.board if piece.place == place]
        return f"{taken[0]} is in {self.place_name(place)}" if taken else "there is no such slot"

    def _row(self, row: i64) -> i64:
        return self.front if row == FRONT else self.back
