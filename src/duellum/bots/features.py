"""The features of a position, by index. Each player has an amount of each."""

from typing import Final

from mypy_extensions import i64

NAMES: Final[list[str]] = []


def _feature(name: str) -> i64:
    NAMES.append(name)
    return len(NAMES) - 1


# The player.
TEMPO: Final = _feature("tempo")  # Always 1, to weigh whose turn it is.
HEALTH: Final = _feature("health")
HEALTH_ROOT: Final = _feature("health_root")  # Its square root: the last points matter most.
INCOME: Final = _feature("income")  # Energy or mana a turn, up to what most cards cost.
SPARE_INCOME: Final = _feature("spare_income")  # The rest of it.
DECK_SHORTAGE: Final = _feature("deck_shortage")  # How near the deck is to running out.

# The hand, with a Paragon that waits to be played.
CARDS: Final = _feature("cards")
SPARE_CARDS: Final = _feature("spare_cards")  # Those beyond a comfortable hand.
CARD_WORTH: Final = _feature("card_worth")
CARD_WAIT: Final = _feature("card_wait")  # Turns until each can be paid for.
CARDS_ROOT: Final = _feature("cards_root")
CARD_COST: Final = _feature("card_cost")
UNIT_CARDS: Final = _feature("unit_cards")
NEXT_SPEND: Final = _feature("next_spend")  # The most energy that they could use next turn.

# The board, without the changes that end with this turn.
UNITS: Final = _feature("units")
UNIT_ATTACK: Final = _feature("unit_attack")
UNIT_HEALTH: Final = _feature("unit_health")
UNIT_BULK: Final = _feature("unit_bulk")  # The root of attack times health.
UNIT_COST: Final = _feature("unit_cost")
FRAIL_UNITS: Final = _feature("frail_units")  # With 1 health.
SUPPORT_COST: Final = _feature("support_cost")
SUPPORTS: Final = _feature("supports")  # Artifacts, Relics and Upgrades.
SUPPORT_HEALTH: Final = _feature("support_health")
COUNTERS: Final = _feature("counters")
RANGED_ATTACK: Final = _feature("ranged_attack")
COVERED_ATTACK: Final = _feature("covered_attack")  # Of those with a card in front of them.
CLOSED_COLUMNS: Final = _feature("closed_columns")
NEIGHBOURS: Final = _feature("neighbours")  # Cards with another to their right.

# Keywords.
GUARD_HEALTH: Final = _feature("guard_health")  # Of those with Taunt or Defender.
IDLE_ATTACK: Final = _feature("idle_attack")  # Of those that cannot attack.
EVASIVE_ATTACK: Final = _feature("evasive_attack")
ARMED_ATTACK: Final = _feature("armed_attack")
DRAIN_ATTACK: Final = _feature("drain_attack")
DEADLY: Final = _feature("deadly")
ARMOR: Final = _feature("armor")
INVULNERABLE: Final = _feature("invulnerable")
WARDED: Final = _feature("warded")  # Shielded, or hidden from the enemy's cards.
DECAY_VICTIMS: Final = _feature("decay_victims")

# Abilities on the board, as appraised.
TRIGGERED_TEXT: Final = _feature("triggered_text")
ACTIVATED_TEXT: Final = _feature("activated_text")
STANDING_TEXT: Final = _feature("standing_text")
DELAYED_EFFECTS: Final = _feature("delayed_effects")

# The fight to come.
PRESSURE: Final = _feature("pressure")  # Attack as a part of the other player's health.
FORCE_ROOT: Final = _feature("force_root")  # The root of all attack.
TRADES: Final = _feature("trades")  # The stats that each Unit would gain by its best attack.
BEST_TRADE: Final = _feature("best_trade")

# What the player who waits could do on their next turn.
THREAT: Final = _feature("threat")  # Attack that can reach the other player.
THREAT_SHARE: Final = _feature("threat_share")  # As a part of their health.
LETHAL_THREAT: Final = _feature("lethal_threat")

# Prospects: what the active player can still do this turn, and loses by ending it.
SPENDABLE: Final = _feature("spendable")  # The most energy that cards in hand could use.
READY_ATTACK: Final = _feature("ready_attack")
REACH: Final = _feature("reach")  # Ready attack that can reach the other player.
LETHAL_REACH: Final = _feature("lethal_reach")

# A network is also given these details, which `details.py` works out.
INPUTS: Final[list[str]] = NAMES.copy()


def _detail(name: str, values: int = 0) -> i64:
    """With `values`, it is that many inputs, of which each thing that it describes sets one."""
    first = len(INPUTS)
    INPUTS.extend([f"{name}={value}" for value in range(values)] or [name])
    return first


WENT_FIRST: Final = _detail("went_first")
TURN_BAND: Final = _detail("turn_band", 12)
HEALTH_BAND: Final = _detail("health_band", 16)
INCOME_LEVEL: Final = _detail("income_level", 11)
HAND_SIZE: Final = _detail("hand_size", 9)
DECK_BAND: Final = _detail("deck_band", 8)
DISCARD_BAND: Final = _detail("discard_band", 6)
SINGULARITY_SIZE: Final = _detail("singularity_size", 8)
UNIT_COUNT: Final = _detail("unit_count", 8)
TURNS_TO_WIN: Final = _detail("turns_to_win", 7)  # If every Unit attacked the player.
UNIT_STATS: Final = _detail("unit_stats", 36)  # Attack from 0 to 5, by health from 1 to 6.
SLOT: Final = _detail("place", 6)  # In either row, by its distance from the edge.
PARAGON_WAITS: Final = _detail("paragon_waits")
PLAYABLE: Final = _detail("playable")  # Cards in hand that next turn's income could pay for.
# The attacks that the waiting player could make, given cover and Taunt. Each is a sum of stats.
EXPOSED: Final = _detail("exposed")  # Of the Units that one attack would destroy.
EXPOSED_FOR_FREE: Final = _detail("exposed_for_free")  # And leave the attacker alive.
BEST_KILLS: Final = _detail("best_kills")  # What each attacker would gain by its best.
STALLED_ATTACK: Final = _detail("stalled_attack")  # Of those that can only attack and die.
