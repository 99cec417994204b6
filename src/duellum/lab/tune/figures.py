"""What tuning found, as plain values. `dataclasses.asdict` gives the JSON."""

from dataclasses import dataclass
from enum import StrEnum

from duellum.cards.game_def import House
from duellum.lab.balance.figures import Figure

FORMAT = "duellum-tune"
FORMAT_VERSION = 1


class Status(StrEnum):
    """In the order to show them."""

    UNMENDED = "unmended"
    """No number that was tried makes it fair."""
    UNSURE = "unsure"
    MENDED = "mended"
    FAIR = "fair"
    UNTESTED = "untested"


@dataclass(frozen=True)
class Change:
    """One cell of the sheet."""

    name: str
    field: str
    before: int | str
    after: int | str


@dataclass(frozen=True)
class TunedCard:
    name: str
    status: Status
    text: str
    """Whole sentences, which name the card."""
    before: Figure | None
    """Its worth as it was written. Its games are those of that version."""
    after: Figure | None
    """Its worth in the new sheet, by the games of all its versions."""
    confirmed: Figure | None
    """The same, by games alone that had no part in choosing it."""
    tried: tuple[str, ...]
    """The other versions that were played."""


@dataclass(frozen=True)
class Tuning:
    rules: str
    house: House
    bot: str
    seed: int
    games: int
    confirming_games: int
    """Among `games`."""
    fair: float
    """How far a fair card's worth may be from 0."""
    verdict: tuple[str, ...]
    """Sentences to open a report with."""
    caveat: str
    changes: tuple[Change, ...]
    cards: tuple[TunedCard, ...]
