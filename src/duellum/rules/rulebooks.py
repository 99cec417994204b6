"""The two games, each put together from parts."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Final

from duellum.cards.card import LEGENDARY, TOKEN, CardPool, PrintedCard
from duellum.effects.terms import Kind
from duellum.effects.tree import CardText, Has
from duellum.engine.catalog import Catalog
from duellum.engine.combat import Combat
from duellum.engine.parts import Builtin, DeckShape, Opening, Rulebook, Zones
from duellum.rules.economies import Bank, Mana
from duellum.rules.fatigue import FATIGUES
from duellum.rules.house import house_rules
from duellum.rules.keywords import (
    CANNOT_ATTACK,
    CANNOT_BE_UPGRADED,
    DEFENDER,
    HIDDEN_FROM_OWNER,
    keyword_table,
)
from duellum.rules.layouts import BACK, FRONT, Line, Rows
from duellum.rules.vocabularies import LANES, PARALLEL, UNIVERSAL

SHIELD_POD: Final = Builtin(
    PrintedCard(
        name="Shield Pod",
        type="unit",
        kind=Kind.UNIT,
        health=2,
        text="Defender.",
        meaning=CardText((Has(DEFENDER),)),
        faction=UNIVERSAL,
        rarity=TOKEN,
    ),
    innate=[CANNOT_ATTACK, HIDDEN_FROM_OWNER, CANNOT_BE_UPGRADED],
    vanishes=True,
)


class AnyCards(DeckShape):
    def __init__(self, max_copies: int) -> None:
        self.max_copies = max_copies

    def copies_allowed(self, card: PrintedCard, paragon: PrintedCard | None) -> int:
        return self.max_copies


class OneParallel(AnyCards):
    def copies_allowed(self, card: PrintedCard, paragon: PrintedCard | None) -> int:
        if paragon is not None and card.faction not in (UNIVERSAL, paragon.faction):
            return 0
        return 1 if card.rarity == LEGENDARY else self.max_copies


def _parallel(numbers: Mapping[str, int]) -> Rulebook:
    line = Line(numbers["unit_limit"], numbers["relic_limit"])
    keywords = keyword_table(PARALLEL.keywords)
    return Rulebook(
        name="parallel",
        vocabulary=PARALLEL,
        numbers=numbers,
        layout=line,
        economy=Bank(),
        combat=Combat(line, keywords, summoning_sickness=True, strike_back=True),
        opening=Opening(
            numbers["first_hand"], numbers["second_hand"], numbers["hand_limit"], SHIELD_POD, False
        ),
        zones=Zones(numbers["hand_limit"], frozenset({"shroud"})),
        fatigue=FATIGUES["search"],
        decks=OneParallel(numbers["max_copies"]),
        keywords=keywords,
        damage_heals=False,
        abilities_once_a_turn=False,
    )


def _lanes(numbers: Mapping[str, int]) -> Rulebook:
    rows = Rows(numbers["slots"], 0, list(LANES.types), {"melee": FRONT, "ranged": BACK})
    keywords = keyword_table(LANES.keywords)
    return Rulebook(
        name="lanes",
        vocabulary=LANES,
        numbers=numbers,
        layout=rows,
        economy=Mana(numbers["max_mana"]),
        combat=Combat(rows, keywords, summoning_sickness=False, strike_back=True),
        opening=Opening(numbers["first_hand"], numbers["second_hand"], 1, None, True),
        zones=Zones(numbers["hand_limit"], frozenset()),
        fatigue=FATIGUES["rising"],
        decks=AnyCards(numbers["max_copies"]),
        keywords=keywords,
        damage_heals=False,
        abilities_once_a_turn=True,
    )


_GAMES: Final[Mapping[str, Callable[[Mapping[str, int]], Rulebook]]] = {
    "parallel": _parallel,
    "lanes": _lanes,
}


def rulebook(name: str, house: Mapping[str, object] | None = None) -> Rulebook:
    """The named game, with any house rules applied."""
    return _rulebook(name, tuple(house_rules(name, house).items()))


@lru_cache(maxsize=64)
def _rulebook(name: str, numbers: tuple[tuple[str, int], ...]) -> Rulebook:
    return _GAMES[name](dict(numbers))


@lru_cache(maxsize=16)
def catalog_for(name: str, pool: CardPool) -> Catalog:
    rules = rulebook(name)
    gift = rules.opening.gift
    return Catalog(rules.vocabulary, rules.keywords, pool, [] if gift is None else [gift])
