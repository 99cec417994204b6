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
