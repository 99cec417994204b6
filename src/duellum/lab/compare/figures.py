"""What a comparison and a sweep found. Rates run from 0 to 1, and a draw counts as half a win."""

from dataclasses import dataclass
from enum import StrEnum

from duellum.cards.game_def import House
from duellum.lab.statistics import Estimate

FORMAT_VERSION = 1


class Kind(StrEnum):
    """What there are two versions of."""

    SHEET = "sheet"
    DECK = "deck"
    HOUSE = "house"


class Measure(StrEnum):
    DECK = "deck"
    MATCHUP = "matchup"
    FIRST_PLAYER = "first_player"
    TURNS = "turns"
    """The mean length of a game. It alone is not a rate."""
    CARD_HELD = "card_held"
    CARD_DRAWN = "card_drawn"


@dataclass(frozen=True)
class Edit:
    """One thing that differs: a card's cell, a deck's count of a card, or a house rule."""

    subject: str
    field: str
    before: str
    after: str


@dataclass(frozen=True)
class Difference:
    """One figure in two versions. Intervals are at 95%."""

    measure: Measure
    names: tuple[str, ...]
    """The deck, the matchup's decks (the rate is the first one's) or the card, if any."""
    label: str
    """The measure and the names in words, such as "Deep Roots against Spare Parts"."""
    pairs: int
    """Those in which either game counts towards the figure."""
    discordant: int
    """The pairs whose two games gave different values."""
    before: Estimate
    after: Estimate
    change: Estimate
    """After less before, with its paired interval."""
    corrected: Estimate
    """The same, with an interval wide enough that all of the run's hold together at 95%."""

    @property
    def clear(self) -> bool:
        return self.corrected.low > 0 or self.corrected.high < 0


@dataclass(frozen=True)
class Setting:
    """What was played."""

    rules: str
    house: House
    """The numbers of the version that the others are measured against."""
    bots: tuple[str, str]
    seed: int
    decks: tuple[str, ...]
    matchups: int
    pairs: int
    """The deals that were finished in every version."""
    dropped: int
    """The deals that are left out, because a game of theirs failed."""
    notes: tuple[str, ...]
    """Sentences on how the decks and matchups were chosen."""


@dataclass(frozen=True)
class Comparison:
    setting: Setting
    kind: Kind
    before: str
    after: str
    """What to call the two versions."""
    edits: tuple[Edit, ...]
    verdict: tuple[str, ...]
    """Sentences to open a report with."""
    differences: tuple[Difference, ...]
    """In the order of `Measure`. A figure that no pair counts towards is left out."""


@dataclass(frozen=True)
class SweepPoint:
    """The card at one value. `after` is its rate there, and `before` that at the present value."""

    value: int
    held: Difference | None
    """The win rate of the decks that hold it. None if no deal was finished."""
    drawn: Difference | None
    """Their win rate in the games where they drew it. None if they never did."""


@dataclass(frozen=True)
class Sweep:
    setting: Setting
    card: str
    field: str
    """Which number: "cost", "attack", "health", or one in the text, such as "text1"."""
    present: int
    verdict: tuple[str, ...]
    points: tuple[SweepPoint, ...]
    """In rising order. The present value is among them, with a change of exactly 0."""
