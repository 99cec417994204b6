"""The words that each game's cards may use."""

from duellum.cards.card import PARAGON
from duellum.cards.vocabulary import Feature, Vocabulary, Words
from duellum.effects.terms import Keyword, Kind, Zone

UNIVERSAL = "universal"

_COMMON_KEYWORDS = frozenset(
    {
        Keyword.CANNOT_ATTACK,
        Keyword.CANNOT_ATTACK_PLAYERS,
        Keyword.CANNOT_BE_HEALED,
        Keyword.HIDDEN_FROM_EFFECTS,
        Keyword.HIDDEN_FROM_ENEMY_EFFECTS,
        Keyword.HIDDEN_FROM_ENEMY,
        Keyword.HIDDEN_FROM_OWNER,
        Keyword.STRIKES_WITH_HEALTH,
    }
)
_LANES_KEYWORDS = frozenset({Keyword.TAUNT, Keyword.ARMOR, Keyword.DRAIN, Keyword.DEADLY})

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
    keywords=frozenset(Keyword) - _LANES_KEYWORDS,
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
    zones=frozenset(Zone) - {Zone.BANK, Zone.SINGULARITY},
    features=frozenset({Feature.ROWS}),
    ability_holders=frozenset({Kind.UNIT}),
    abilities_need_energy=True,
)

VOCABULARIES = {"parallel": PARALLEL, "lanes": LANES}
