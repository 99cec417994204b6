"""The two games, each put together from parts."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Final

from duellum.cards.card import LEGENDARY, TOKEN, CardPool, PrintedCard
from duellum.effects.terms import Keyword, Kind
from duellum.effects.tree import CardText, Has
from duellum.engine.catalog import Catalog
from duellum.engine.parts import Builtin, DeckShape, Opening, Rulebook, Zones
from duellum.rules.attack_rules import CoveredRows, OpenField
from duellum.rules.economies import Bank, Mana
from duellum.rules.fatigue import RisingToll, SearchTheWaste
from duellum.rules.house import house_rules
from duellum.rules.keywords import Armor, Deadly, Decay, Drain, Invulnerable, Salvage, Shielded
from duellum.rules.layouts import Line, Rows
from duellum.rules.vocabularies import LANES, PARALLEL, UNIVERSAL

SHIELD_POD: Final = Builtin(
    PrintedCard(
        name="Shield Pod",
        type="unit",
        kind=Kind.UNIT,
        health=2,
        text="Defender.",
        meaning=CardText((Has(Keyword.DEFENDER),)),
        faction=UNIVERSAL,
        rarity=TOKEN,
    ),
    innate=[Keyword.CANNOT_ATTACK, Keyword.HIDDEN_FROM_OWNER, Keyword.CANNOT_BE_UPGRADED],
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
    return Rulebook(
        name="parallel",
        vocabulary=PARALLEL,
        numbers=numbers,
        layout=Line(numbers["unit_limit"], numbers["relic_limit"]),
        economy=Bank(),
        combat=OpenField(),
        opening=Opening(
            numbers["first_hand"], numbers["second_hand"], numbers["hand_limit"], SHIELD_POD
        ),
        zones=Zones(numbers["hand_limit"], frozenset({"shroud"})),
        fatigue=SearchTheWaste(),
        decks=OneParallel(numbers["max_copies"]),
        keywords=[Shielded(), Invulnerable(), Decay(PARALLEL), Salvage()],
        abilities_once_a_turn=False,
    )


def _lanes(numbers: Mapping[str, int]) -> Rulebook:
    rows = Rows(numbers["slots"])
    return Rulebook(
        name="lanes",
        vocabulary=LANES,
        numbers=numbers,
        layout=rows,
        economy=Mana(numbers["max_mana"]),
        combat=CoveredRows(rows),
        opening=Opening(numbers["first_hand"], numbers["second_hand"], 1, None),
        zones=Zones(numbers["hand_limit"], frozenset()),
        fatigue=RisingToll(),
        decks=AnyCards(numbers["max_copies"]),
        keywords=[Armor(), Drain(), Deadly()],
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
    return Catalog(rules.vocabulary, pool, [] if gift is None else [gift])
