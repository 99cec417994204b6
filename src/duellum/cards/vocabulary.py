"""What a game tells the card language about itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from duellum.effects.keyword import Keyword
from duellum.effects.terms import Feature, Kind, Zone

FRONT: Final = 0
BACK: Final = 1


@dataclass(frozen=True)
class Words:
    """A game's own names for things that every game has."""

    unit: str
    effect: str
    energy: str
    discard: str
    board: str
    on_play: str
    on_death: str
    activate: str
    health: str = "health"
    paragon: str = "Paragon"
    faction: str = "faction"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    game: str
    words: Words
    types: Mapping[str, Kind]
    """The sheet's card types. The first is the type of a token whose text gives none."""
    factions: tuple[str, ...]
    """The default comes first. Without Feature.FACTIONS a sheet may name any."""
    keywords: frozenset[Keyword]
    known_keywords: tuple[Keyword, ...]
    """With those of other games, which this one refuses by name."""
    zones: frozenset[Zone]
    features: frozenset[Feature]
    ability_holders: frozenset[Kind]
    """The kinds of card that may have an activated ability."""
    abilities_need_energy: bool
    unlisted: frozenset[Keyword] = frozenset()
    """Those of its keywords that it has only because they are common."""
    useless: Mapping[Keyword, str] = field(default_factory=dict)
    """Why a keyword would do nothing here."""
    rows: Mapping[str, int] = field(default_factory=dict)
    """FRONT or BACK, for each type of fighter that keeps to one row."""
