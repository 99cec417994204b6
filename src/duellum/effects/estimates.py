"""What nodes reckon their prices and features from, with no position to look at.

The unit of price is a point of attack or health. What a move really does is seen by making it, so
a price only has to rank cards in hand, and say what an ability may yet be worth.
"""

from collections.abc import Iterable
from typing import Final

from duellum.effects.action import Ability, Priced
from duellum.effects.keyword import Keyword
from duellum.effects.node import Features
from duellum.effects.queries import Amount, Cards, Scaled, Selector, Sum, Trigger
from duellum.effects.terms import Pick, Ref, TriggerKind, Who

CARD: Final = 2.5
REMOVAL: Final = 6.0
MINOR: Final = 1.0
PLAYER_HEALTH: Final = 0.5
ENERGY: Final = 0.7
CONDITIONAL: Final = 0.6
FLEETING: Final = 0.4
FREQUENT: Final = 2.0  # How often a trigger that comes each turn may be expected to run.
TYPICAL_AMOUNT: Final = 2  # For one that is counted during play.
TYPICAL_CROWD: Final = 2.5  # How many cards "all" reaches.

_LARGEST_AMOUNT: Final = 10.0
_OCCASIONS: Final = {
    "on_death": (TriggerKind.IS_DESTROYED, TriggerKind.LEAVES),
    "on_turn": (TriggerKind.TURN_STARTS, TriggerKind.TURN_ENDS),
    "on_combat": (
        *(TriggerKind.ATTACKS, TriggerKind.IS_ATTACKED, TriggerKind.BLOCKS, TriggerKind.DESTROYS),
        *(TriggerKind.TAKES_DAMAGE, TriggerKind.DEALS_DAMAGE, TriggerKind.SURVIVES_DAMAGE),
    ),
}


def total(nodes: Iterable[Priced]) -> float:
    return sum([node.worth() for node in nodes], 0.0)


def likely(amount: Amount | None) -> float:
    """An amount for a price, which stops growing where more would be wasted."""
    if isinstance(amount, int):
        return max(-_LARGEST_AMOUNT, min(float(amount), _LARGEST_AMOUNT))
    if isinstance(amount, Scaled):
        return likely(amount.amount) * likely(amount.times) / amount.per
    return float(TYPICAL_AMOUNT)


def size(amount: Amount) -> int:
    """An amount for a feature."""
    if isinstance(amount, Scaled):
        return size(amount.amount) * amount.times // amount.per
    if isinstance(amount, Sum):
        return sum(map(size, amount.parts))
    return amount if isinstance(amount, int) else TYPICAL_AMOUNT


def reach(whom: Selector) -> float:
    if not isinstance(whom, Cards):
        return 1.0
    return TYPICAL_CROWD if whom.pick is Pick.ALL else likely(whom.count)


def benefit(whom: Selector, worth: float) -> float:
    return _aimed(whom, worth, Who.ENEMY)


def harm(whom: Selector, worth: float) -> float:
    return _aimed(whom, worth, Who.YOU)


def _aimed(whom: Selector, worth: float, wrong_side: Who) -> float:
    """What is not tied to a side is taken to be aimed well, or if it reaches all, timed well."""
    side = whom.filter.side if isinstance(whom, Cards) else Who.YOU if whom is Ref.THIS else whom
    if side is wrong_side:
        return -worth * reach(whom)
    return worth if side is Who.EACH else worth * reach(whom)


def change_worth(
    whom: Selector,
    attack: Amount,
    health: Amount,
    gains: tuple[Ability, ...],
    loses: tuple[Keyword, ...],
) -> float:
    lost = sum([keyword.worth for keyword in loses], 0.0)
    worth = likely(attack) + likely(health) + total(gains) - lost
    return benefit(whom, worth) if worth >= 0 else harm(whom, -worth)


def change_features(attack: Amount, health: Amount, gained: int, lost: int) -> Features:
    attack, health = size(attack), size(health)
    weakens = lost - min(attack, 0) - min(health, 0)
    return {"adds_attack": attack, "adds_health": health, "weakens": weakens, "grants": gained}


def cost_features(extra: Amount) -> Features:
    return {"saves_energy": -size(extra), "takes_energy": size(extra)}


def occasion(trigger: Trigger) -> str:
    """The feature that counts abilities with this trigger."""
    return next((name for name, kinds in _OCCASIONS.items() if trigger.kind in kinds), "on_other")
