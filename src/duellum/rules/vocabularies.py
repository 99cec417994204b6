"""The words that each game's cards may use."""

from duellum.cards.card import PARAGON
from duellum.cards.vocabulary import Feature, Vocabulary, Words
from duellum.effects.terms import Kind, Zone
from duellum.rules import keywords

UNIVERSAL = "universal"

_COMMON_KEYWORDS = frozenset(
    {
        keywords.CANNOT_ATTACK,
        keywords.CANNOT_ATTACK_PLAYERS,
        keywords.CANNOT_BE_HEALED,
        keywords.HIDDEN_FROM_EFFECTS,
        keywords.HIDDEN_FROM_ENEMY_EFFECTS,
        keywords.HIDDEN_FROM_ENEMY,
        keywords.HIDDEN_FROM_OWNER,
        keywords.STRIKES_WITH_HEALTH,
    }
)
_LANES_KEYWORDS = frozenset({keywords.TAUNT, keywords.ARMOR, keywords.DRAIN, keywords.DEADLY})

PARALLEL = Vocabulary(
    game="Parallel",
    words=Words("Unit", "Effect", "Energy", "Waste", "Field", "Muster", "Aftermath", "Activate"),
    types={
        "unit": Kind.UNIT,
        "effect": Kind.EFFECT,
        "relic": Kind.RELIC,
        "upgrade": Kind.UPGRADE,
        PARAGON: Kind.UNIT,
    },
    factions=(UNIVERSAL, "augencore", "earthen", "kathari", "marcolian", "shroud"),
    keywords=frozenset(keywords.KEYWORDS.values()) - _LANES_KEYWORDS,
    known_keywords=tuple(keywords.KEYWORDS.values()),
    zones=frozenset(Zone),
    features=frozenset({Feature.BLOCKING, Feature.SILENCE, Feature.FACTIONS}),
    ability_holders=frozenset({Kind.UNIT, Kind.RELIC, Kind.UPGRADE}),
    abilities_need_energy=False,
)

LANES = Vocabulary(
    game="Lanes",
    words=Words(
        "creature", "spell", "mana", "discard pile", "board", "On play", "On death", "Ability"
    ),
    types={
        "melee": Kind.UNIT,
        "ranged": Kind.UNIT,
        "artifact": Kind.ARTIFACT,
        "spell": Kind.EFFECT,
    },
    factions=("",),
    keywords=_COMMON_KEYWORDS | _LANES_KEYWORDS,
    known_keywords=tuple(keywords.KEYWORDS.values()),
    zones=frozenset(Zone) - {Zone.BANK, Zone.SINGULARITY},
    features=frozenset({Feature.ROWS}),
    ability_holders=frozenset({Kind.UNIT}),
    abilities_need_energy=True,
)

VOCABULARIES = {"parallel": PARALLEL, "lanes": LANES}
