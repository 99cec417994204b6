"""A finished balance report, as plain values. The terminal, JSON, CSV and HTML all show these.

Rates run from 0 to 1, a draw counts as half a win, and intervals are 95% ones. A figure is None
where no game bears on it. `dataclasses.asdict` gives the JSON.
"""

from dataclasses import dataclass
from enum import StrEnum

from duellum.cards.game_def import House
from duellum.lab.balance.worth import FAIR
from duellum.lab.statistics import FALSE_ALARM_RATE

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Figure:
    """A rate, a difference or a mean, with its interval and its sample size."""

    value: float
    low: float
    high: float
    games: int


@dataclass(frozen=True)
class Matchup:
    """From the side of deck `a`. With no games, the rate is 0.5 and its interval 0 to 1."""

    a: str
    b: str
    games: int
    """Those that reached an end."""
    win_rate: float
    low: float
    high: float
    wins: int
    draws: int
    losses: int
    first_player_win_rate: Figure | None
    mean_turns: float | None

    @property
    def label(self) -> str:
        return f"{self.a} against {self.b}"

    @property
    def rate(self) -> Figure:
        return Figure(self.win_rate, self.low, self.high, self.games)


@dataclass(frozen=True)
class DeckFigures:
    """Against all the other decks."""

    name: str
    paragon: str | None
    win_rate: Figure | None
    going_first: Figure | None
    going_second: Figure | None


class Verdict(StrEnum):
    TOO_STRONG = "too strong"
    TOO_WEAK = "too weak"
    NEVER_PLAYED = "never played"
    RARELY_PLAYED = "rarely played"


@dataclass(frozen=True)
class CardFigures:
    """A game counts once for each player whose deck holds the card, whatever its copies."""

    name: str
    type: str
    faction: str
    cost: int
    decks: tuple[str, ...]
    """Those that hold it. Empty with random decks."""
    in_sheet: bool
    """Whether the user's sheet adds or changes it."""
    games: int
    verdict: Verdict | None
    worth: Figure | None
    """The win rate that a random deck gains by its copies, in place of ordinary cards."""
    impact: Figure | None
    """The win rate gained when the shuffle puts a copy early, in place of another card."""
    win_rate: Figure | None
    """Of the decks that hold it."""
    opening_hand_win_rate: Figure | None
    drawn_win_rate: Figure | None
    never_seen_win_rate: Figure | None
    played_win_rate: Figure | None
    drawn_gain: Figure | None
    """Drawn less never seen. Familiar, but confounded: findings rest on `worth`."""
    play_rate: Figure | None
    """Of the games in which it was drawn; for a Paragon, of all its games."""
    turn_played: Figure | None
    """The mean of the player's own turn on which it was first played."""
    kept_rate: Figure | None
    """Of the games in which it was dealt before the mulligan."""
    banked_rate: Figure | None
    """Of the games in which it was drawn. None in a game with no Bank."""


class Topic(StrEnum):
    CARD = "card"
    DECK = "deck"
    MATCHUP = "matchup"
    FIRST_PLAYER = "first player"
    SAMPLE = "sample"
    """What the run could and could not tell."""


@dataclass(frozen=True)
class Finding:
    topic: Topic
    subject: str
    """The card, the deck or "A against B"; otherwise empty."""
    verdict: Verdict | None
    text: str
    """Whole sentences, which name the subject."""


@dataclass(frozen=True)
class Method:
    """What a finding takes. The thresholds are distances from fair."""

    early_cards: int
    """How many cards from the top of the shuffled deck count as early."""
    false_alarm_rate: float = FALSE_ALARM_RATE
    """For the whole report."""
    card_threshold: float = FAIR
    deck_threshold: float = 0.05
    matchup_threshold: float = 0.10
    first_player_threshold: float = 0.05


@dataclass(frozen=True)
class Lengths:
    """Of games, counting both players' turns."""

    mean: float
    median: int
    least: int
    most: int
    counts: dict[int, int]
    """Games by their turns, shortest first."""


@dataclass(frozen=True)
class BalanceFigures:
    rules: str
    house: House
    bot: str
    seed: int
    random_decks: bool
    """If so, `decks` and `matchups` are empty."""
    games: int
    """Of the matchups, or with random decks. The failed ones are in no other figure."""
    card_games: int
    """Those played beside the matchups, to measure the cards' worth."""
    failed: int
    """Of either kind."""
    draws: int
    findings: tuple[Finding, ...]
    """In the order to show them. Never empty."""
    caveat: str
    """That the findings describe this bot's play. Show it with them."""
    method: Method
    first_player: Figure | None
    """The first player's win rate."""
    decks: tuple[DeckFigures, ...]
    matchups: tuple[Matchup, ...]
    """Each pair once. A lone deck meets itself."""
    cards: tuple[CardFigures, ...]
    """By worth, greatest first; then those with none."""
    turns: Lengths | None
    endings: dict[str, int]
    """Games by how they ended, commonest first."""
