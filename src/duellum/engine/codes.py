"""The terms of effect trees as machine words, for indices and bit masks."""

from typing import Final

from mypy_extensions import i64

from duellum.effects.terms import TriggerKind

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

# What a card listens for: a bit for each TriggerKind, the same bits shifted by WOULD for the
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
BY_TEXT: Final = -1  # The amount of a frame whose play or attack a text made, and not a move.
LARGEST: Final = 1_000_000  # Amounts stop here, so that doubling never overflows a word.


def trigger_bit(kind: TriggerKind) -> i64:
    return 1 << int(kind.value)


def bit(index: i64) -> i64:
    one: i64 = 1
    return one << index


def is_hidden(zone: i64) -> bool:
    return zone == HAND or zone == DECK or zone == BANK


def larger(a: i64, b: i64) -> i64:
    return a if a > b else b


def smaller(a: i64, b: i64) -> i64:
    return a if a < b else b


def bounded(amount: i64) -> i64:
    return larger(-LARGEST, smaller(amount, LARGEST))


TURN_STARTS: Final = trigger_bit(TriggerKind.TURN_STARTS)
TURN_ENDS: Final = trigger_bit(TriggerKind.TURN_ENDS)
ATTACKS: Final = trigger_bit(TriggerKind.ATTACKS)
IS_ATTACKED: Final = trigger_bit(TriggerKind.IS_ATTACKED)
BLOCKS: Final = trigger_bit(TriggerKind.BLOCKS)
TAKES_DAMAGE: Final = trigger_bit(TriggerKind.TAKES_DAMAGE)
DEALS_DAMAGE: Final = trigger_bit(TriggerKind.DEALS_DAMAGE)
SURVIVES_DAMAGE: Final = trigger_bit(TriggerKind.SURVIVES_DAMAGE)
IS_DESTROYED: Final = trigger_bit(TriggerKind.IS_DESTROYED)
DESTROYS: Final = trigger_bit(TriggerKind.DESTROYS)
ENTERS: Final = trigger_bit(TriggerKind.ENTERS)
LEAVES: Final = trigger_bit(TriggerKind.LEAVES)
IS_PLAYED: Final = trigger_bit(TriggerKind.IS_PLAYED)
IS_BANKED: Final = trigger_bit(TriggerKind.IS_BANKED)
IS_DRAWN: Final = trigger_bit(TriggerKind.IS_DRAWN)
IS_DISCARDED: Final = trigger_bit(TriggerKind.IS_DISCARDED)
IS_WASTED: Final = trigger_bit(TriggerKind.IS_WASTED)
IS_BANISHED: Final = trigger_bit(TriggerKind.IS_BANISHED)
IS_REVEALED: Final = trigger_bit(TriggerKind.IS_REVEALED)
IS_UPGRADED: Final = trigger_bit(TriggerKind.IS_UPGRADED)
GAINS_HEALTH: Final = trigger_bit(TriggerKind.GAINS_HEALTH)
LOSES_HEALTH: Final = trigger_bit(TriggerKind.LOSES_HEALTH)
GAINS_KEYWORD: Final = trigger_bit(TriggerKind.GAINS_KEYWORD)
IS_TARGETED: Final = trigger_bit(TriggerKind.IS_TARGETED)
IS_MOVED: Final = trigger_bit(TriggerKind.IS_MOVED)
COUNTERS_CHANGE: Final = trigger_bit(TriggerKind.COUNTERS_CHANGE)
USES_ABILITY: Final = trigger_bit(TriggerKind.USES_ABILITY)
GAME_STARTS: Final = trigger_bit(TriggerKind.GAME_STARTS)
