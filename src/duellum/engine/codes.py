"""The terms of effect trees as machine words, for indices and bit masks."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from duellum.cards.terms import Keyword, Moment

# The values of Zone, and two places that card text cannot name.
BOARD: Final = 0
HAND: Final = 1
DECK: Final = 2
DISCARD: Final = 3
BANK: Final = 4
SINGULARITY: Final = 5
NOWHERE: Final = 6
SEAT: Final = 7  # Where a player is.
RESOLVING: Final = 8  # Where a card is while it is being played.
ZONE_NAMES: Final = (
    "board",
    "hand",
    "deck",
    "discard",
    "bank",
    "singularity",
    "nowhere",
    "seat",
    "resolving",
)

# 1 << the values of Kind.
UNIT: Final = 1
ARTIFACT: Final = 2
RELIC: Final = 4
UPGRADE: Final = 8
EFFECT: Final = 16
PLAYER: Final = 32
UNKNOWN: Final = 64  # A card that a view may not see.
HAS_HEALTH: Final = UNIT | ARTIFACT
ANY_CARD: Final = UNIT | ARTIFACT | RELIC | UPGRADE | EFFECT | UNKNOWN

# What a card listens for: a bit for each Moment, the same bits shifted by WOULD for the
# replacements of it, and then these.
WOULD: Final = 28
AURAS: Final = 1 << 56
LATE_AURAS: Final = 1 << 57  # They read stats, or have a condition (C29).
COST_CHANGES: Final = 1 << 58
DAMAGE_CHANGES: Final = 1 << 59
ACTIVATIONS: Final = 1 << 60
HEALTH_AURAS: Final = 1 << 61  # They read health or damage.
RESTLESS_AURAS: Final = 1 << 62  # They read piles, Energy or the turn, so every check redoes them.

NOBODY: Final = -1
LARGEST: Final = 1_000_000  # Amounts stop here, so that doubling never overflows a word.

_KEYWORD_BITS: Final = {keyword: 1 << index for index, keyword in enumerate(Keyword)}


def moment_bit(moment: Moment) -> i64:
    return 1 << int(moment.value)


def keyword_bits(keywords: Iterable[Keyword]) -> i64:
    return sum({_KEYWORD_BITS[keyword] for keyword in keywords})


def keyword_bit(keyword: Keyword) -> i64:
    return _KEYWORD_BITS[keyword]


def keywords_in(bits: int) -> list[Keyword]:
    return [keyword for keyword, bit in _KEYWORD_BITS.items() if bits & bit]


def is_hidden(zone: i64) -> bool:
    return zone == HAND or zone == DECK or zone == BANK


def larger(a: i64, b: i64) -> i64:
    return a if a > b else b


def smaller(a: i64, b: i64) -> i64:
    return a if a < b else b


def bounded(amount: i64) -> i64:
    return larger(-LARGEST, smaller(amount, LARGEST))


TURN_STARTS: Final = moment_bit(Moment.TURN_STARTS)
TURN_ENDS: Final = moment_bit(Moment.TURN_ENDS)
ATTACKS: Final = moment_bit(Moment.ATTACKS)
IS_ATTACKED: Final = moment_bit(Moment.IS_ATTACKED)
BLOCKS: Final = moment_bit(Moment.BLOCKS)
TAKES_DAMAGE: Final = moment_bit(Moment.TAKES_DAMAGE)
DEALS_DAMAGE: Final = moment_bit(Moment.DEALS_DAMAGE)
SURVIVES_DAMAGE: Final = moment_bit(Moment.SURVIVES_DAMAGE)
IS_DESTROYED: Final = moment_bit(Moment.IS_DESTROYED)
DESTROYS: Final = moment_bit(Moment.DESTROYS)
ENTERS: Final = moment_bit(Moment.ENTERS)
LEAVES: Final = moment_bit(Moment.LEAVES)
IS_PLAYED: Final = moment_bit(Moment.IS_PLAYED)
IS_BANKED: Final = moment_bit(Moment.IS_BANKED)
IS_DRAWN: Final = moment_bit(Moment.IS_DRAWN)
IS_DISCARDED: Final = moment_bit(Moment.IS_DISCARDED)
IS_WASTED: Final = moment_bit(Moment.IS_WASTED)
IS_BANISHED: Final = moment_bit(Moment.IS_BANISHED)
IS_REVEALED: Final = moment_bit(Moment.IS_REVEALED)
IS_UPGRADED: Final = moment_bit(Moment.IS_UPGRADED)
GAINS_HEALTH: Final = moment_bit(Moment.GAINS_HEALTH)
LOSES_HEALTH: Final = moment_bit(Moment.LOSES_HEALTH)
GAINS_KEYWORD: Final = moment_bit(Moment.GAINS_KEYWORD)
IS_TARGETED: Final = moment_bit(Moment.IS_TARGETED)
IS_MOVED: Final = moment_bit(Moment.IS_MOVED)
COUNTERS_CHANGE: Final = moment_bit(Moment.COUNTERS_CHANGE)
USES_ABILITY: Final = moment_bit(Moment.USES_ABILITY)

# The keywords that belong to the language. A rulebook's own are parts of it.
CANNOT_ATTACK: Final = keyword_bit(Keyword.CANNOT_ATTACK)
CANNOT_ATTACK_PLAYERS: Final = keyword_bit(Keyword.CANNOT_ATTACK_PLAYERS)
CANNOT_BE_HEALED: Final = keyword_bit(Keyword.CANNOT_BE_HEALED)
CANNOT_BE_UPGRADED: Final = keyword_bit(Keyword.CANNOT_BE_UPGRADED)
HIDDEN_FROM_EFFECTS: Final = keyword_bit(Keyword.HIDDEN_FROM_EFFECTS)
HIDDEN_FROM_ENEMY_EFFECTS: Final = keyword_bit(Keyword.HIDDEN_FROM_ENEMY_EFFECTS)
HIDDEN_FROM_ENEMY: Final = keyword_bit(Keyword.HIDDEN_FROM_ENEMY)
HIDDEN_FROM_OWNER: Final = keyword_bit(Keyword.HIDDEN_FROM_OWNER)
STRIKES_WITH_HEALTH: Final = keyword_bit(Keyword.STRIKES_WITH_HEALTH)
