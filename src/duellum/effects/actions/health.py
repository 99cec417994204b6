"""Actions that deal damage, or move health up and down."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from duellum.effects.action import SimpleAction
from duellum.effects.estimates import (
    CARD,
    PLAYER_HEALTH,
    REMOVAL,
    benefit,
    harm,
    likely,
    size,
)
from duellum.effects.node import (
    A_UNIT,
    HURTABLE,
    ON_BOARD,
    Features,
    Say,
)
from duellum.effects.queries import (
    Amount,
    Selector,
)
from duellum.effects.terms import (
    Ref,
    TriggerKind,
    Who,
    Zone,
)

_ALL_HEALTH: Final = 5
_ONE_UNIT: Final = A_UNIT._replace(single=True)


@dataclass(frozen=True)
class Damage(SimpleAction):
    amount: Amount
    to: Selector
    by: Ref = Ref.THIS

    is_cost = is_measured = True
    says = (Say("<to?> [take|gain] <amount> damage", to=HURTABLE),)

    def worth(self) -> float:
        return _hurt(self.to, self.amount)

    def features(self) -> Features:
        return {"deals": size(self.amount)}


@dataclass(frozen=True)
class Fight(SimpleAction):
    """Two cards deal damage equal to their attack to each other. It is not an attack."""

    first: Selector
    second: Selector

    says = (Say("<first> [fight|battle] <second>", first=_ONE_UNIT, second=_ONE_UNIT),)

    def worth(self) -> float:
        return CARD

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class Heal(SimpleAction):
    """Restore health up to the maximum (C10). No amount means all of it."""

    amount: Amount | None
    to: Selector

    is_measured = True
    says = (
        Say("[fully heal|fully restore {health}] {to} <to?>", to=HURTABLE, amount=None),
        Say("[restore|heal] {to} <to?> fully", to=HURTABLE, amount=None),
        Say("<to> heal fully", to=HURTABLE, amount=None),
        Say("<to> fully heal", to=HURTABLE, amount=None),
        Say("[restore|heal] <amount> [$health|] [to|] <to?>", to=HURTABLE, all_means=None),
        Say("<to> heal <amount> [$health|]", to=HURTABLE, all_means=None),
    )

    def worth(self) -> float:
        return benefit(self.to, likely(self.amount) * PLAYER_HEALTH)

    def features(self) -> Features:
        return {"heals": _ALL_HEALTH if self.amount is None else size(self.amount)}


@dataclass(frozen=True)
class GainHealth(SimpleAction):
    amount: Amount
    to: Selector = Who.YOU

    is_measured = True
    says = (Say("<to?> gain <amount> $health", to=HURTABLE),)

    def worth(self) -> float:
        return benefit(self.to, likely(self.amount) * PLAYER_HEALTH)

    def features(self) -> Features:
        return {"heals": size(self.amount)}


@dataclass(frozen=True)
class LoseHealth(SimpleAction):
    amount: Amount
    to: Selector = Who.YOU

    is_cost = is_measured = True
    says = (Say("<to?> lose <amount> $health", to=HURTABLE), Say("pay <amount> $health"))

    def worth(self) -> float:
        return _hurt(self.to, self.amount)

    def features(self) -> Features:
        return {"deals": size(self.amount)}


@dataclass(frozen=True)
class Destroy(SimpleAction):
    what: Selector

    is_cost = True
    moves_to = Zone.DISCARD
    says = (Say("destroy <what>", what=ON_BOARD),)

    def worth(self) -> float:
        return harm(self.what, REMOVAL)

    def features(self) -> Features:
        return {"removes": 1}

    def outcome(self) -> tuple[TriggerKind, ...]:
        return (TriggerKind.IS_DESTROYED,)


def _hurt(whom: Selector, amount: Amount) -> float:
    return harm(whom, likely(amount) * (PLAYER_HEALTH if isinstance(whom, Who) else 1.0))


@dataclass(frozen=True)
class Attack(SimpleAction):
    """A real attack, which ignores reach and Taunt, and does not use up the attacker's own."""

    first: Selector
    second: Selector

    says = (Say("<first> attack <second>", first=_ONE_UNIT, second=HURTABLE._replace(single=True)),)

    def worth(self) -> float:
        return CARD

    def features(self) -> Features:
        return {"does_other": 1}
