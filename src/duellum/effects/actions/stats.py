"""Actions that change a card's stats, abilities and counters."""

from __future__ import annotations

from dataclasses import dataclass

from duellum.effects.action import Ability, SimpleAction
from duellum.effects.estimates import (
    CARD,
    CONDITIONAL,
    FLEETING,
    MINOR,
    change_features,
    change_worth,
)
from duellum.effects.keyword import Keyword
from duellum.effects.node import (
    A_UNIT,
    ON_BOARD,
    Features,
    Say,
)
from duellum.effects.queries import (
    Amount,
    Selector,
)
from duellum.effects.terms import (
    Duration,
    Feature,
    Ref,
    Stat,
)


@dataclass(frozen=True)
class SetStat(SimpleAction):
    """Set a card's ATTACK or HEALTH by a one-off change, or a player's HEALTH."""

    stat: Stat
    amount: Amount
    to: Selector
    duration: Duration = Duration.PERMANENT

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class Modify(SimpleAction):
    """A one-off change to cards on the board.

    A player can gain abilities too: "Effects you play this turn cost 1 less". `gains` never
    holds `OnPlay` or `StartingHealth`.
    """

    to: Selector
    attack: Amount = 0
    health: Amount = 0
    gains: tuple[Ability, ...] = ()
    loses: tuple[Keyword, ...] = ()
    duration: Duration = Duration.PERMANENT

    def worth(self) -> float:
        worth = change_worth(self.to, self.attack, self.health, self.gains, self.loses)
        return worth if self.duration is Duration.PERMANENT else worth * FLEETING

    def features(self) -> Features:
        return change_features(self.attack, self.health, len(self.gains), len(self.loses))


@dataclass(frozen=True)
class Silence(SimpleAction):
    what: Selector

    says = (Say("Silence <what>", what=ON_BOARD, needs=Feature.SILENCE),)

    def worth(self) -> float:
        return CARD

    def features(self) -> Features:
        return {"removes": 1}


@dataclass(frozen=True)
class Ready(SimpleAction):
    """The Unit may attack again this turn."""

    what: Selector

    says = (Say("ready <what>", what=A_UNIT),)

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class AddCounters(SimpleAction):
    amount: Amount
    to: Selector = Ref.THIS

    says = (
        Say("[put|add] <amount> (counter/counters) [on|to] <to?>", to=ON_BOARD),
        Say("<to> [gain|have] <amount> (counter/counters)", to=ON_BOARD),
    )

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class RemoveCounters(SimpleAction):
    """No amount means all of them."""

    amount: Amount | None
    to: Selector = Ref.THIS

    is_cost = True
    says = (
        Say("remove <amount> (counter/counters) [from|on] <to?>", to=ON_BOARD, all_means=None),
        Say("<to> lose <amount> (counter/counters)", to=ON_BOARD, all_means=None),
    )

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class SwapStats(SimpleAction):
    what: Selector
    duration: Duration = Duration.PERMANENT

    says = (
        Say(
            "[swap the $attack and $health of|switch the $attack and $health of] <what> <duration>",
            what=A_UNIT,
        ),
    )

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class Enhance(SimpleAction):
    """A bonus to cards in a hand or deck. It counts as printed, until they leave play."""

    to: Selector
    attack: Amount = 0
    health: Amount = 0

    def worth(self) -> float:
        return CONDITIONAL * change_worth(self.to, self.attack, self.health, (), ())

    def features(self) -> Features:
        return change_features(self.attack, self.health, 0, 0)
