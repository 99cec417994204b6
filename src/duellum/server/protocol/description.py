"""All that a client knows of a game. It never asks which game it is showing."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from duellum.rules.look import ColorName, FactionLook, Frame, Shape, Theme
from duellum.server.protocol.values import PileName

Role = Literal["unit", "paragon", "artifact", "relic", "upgrade", "effect"]


class _Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class LineBoard(_Model):
    kind: Literal["line"] = "line"
    units: int
    relics: int


class RowsBoard(_Model):
    kind: Literal["rows"] = "rows"
    slots: int


class BankEconomy(_Model):
    kind: Literal["bank"] = "bank"


class ManaEconomy(_Model):
    kind: Literal["mana"] = "mana"
    start: int
    growth: int
    most: int


class CombatRules(_Model):
    summoning_sickness: bool
    strike_back: bool
    damage_heals: bool


class CardType(_Model):
    name: str
    role: Role
    icon: str
    shape: Shape


class Faction(_Model):
    name: str
    look: FactionLook | None


class Term(_Model):
    name: str
    reminder: str


class KeywordInfo(Term):
    numbered: bool
    icon: str
    color: str
    frame: Frame | None
    """What is drawn around a card that has it."""


class Words(_Model):
    unit: str
    effect: str
    energy: str
    faction: str
    paragon: str


class PageLook(_Model):
    theme: Theme
    seal: str
    """The icon on the backs of the cards."""
    colors: dict[ColorName, str]


class GameDescription(_Model):
    rules: str
    title: str
    blurb: str
    board: LineBoard | RowsBoard
    economy: BankEconomy | ManaEconomy
    combat: CombatRules
    zones: dict[PileName, str]
    """The label of each pile that the game has."""
    types: list[CardType]
    factions: list[Faction]
    """The default comes first."""
    keywords: list[KeywordInfo]
    ability_words: list[Term]
    """The words that open an ability, before a colon."""
    builtin_cards: list[str]
    """Cards that the rules themselves put on the table."""
    words: Words
    look: PageLook
    rules_text: dict[str, str]
    """A paragraph for each topic."""
    house_rules: list[str]
    """A sentence for each that differs from the rulebook."""
