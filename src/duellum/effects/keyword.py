"""A keyword as data: all that readers, printers, bots and clients know about one."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Final, final

from duellum.effects.terms import Kind

if TYPE_CHECKING:
    from duellum.effects.tree import Ability

UNITS: Final = frozenset({Kind.UNIT})
CARDS_WITH_HEALTH: Final = UNITS | {Kind.ARTIFACT}
UNATTACHED_CARDS: Final = CARDS_WITH_HEALTH | {Kind.RELIC}


class Role(Enum):
    """How a bot weighs a keyword on the board. Most of these have a fitted weight of their own."""

    WORTH = auto()  # As a standing ability of the keyword's `worth`.
    NONE = auto()  # Not at all: it counts only through the moves that it allows.
    GUARD = auto()  # Its holder's health stands between attackers and the player.
    IDLE = auto()  # Its holder's attack goes unused.
    EVASIVE = auto()
    FIRST_STRIKE = auto()
    DRAIN = auto()
    DEADLY = auto()
    ARMOR = auto()
    INVULNERABLE = auto()
    WARDED = auto()  # The enemy finds it hard to target.
    DECAY = auto()


@final
class Keyword:
    """A property of a card: a name, like "Armed", or a phrase, like "cannot attack".

    It is a leaf of the effect trees that mention it, which is why it is no dataclass.
    """

    def __init__(
        self,
        name: str,
        *,
        worth: float,
        reminder: str = "",
        icon: str = "",
        role: Role = Role.WORTH,
        numbered: bool = False,
        holders: frozenset[Kind] = UNITS,
        wordings: str = "",
        noun: bool = False,
        verb: str = "",
        common: bool = False,
        abilities: tuple[Ability, ...] = (),
    ) -> None:
        self.name: Final = name
        self.worth: Final = worth  # In points of attack or health. A drawback is below 0.
        self.reminder: Final = reminder
        self.icon: Final = icon  # Its name at game-icons.net.
        self.role: Final = role
        self.numbered: Final = numbered  # As in "Armor 2". The numbers of one holder add up.
        self.holders: Final = holders  # The kinds of card on which it means something.
        # Other ways to write it, as a pattern of the reader's. $cannot, $enemy and $enemys stand
        # for all the ways to write "cannot", "the enemy" and "the enemy's".
        self.wordings: Final = wordings
        self.noun: Final = noun  # As in "all Defenders".
        self.verb: Final = verb  # To give it, as in "Freeze target Unit".
        self.common: Final = common  # Every game whose rules leave room for it has it, unlisted.
        self.abilities: Final = abilities  # The text that it is short for.

    @property
    def is_named(self) -> bool:
        return self.name[0].isupper()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Keyword) and vars(self) == vars(other))

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Keyword({self.name!r})"
