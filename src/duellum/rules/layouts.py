"""Boards: one line that closes up, or two rows of fixed slots."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.cards.vocabulary import BACK, FRONT
from duellum.effects.terms import Direction
from duellum.engine.codes import HAS_HEALTH, PLAYER, RELIC, UNIT, UPGRADE, bit
from duellum.engine.parts import THE_PLAYER, Layout

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from duellum.cards.vocabulary import Words
    from duellum.engine.card_def import CardDef
    from duellum.engine.entity import Entity
    from duellum.engine.state import Side

_ROW_NAMES: Final = ("melee", "ranged")


def _count(side: Side, kinds: i64) -> i64:
    count: i64 = 0
    for piece in side.board:
        if piece.kind & kinds:
            count += 1
    return count


def _room_aside(side: Side, definition: CardDef, relic_limit: i64) -> i64:
    """The bit of place 0, if a Relic or an Upgrade fits."""
    return 1 if definition.kind == UPGRADE or _count(side, RELIC) < relic_limit else 0


def _insert_aside(side: Side, entity: Entity) -> None:
    """A board lists the cards with places, then Relics, then Upgrades."""
    if entity.kind == RELIC:
        side.board.insert(_count(side, HAS_HEALTH | RELIC), entity)
    else:
        side.board.append(entity)


def _refusal_aside(words: Words, place: i64) -> str:
    return "it takes no place" if place else f"the {words.board} has no room for a Relic"


@final
class Line(Layout):
    """P24. Cards stand side by side, and any of them can be attacked."""

    def __init__(self, unit_limit: i64, relic_limit: i64) -> None:
        self.unit_limit = unit_limit
        self.relic_limit = relic_limit

    def arrange(self, side: Side) -> None:
        index: i64 = 0
        units: i64 = 0
        left: Entity | None = None
        for piece in side.board:
            piece.index = index
            index += 1
            if piece.kind & HAS_HEALTH:
                units += 1
                piece.place = units
                piece.left = 0 if left is None else left.uid
                piece.right = 0
                if left is not None:
                    left.right = piece.uid
                left = piece
        side.open_places = bit(units + 2) - 2 if units < self.unit_limit else 0

    def places(self, side: Side, definition: CardDef) -> i64:
        if definition.kind & HAS_HEALTH:
            return side.open_places
        return _room_aside(side, definition, self.relic_limit)

    def default_place(self, side: Side, entity: Entity) -> i64:
        if not self.places(side, entity.card.definition):
            return -1
        return _count(side, HAS_HEALTH) + 1 if entity.kind & HAS_HEALTH else 0

    def insert(self, side: Side, entity: Entity, place: i64) -> None:
        if entity.kind & HAS_HEALTH:
            side.board.insert(place - 1, entity)
        else:
            _insert_aside(side, entity)
        self.arrange(side)

    def preview(self, side: Side, entity: Entity, place: i64) -> None:
        entity.place = place
        if place:
            entity.left = side.board[place - 2].uid if place > 1 else 0
            entity.right = side.board[place - 1].uid if place <= _count(side, HAS_HEALTH) else 0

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

    def refusal(self, words: Words, side: Side, definition: CardDef, place: i64) -> str:
        if not definition.kind & HAS_HEALTH:
            return _refusal_aside(words, place)
        if not side.open_places:
            return f"the {words.board} already has {self.unit_limit} {words.unit}s"
        return f"the line has places 1 to {_count(side, HAS_HEALTH) + 1}"


def _are_neighbours(left: Entity, right: Entity) -> bool:
    return (left.uid != 0 and right.left == left.uid) or (
        right.uid != 0 and left.right == right.uid
    )


@final
class Rows(Layout):
    """L11 to L14, and L22 to L25. Places 1 to `slots` are the front row, and the rest the back.

    `rows` gives the row of each of the game's `types` that has one. Others go in either.
    """

    def __init__(
        self, slots: i64, relic_limit: i64, types: Sequence[str], rows: Mapping[str, int]
    ) -> None:
        front, back = bit(slots + 1) - 2, (bit(slots + 1) - 2) << slots
        self.slots = slots
        self.relic_limit = relic_limit
        self.front = front
        self.back = back
        row_of_type = [rows.get(name, -1) for name in types]
        self._places_of_type: list[int] = [
            front if row == FRONT else back if row == BACK else front | back for row in row_of_type
        ]
        self._front_type: i64 = row_of_type.index(FRONT) if FRONT in row_of_type else -1
        self._back_type: i64 = row_of_type.index(BACK) if BACK in row_of_type else -1

    def arrange(self, side: Side) -> None:
        index: i64 = 0
        open_places = self.front | self.back
        for piece in side.board:
            piece.index = index
            index += 1
            open_places &= ~bit(piece.place)
        side.open_places = open_places

    def places(self, side: Side, definition: CardDef) -> i64:
        if not definition.kind & HAS_HEALTH:
            return _room_aside(side, definition, self.relic_limit)
        allowed: i64 = self._places_of_type[definition.row]
        return side.open_places & allowed

    def default_place(self, side: Side, entity: Entity) -> i64:
        if entity.place:
            places = self.moves_for(side, entity)
        else:
            places = self.places(side, entity.card.definition)
        place: i64 = 0
        while places >> place and not (places >> place) & 1:
            place += 1
        return place if places else -1

    def moves_for(self, side: Side, piece: Entity) -> i64:
        if not piece.place:
            return 0
        return side.open_places & (self.back if piece.place > self.slots else self.front)

    def insert(self, side: Side, entity: Entity, place: i64) -> None:
        entity.place = place
        if place:
            index: i64 = len(side.board)
            while index > 0 and not 0 < side.board[index - 1].place < place:
                index -= 1
            side.board.insert(index, entity)
        else:
            _insert_aside(side, entity)
        self.arrange(side)

    def row_of(self, entity: Entity) -> i64:
        own = entity.card.definition.row
        if not entity.place or (entity.kind == UNIT and self._is_tied(own, entity.place)):
            return own
        return self._back_type if entity.place > self.slots else self._front_type

    def _is_tied(self, card_type: i64, place: i64) -> bool:
        allowed: i64 = self._places_of_type[card_type]
        return allowed == (self.back if place > self.slots else self.front)

    def reach(self, enemy: Side, attacker: Entity) -> i64:
        if attacker.place > self.slots:
            return self.front | self.back | THE_PLAYER
        uncovered = (enemy.open_places & self.front) << self.slots
        places = self.front | uncovered
        return places | THE_PLAYER if uncovered & enemy.open_places else places

    def in_front_of(self, places: i64) -> i64:
        return places >> self.slots

    def why_out_of_reach(self, enemy: Side, target: Entity) -> str:
        if target.kind == PLAYER:
            return "no enemy column is empty in both rows"
        cover = next(piece for piece in enemy.board if piece.place == target.place - self.slots)
        return f"{cover.card.definition.name} stands in front of it"

    def _depth(self, entity: Entity) -> i64:
        return BACK if entity.place > self.slots else FRONT

    def relates(self, entity: Entity, direction: Direction, origin: Entity) -> bool:
        if not entity.place or not origin.place:
            return False
        behind = self._depth(entity) - self._depth(origin)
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

    def refusal(self, words: Words, side: Side, definition: CardDef, place: i64) -> str:
        if not definition.kind & HAS_HEALTH:
            return _refusal_aside(words, place)
        allowed: i64 = self._places_of_type[definition.row]
        if allowed != self.front | self.back:
            row = _ROW_NAMES[FRONT if allowed == self.front else BACK]
            if not side.open_places & allowed:
                return f"the {row} row is full"
            if not bit(place) & allowed:
                return f"a {definition.printed.type} {words.unit} goes in the {row} row"
        elif not side.open_places:
            return "both rows are full"
        taken = [piece.card.definition.name for piece in side.board if piece.place == place != 0]
        return f"{taken[0]} is in {self.place_name(place)}" if taken else "there is no such slot"
