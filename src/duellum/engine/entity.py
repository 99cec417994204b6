"""Cards in piles, and everything that a rule or an effect can refer to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from duellum.engine.codes import BOARD, SEAT
from duellum.engine.move import spot

if TYPE_CHECKING:
    from duellum.engine.card_def import Abilities, CardDef

# Entity.marks
ARRIVED: Final = 1  # This turn.
ATTACKED: Final = 2  # This turn.
SILENCED: Final = 4
DOOMED: Final = 8  # It is destroyed at the next check, whatever its health.
FELL_IN_COMBAT: Final = 16
ATTACKED_TWICE: Final = 32  # This turn.
ATTACK_MARKS: Final = ATTACKED | ATTACKED_TWICE

FOREVER: Final = 1 << 30  # FOREVER + a uid is until that card leaves the board.


@final
class Card:
    """One physical card. It never changes, so games share it; a pile holds each object once."""

    def __init__(
        self, definition: CardDef, owner: i64, token: bool, revealed: bool, surcharge: i64
    ) -> None:
        self.definition: Final = definition
        self.owner: Final = owner
        self.token: Final = token
        self.revealed: Final = revealed  # In a hand or a Bank, and known to both players.
        self.surcharge: Final = surcharge

    def altered(self, revealed: bool, surcharge: i64) -> Card:
        if revealed == self.revealed and surcharge == self.surcharge:
            return self
        return Card(self.definition, self.owner, self.token, revealed, surcharge)

    def redefined(self, definition: CardDef) -> Card:
        return Card(definition, self.owner, self.token, self.revealed, self.surcharge)

    def looks_like(self, other: Card) -> bool:
        mine, theirs = self.definition, other.definition
        return (
            (mine is theirs or (mine.is_recast and mine.is_recast_like(theirs)))
            and self.owner == other.owner
            and self.token == other.token
            and self.revealed == other.revealed
            and self.surcharge == other.surcharge
        )


@final
class Change:
    """A one-off change to an entity. It ends with the turn numbered `until`."""

    def __init__(
        self, attack: i64, health: i64, gains: Abilities, loses: i64, until: i64, stamp: i64
    ) -> None:
        self.attack: Final = attack
        self.health: Final = health
        self.gains: Final = gains
        self.loses: Final = loses
        self.until: Final = until
        self.stamp: Final = stamp  # The newest uid when it was made.


NO_CHANGES: Final[list[Change]] = []


@final
@mypyc_attr(free_list_len=1)
class Entity:
    """A card on the board, a player, or a handle on a card somewhere else.

    Only those on the board and the players ever change. One that leaves the board keeps its last
    values for good, in the zone NOWHERE, so copies of a game may share it.
    """

    def __init__(self, card: Card, zone: i64, seat: i64) -> None:
        definition = card.definition
        self.card = card
        self.abilities = definition.abilities
        self.changes = NO_CHANGES  # Replaced, never changed in place.
        self.kind = definition.kind
        self.zone = zone
        self.seat = seat  # Its controller.
        self.holder = seat  # Whose zone it is in.
        self.uid: i64 = 0  # Counts up as cards reach the board, so it is public, and tells age.
        self.index: i64 = 0  # In its zone's listing.
        self.place: i64 = 0  # From 1, as the layout numbers them.
        self.left: i64 = 0  # The uids of its neighbours in a line.
        self.right: i64 = 0
        self.host: i64 = 0  # The uid of an Upgrade's Unit.
        self.attack = definition.attack
        self.deficit: i64 = 0  # How far below 0 its attack would be (C8).
        self.max_health = definition.health
        self.damage: i64 = 0  # Below 0 for a player who has gained health.
        self.keywords = definition.abilities.keywords | definition.innate
        self.bonus: i64 = 0  # The part of max_health that C9 treats as bonuses.
        self.former_bonus: i64 = 0
        self.counters: i64 = 0
        self.marks: i64 = 0
        self.used: i64 = 0  # A bit for each activated ability used this turn.
        self.recent_damage: i64 = 0  # Damage taken since the last check.
        self.killer: i64 = 0
        self.death_replacements: i64 = (
            0  # How many replacements have stood in for its present death.
        )

    def copy(self) -> Entity:
        other = Entity(self.card, self.zone, self.seat)
        other.abilities = self.abilities
        other.changes = self.changes
        other.holder = self.holder
        other.uid = self.uid
        other.index = self.index
        other.place = self.place
        other.left = self.left
        other.right = self.right
        other.host = self.host
        other.attack = self.attack
        other.deficit = self.deficit
        other.max_health = self.max_health
        other.damage = self.damage
        other.keywords = self.keywords
        other.bonus = self.bonus
        other.former_bonus = self.former_bonus
        other.counters = self.counters
        other.marks = self.marks
        other.used = self.used
        other.recent_damage = self.recent_damage
        other.killer = self.killer
        other.death_replacements = self.death_replacements
        return other

    def health(self) -> i64:
        return self.max_health - self.damage

    def is_live(self) -> bool:
        return self.zone == BOARD or self.zone == SEAT

    def is_same(self, other: Entity) -> bool:
        if self.uid and other.uid:
            return self.uid == other.uid
        return self.card is other.card

    def spot(self) -> i64:
        return spot(self.holder, self.zone, self.index)


NO_ENTITIES: Final[list[Entity]] = []
