"""All that is stored about one table, as a value."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from duellum.cards.card import Deck
from duellum.cards.game_def import GameDef, House
from duellum.content.stored import game_from_stored
from duellum.server.identifiers import Rows
from duellum.server.tables.hosted_game import HostedGame
from duellum.server.tables.levels import bot_name
from duellum.server.tables.values import replace


@dataclass(frozen=True)
class Player:
    """A person, who has a profile, or else a bot."""

    name: str
    deck: Deck
    profile_id: str | None = None
    bot: str | None = None
    bot_seed: int | None = None
    has_saved_deck: bool = False
    """The deck is then the table's own copy, and not a starter that may share its name."""

    @classmethod
    def of_bot(cls, level: str, deck: Deck, seed: int) -> Self:
        return cls(bot_name(level), deck, bot=level, bot_seed=seed)

    @property
    def deck_for_the_record(self) -> Deck:
        """The other player can read the record, and what a player calls a deck is private."""
        return Deck(self.deck.cards, self.deck.paragon) if self.has_saved_deck else self.deck


class Rematch(NamedTuple):
    """The table at which the players went on."""

    id: str
    watch: str


@dataclass(frozen=True)
class TableState:
    id: str
    rules: str
    turn_seconds: int
    invitation: str
    watch: str
    card_set: str
    """The digest of its cards."""
    house: House
    players: tuple[Player, ...]
    """By seat."""
    rulebook: dict[str, Any] | None = None
    """None for the first version of a bundled game."""
    own_house: House = field(default_factory=dict)
    """The house rules that its maker set, over the server's."""
    custom_rows: Rows = field(default_factory=list)
    """The cards that its maker brought."""
    forked_at: int | None = None
    """If it is played on from a record, how many moves come from there."""
    hosted: HostedGame | None = None
    """None until both seats are taken."""
    expires_at: float | None = None
    """The uptime at which it closes, if nobody has joined by then."""
    rematch_wanted_by: tuple[int, ...] = ()
    rematch: Rematch | None = None
    revision: int = 0
    """How often it has been changed."""

    def as_stored(self) -> Self:
        if self.hosted is None:
            return self
        return replace(self, hosted=replace(self.hosted, history=self.hosted.history.as_stored()))

    @property
    def game(self) -> GameDef:
        return game_from_stored(self.rules, self.rulebook)

    def seat_of(self, profile_id: str) -> int | None:
        seats = (seat for seat, each in enumerate(self.players) if each.profile_id == profile_id)
        return next(seats, None)

    @property
    def bot_seat(self) -> int | None:
        return next((seat for seat, each in enumerate(self.players) if each.bot), None)

    @property
    def maker_seat(self) -> int:
        """Only someone who plays on from a record can choose the second."""
        return 1 if self.bot_seat == 0 else 0

    @property
    def is_custom(self) -> bool:
        """Whether a player brought its cards or its position."""
        return bool(self.custom_rows) or self.forked_at is not None

    @property
    def is_over(self) -> bool:
        return self.hosted is not None and self.hosted.is_over

    @property
    def number(self) -> int:
        return 0 if self.hosted is None else self.hosted.number

    @property
    def move_count(self) -> int:
        return 0 if self.hosted is None else len(self.hosted.history)

    @property
    def wake_at(self) -> float | None:
        """The uptime at which the server has something to do here, unasked."""
        if self.hosted is None:
            return self.expires_at
        return 0 if self.hosted.awaits_bot else self.hosted.clock.deadline
