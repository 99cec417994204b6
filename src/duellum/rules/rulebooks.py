"""A game's definition and its house rules, put together from the engine's parts."""

from functools import lru_cache
from typing import Any, final

from duellum.cards.card import CardPool, PrintedCard
from duellum.cards.game_def import GameDef, House
from duellum.engine.catalog import Catalog
from duellum.engine.combat import Combat
from duellum.engine.parts import Builtin, DeckShape, Layout, Opening, Rulebook, Zones
from duellum.rules.deck_rules import DeckRules
from duellum.rules.economies import Bank, Mana
from duellum.rules.fatigue import FATIGUES
from duellum.rules.house import ANY, NONE, all_choices, house_rules
from duellum.rules.keywords import keyword_table
from duellum.rules.layouts import Line, Rows


def rulebook(game: GameDef, house: House | None = None) -> Rulebook:
    """The game as the engine plays it, with any house rules checked and applied."""
    return _composed(game, tuple(house_rules(game, house).items()))


@lru_cache(maxsize=16)
def catalog_for(game: GameDef, pool: CardPool) -> Catalog:
    """House rules do not change what a card means, so they all share it."""
    return Catalog(game.vocabulary, keyword_table(game.vocabulary.keywords), pool, _builtins(game))


@lru_cache(maxsize=64)
def _composed(game: GameDef, house: tuple[tuple[str, Any], ...]) -> Rulebook:
    return compose(game, dict(house))


def compose(game: GameDef, house: House) -> Rulebook:
    """The house rules are as `house_rules` gives them."""
    choices = all_choices(game, house)
    layout, keywords = _layout(game, choices), keyword_table(game.vocabulary.keywords)
    mana = Mana(choices["max_mana"], choices["start_mana"], choices["mana_growth"])
    return Rulebook(
        game=game,
        numbers=house,
        layout=layout,
        economy=Bank() if choices["economy"] == "bank" else mana,
        combat=Combat(
            layout,
            keywords,
            summoning_sickness=choices["summoning_sickness"],
            strike_back=choices["strike_back"],
        ),
        opening=Opening(
            choices["first_hand"],
            choices["second_hand"],
            choices["hand_limit"] if choices["redraws"] == ANY else choices["redraws"],
            "" if choices["gift"] == NONE else choices["gift"],
            choices["first_turn_draw"],
        ),
        zones=Zones(choices["hand_limit"], game.singularity_factions),
        fatigue=FATIGUES[choices["fatigue"]],
        decks=_Decks(DeckRules(game, choices)),
        keywords=keywords,
        abilities_once_a_turn=choices["abilities_once_a_turn"],
        damage_heals=choices["damage_heals"],
    )


def _layout(game: GameDef, choices: House) -> Layout:
    if choices["board"] == "line":
        return Line(choices["unit_limit"], choices["relic_limit"])
    vocabulary = game.vocabulary
    return Rows(choices["slots"], choices["relic_limit"], list(vocabulary.types), vocabulary.rows)


def _builtins(game: GameDef) -> list[Builtin]:
    return [Builtin(token.printed, list(token.innate), token.vanishes) for token in game.tokens]


@final
class _Decks(DeckShape):
    def __init__(self, rules: DeckRules) -> None:
        self._rules = rules

    def copies_allowed(self, card: PrintedCard, paragon: PrintedCard | None) -> int:
        return self._rules.copies_in(card, None if paragon is None else paragon.faction)
