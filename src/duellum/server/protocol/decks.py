"""What the deck builder is told."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from duellum.server.protocol.jobs import Estimate
from duellum.server.protocol.lobby import DeckInfo, Draft


class SavedDeck(DeckInfo):
    id: str
    rules: str
    problems: list[str]
    """Why it cannot be played."""
    at_fault: list[str]
    """The cards that the problems are about."""
    custom: bool
    """It holds a card from the profile's workshop."""


class OpenDeck(SavedDeck):
    suggestions: dict[str, str]
    """For a name that no card has, the one that may be meant."""
    size: int
    """How many cards it must have."""
    hands: tuple[int, int]
    """The opening hands of the first player and the second."""
    paragons: list[str]
    allowed: dict[str, int]
    """For every card that decks are made of, the copies that this one may have."""
    text: str
    code: str


class Reading(TypedDict):
    rules: str
    """The game that was asked for, unless the list is plainly for another."""
    deck: Draft | None
    """Null if nothing could be read."""
    problems: Sequence[str]


class Swap(TypedDict):
    remove: str | None
    """Null where the card fills an empty place."""
    add: str
    copies: int


class DeckAdvice(TypedDict):
    """A whole deck that a search has made from the profile's. Nothing is saved."""

    bot: str
    paragon: str | None
    cards: dict[str, int]
    swaps: list[Swap]
    """The most promising first."""
    games: int
    """Those on fresh seeds, which the figures come from."""
    rate: Estimate
    """Against the starters."""
    gain: Estimate | None
    """Over the deck as it is, if that is whole and a better one was found."""
