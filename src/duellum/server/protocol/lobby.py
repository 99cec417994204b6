"""The games on offer, cards as they are drawn, profiles and invitations."""

from collections.abc import Mapping, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from duellum.server.protocol.description import GameDescription
from duellum.server.protocol.values import HouseValue


class Art(TypedDict):
    icon: list[str]
    """The `d` of each path of its icon, in a box of 512 by 512."""
    picture: NotRequired[str]
    """The address of its own picture, in place of the icon."""


class CardFace(Art):
    name: str
    type: str
    faction: str
    subtypes: Sequence[str]
    rarity: str
    cost: int
    attack: int
    health: int
    text: str
    flavor: str
    reminders: NotRequired[dict[str, str]]
    """Those of the sheet's own keywords that its text uses."""


class CardSet(TypedDict):
    """Every card that a game can show, tokens too. What is at its address never changes."""

    cards: dict[str, CardFace]
    keywords: NotRequired[dict[str, str]]


class Icon(TypedDict):
    paths: list[str]


class Draft(TypedDict):
    """What a player decides about a deck."""

    name: str
    plan: str
    paragon: str | None
    cards: Mapping[str, int]


class DeckInfo(Draft):
    faction: str
    emblem: str
    """The card that stands for the deck."""


class HouseField(TypedDict):
    """A house rule that a table may set. One with no `options` is a switch or a number."""

    key: str
    help: str
    value: HouseValue
    needs: tuple[str, str] | None
    """The key and value of the rule without which it does nothing."""
    options: list[str]
    min: int
    max: int


class GameInfo(TypedDict):
    rules: str
    title: str
    blurb: str
    description: GameDescription
    decks: list[DeckInfo]
    card_set: str
    """The address of its CardSet."""
    house: list[HouseField]
    has_lessons: bool


class BotInfo(TypedDict):
    name: str
    description: str


class Level(BotInfo):
    title: str
    """What players call it."""


class HostBot(BotInfo):
    """One of the host's own, which sits at tables but does not test decks."""

    games: list[str]


class Lobby(TypedDict):
    games: list[GameInfo]
    bots: list[BotInfo]
    levels: list[Level]
    """Those of `bots` that are meant for players, from the weakest up."""
    host_bots: list[HostBot]
    default_bot: str
    default_clock: int
    longest_name: int
    share_origin: str | None
    """Where other devices reach this server, if that is not where this page came from."""


class NewProfile(TypedDict):
    token: str
    name: str


class RememberedToken(TypedDict):
    token: str | None


class OpenTable(TypedDict):
    id: str
    rules: str
    opponent: str | None
    turn: int
    your_move: bool


class Profile(TypedDict):
    name: str
    has_played: NotRequired[bool]
    """Whether it has ever sat at a table."""
    tables: list[OpenTable]
    """Those not yet over, newest first."""


class Rematching(TypedDict):
    table: str | None
    """The new table's id, once both have asked."""


class Invitation(TypedDict):
    rules: str
    description: GameDescription
    """With the table's house rules."""
    host: str
    clock: int
    open: bool
    custom: bool
    """The host has brought custom cards. They are in `card_set`."""
    card_set: str
    refusals: dict[str, list[str]]
    """For each of the asker's saved decks, by id: why it cannot be played here."""
    table: str | None
    """Set if the asking profile already sits there."""
