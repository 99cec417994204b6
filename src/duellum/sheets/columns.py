"""The columns of a card sheet, and the checks that do not depend on rules text."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Final

from duellum.cards.card import KEYWORD, PARAGON, RARITIES, PrintedCard
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.terms import Feature, Kind
from duellum.files.tables import Headers, whole_number
from duellum.suggest import did_you_mean, quoted

MAX_NAME_LENGTH: Final = 60
MAX_CELL_LENGTH: Final = 1_000
MAX_NUMBER: Final = 999

HEADERS: Final[Headers] = {
    "name": ("cardname", "card", "title"),
    "type": ("cardtype",),
    "faction": ("parallel",),
    "subtype": ("subtypes", "tribe", "race"),
    "rarity": (),
    "cost": ("manacost", "energycost", "mana", "energy", "cmc", "manavalue"),
    "attack": ("atk", "power", "pow", "strength"),
    "health": ("hp", "toughness", "life", "defense", "defence"),
    "text": (
        "rulestext",
        "cardtext",
        "rules",
        "oracletext",
        "effect",
        "abilities",
        "ability",
        "description",
    ),
    "flavor": ("flavour", "flavortext", "flavourtext"),
    "art": ("icon",),
}

_FIGHTERS: Final = ("creature", "minion", "unit")
_NO_NUMBER: Final = frozenset({"", "-", "\u2013", "\u2014", "n/a"})
_JOINERS: Final = "\u200c\u200d"  # Invisible, but Persian and emoji are spelt with them.


def read_card(
    cells: Mapping[str, str], vocabulary: Vocabulary
) -> tuple[PrintedCard | None, list[str]]:
    """The card, its text not yet compiled, and all that is wrong with its columns.

    A faulty card is still returned if it has a name and a type, so that its text can be checked.
    """
    if too_long := [column for column in HEADERS if len(cells.get(column, "")) > MAX_CELL_LENGTH]:
        limit = f"the limit of {MAX_CELL_LENGTH:,} characters"
        return None, [f"The {column} is longer than {limit}." for column in too_long]

    row = _RowReader(cells)
    name = row.name()
    if row.cell("type").strip().casefold() == KEYWORD:
        keyword = PrintedCard(name, KEYWORD, Kind.EFFECT, text=row.cell("text"))
        return (keyword if name else None), row.problems
    card_type = row.card_type(vocabulary)
    if Feature.FACTIONS in vocabulary.features:
        faction = row.choice("faction", vocabulary.factions, default=vocabulary.factions[0])
    else:
        faction = row.label("faction")
    rarity = row.choice("rarity", RARITIES, default=RARITIES[0])
    subtypes = tuple(filter(None, map(str.strip, re.split("[,;/]", row.label("subtype")))))
    cost, attack, health = row.number("cost"), row.number("attack"), row.number("health")
    if not name or not card_type:
        return None, row.problems

    card = PrintedCard(
        name=name,
        type=card_type,
        kind=vocabulary.types[card_type],
        cost=cost,
        attack=attack,
        health=health,
        text=row.cell("text"),
        faction=faction,
        subtypes=subtypes,
        rarity=rarity,
        flavor=row.cell("flavor"),
        art=row.label("art"),
    )
    return card, row.problems + _stat_problems(card, cells)


def _stat_problems(card: PrintedCard, cells: Mapping[str, str]) -> list[str]:
    problems = []
    health_cell = cells.get("health", "")
    is_paid_for = not card.is_token and (card.health > 0 or not card.is_paragon)
    if is_paid_for and cells.get("cost", "0").casefold() in _NO_NUMBER:
        problems.append("The cost is missing: write 0 for a free card.")
    has_health = card.kind in (Kind.UNIT, Kind.ARTIFACT)
    if card.attack and card.kind is not Kind.UNIT:
        problems.append(f"A card of type {card.type} has no attack: leave it empty.")
    if card.health and not has_health:
        problems.append(f"A card of type {card.type} has no health: leave it empty.")
    if card.is_paragon:
        if card.attack and not whole_number(health_cell):
            problems.append("A Paragon with no health is a passive only, and has no attack.")
    elif has_health and health_cell.casefold() in _NO_NUMBER:
        problems.append(f"The health is missing: a card of type {card.type} needs it.")
    if card.kind is Kind.ARTIFACT and whole_number(health_cell) == 0:
        problems.append("An artifact needs at least 1 health.")
    return problems


class _RowReader:
    """Reads each cell as well as it can, and collects the problems."""

    def __init__(self, cells: Mapping[str, str]) -> None:
        self._cells = cells
        self.problems: list[str] = []

    def cell(self, column: str) -> str:
        return self._cells.get(column, "")

    def label(self, column: str) -> str:
        cell = self.cell(column)
        if not cell.isprintable() and any(_is_control(char) for char in cell):
            self.problems.append(f"The {column} holds a line break or a control character.")
            return ""
        return " ".join(cell.split())

    def name(self) -> str:
        name = self.label("name")
        if not self.cell("name").strip():
            self.problems.append("The name is missing.")
        elif len(name) > MAX_NAME_LENGTH:
            self.problems.append(f"The name is longer than {MAX_NAME_LENGTH} characters.")
        elif name and not any(char.isalnum() for char in name):
            self.problems.append("The name needs a letter or a digit.")
        else:
            return name
        return ""

    def card_type(self, vocabulary: Vocabulary) -> str:
        cell = self.cell("type")
        if PARAGON in vocabulary.types and cell.casefold() == vocabulary.words.paragon.casefold():
            return PARAGON
        fighters = [name for name in vocabulary.rows if vocabulary.types[name] is Kind.UNIT]
        if fighters and cell.casefold() not in vocabulary.types and cell.casefold() in _FIGHTERS:
            self.problems.append(f"For the type {quoted(cell)}, write {' or '.join(fighters)}.")
            return ""
        return self.choice("type", vocabulary.types)

    def choice(self, column: str, choices: Collection[str], default: str = "") -> str:
        cell = self.cell(column)
        value = cell.casefold() or default
        if value in choices:
            return value
        cause = f"There is no {column} {quoted(cell)}" if cell else f"The {column} is missing"
        self.problems.append(f"{cause}: use {', '.join(choices)}.{did_you_mean(cell, choices)}")
        return default

    def number(self, column: str) -> int:
        cell = self.cell(column)
        number = 0 if cell.casefold() in _NO_NUMBER else whole_number(cell)
        if number is not None and number <= MAX_NUMBER:
            return number
        self.problems.append(
            f"The {column} must be a whole number from 0 to {MAX_NUMBER}, not {quoted(cell)}."
        )
        return 0


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS
