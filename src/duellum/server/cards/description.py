"""A game as the client is told of it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from duellum.cards.card import PARAGON
from duellum.cards.game_def import GameDef, House
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.keyword import Keyword
from duellum.effects.terms import Kind, Zone
from duellum.engine.parts import Rulebook
from duellum.rules.description import rules_text
from duellum.rules.economies import Bank, Mana
from duellum.rules.glossary import glossary
from duellum.rules.house import changed_rules
from duellum.rules.layouts import Rows
from duellum.rules.look import (
    KeywordLook,
    Look,
    Shape,
    TypeLook,
)
from duellum.rules.rulebooks import rulebook
from duellum.server.protocol.description import (
    BankEconomy,
    CardType,
    CombatRules,
    Faction,
    GameDescription,
    KeywordInfo,
    LineBoard,
    ManaEconomy,
    PageLook,
    Role,
    RowsBoard,
    Term,
    Words,
)
from duellum.server.protocol.values import PileName

_ROLES: Final[Mapping[Kind, Role]] = {
    Kind.UNIT: "unit",
    Kind.ARTIFACT: "artifact",
    Kind.RELIC: "relic",
    Kind.UPGRADE: "upgrade",
    Kind.EFFECT: "effect",
}
_ROLE_LOOKS: Final[Mapping[Role, tuple[str, Shape]]] = {
    "unit": ("checked-shield", "square"),
    "paragon": ("crown", "full"),
    "artifact": ("stone-tower", "tower"),
    "relic": ("cube", "hexagon"),
    "upgrade": ("cog", "notched"),
    "effect": ("sparkles", "oval"),
}


def describe(game: GameDef, house: House | None = None) -> GameDescription:
    return _describe(rulebook(game, house))


@lru_cache(maxsize=64)
def _describe(rules: Rulebook) -> GameDescription:
    vocabulary, words = rules.vocabulary, rules.vocabulary.words
    look = Look.model_validate(dict(rules.game.look))
    named = {keyword.name: keyword for keyword in vocabulary.keywords if keyword.is_named}
    return GameDescription(
        rules=rules.name,
        title=vocabulary.game,
        blurb=rules.game.blurb,
        board=_board(rules),
        economy=_economy(rules),
        combat=CombatRules(
            summoning_sickness=rules.combat.summoning_sickness,
            strike_back=rules.combat.strike_back,
            damage_heals=rules.damage_heals,
        ),
        zones=_zones(rules, look),
        types=[_card_type(name, kind, look) for name, kind in vocabulary.types.items()],
        factions=_factions(vocabulary, look),
        keywords=[_keyword(named[name], look) for name in sorted(named)],
        ability_words=[
            Term(name=name, reminder=reminder)
            for name, reminder in glossary(rules.game, rules.numbers).items()
            if name not in named
        ],
        builtin_cards=[token.printed.name for token in rules.game.tokens],
        words=Words(
            unit=words.unit,
            effect=words.effect,
            energy=words.energy,
            faction=words.faction,
            paragon=words.paragon,
        ),
        look=PageLook(theme=look.theme, seal=look.seal, colors=look.colors),
        rules_text=rules_text(rules.game, rules.numbers),
        house_rules=changed_rules(rules.game, rules.numbers),
    )


def _board(rules: Rulebook) -> LineBoard | RowsBoard:
    numbers = rules.choices
    if isinstance(rules.layout, Rows):
        return RowsBoard(slots=numbers["slots"])
    return LineBoard(units=numbers["unit_limit"], relics=numbers["relic_limit"])


def _economy(rules: Rulebook) -> BankEconomy | ManaEconomy:
    economy = rules.economy
    if isinstance(economy, Mana):
        return ManaEconomy(start=economy.start, growth=economy.growth, most=economy.cap)
    return BankEconomy()


def _zones(rules: Rulebook, look: Look) -> dict[PileName, str]:
    discard = rules.vocabulary.words.discard
    zones: dict[PileName, str] = {
        "hand": "Hand",
        "deck": "Deck",
        "discard": look.labels.discard or discard[:1].upper() + discard[1:],
    }
    if isinstance(rules.economy, Bank):
        zones["bank"] = "Bank"
    if Zone.SINGULARITY in rules.vocabulary.zones:
        zones["singularity"] = "Singularity"
    return zones


def _card_type(name: str, kind: Kind, look: Look) -> CardType:
    role: Role = "paragon" if name == PARAGON else _ROLES[kind]
    icon, shape = _ROLE_LOOKS[role]
    own = look.types.get(name, TypeLook())
    return CardType(name=name, role=role, icon=own.icon or icon, shape=own.shape or shape)


def _factions(vocabulary: Vocabulary, look: Look) -> list[Faction]:
    """Where a sheet may name any faction, the look's are the only ones known."""
    looks = {name.lower(): each for name, each in look.factions.items()}
    names = dict.fromkeys([*(name.lower() for name in vocabulary.factions if name), *looks])
    return [Faction(name=name, look=looks.get(name)) for name in names]


def _keyword(keyword: Keyword, look: Look) -> KeywordInfo:
    own = look.keywords.get(keyword.name, KeywordLook())
    return KeywordInfo(
        name=keyword.name,
        reminder=keyword.reminder,
        numbered=keyword.numbered,
        icon=own.icon or keyword.icon,
        color=own.color,
        frame=own.frame,
    )
