"""A finished report on the meta, as plain values. `dataclasses.asdict` gives the JSON.

Rates run from 0 to 1, a draw counts as half a win, and intervals are 95% ones.
"""

from dataclasses import dataclass
from enum import StrEnum

from duellum.cards.game_def import House
from duellum.lab.balance.figures import Figure

FORMAT = "duellum-meta"
FORMAT_VERSION = 1


@dataclass(frozen=True)
class MetaDeck:
    """Its figures are from the last round robin, which played no part in building it."""

    name: str
    paragon: str | None
    cards: dict[str, int]
    built: bool
    """If not, it is one of the decks that the search began with."""
    share: float
    """How much it would be played, if players leant to what wins."""
    against_field: float
    """Its win rate against the decks in those shares."""
    against_built: Figure | None
    against_given: Figure | None
    lasts: bool
    variant_of: str | None
    """A stronger deck that lasts, and has most of the same cards."""


@dataclass(frozen=True)
class MetaMatchup:
    a: str
    b: str
    rate: Figure
    """From the side of `a`."""
    shared_cards: int


@dataclass(frozen=True)
class Generation:
    against_last: Figure
    """Its decks' win rate against those of the generation before."""
    gained: bool


@dataclass(frozen=True)
class CardPair:
    cards: tuple[str, str]
    synergy: Figure
    """The win rate gained by having both early, beyond what each adds alone. On fresh seeds."""
    confirmed: bool


@dataclass(frozen=True)
class Highlight:
    """One turn of one game."""

    turn: int
    """Counting both players' turns."""
    moves: int | None
    """Known if it was the game's longest."""
    cards: dict[str, int]
    """What its player played or used in it, and how often."""
    log: tuple[str, ...]
    replay: str
    """The whole game's record, from the report's folder."""


@dataclass(frozen=True)
class Loop:
    card: str
    """The one that repeats."""
    partners: tuple[str, ...]
    """Those that were nearly always in play with it."""
    endless: bool
    """The rules had to end the game."""
    games: int
    """Among the longest turns and the endless loops, which are all that is looked at."""
    wins: int
    """For the player whose turn it was."""
    repeats: int
    example: Highlight


class Topic(StrEnum):
    LOOP = "loop"
    COMBO = "combo"
    DECK = "deck"
    CARD = "card"
    KILL = "kill"
    SAMPLE = "sample"


@dataclass(frozen=True)
class Finding:
    topic: Topic
    cards: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class MetaFigures:
    rules: str
    house: House
    bot: str
    seed: int
    games: int
    generations: tuple[Generation, ...]
    decks: tuple[MetaDeck, ...]
    """The strongest first."""
    matchups: tuple[MetaMatchup, ...]
    first_player: Figure
    in_all: tuple[str, ...]
    """Cards in every deck that lasts, if several do."""
    in_none: tuple[str, ...]
    pairs: tuple[CardPair, ...]
    loops: tuple[Loop, ...]
    fastest_kills: tuple[Highlight, ...]
    longest_turns: tuple[Highlight, ...]
    findings: tuple[Finding, ...] = ()
