"""Actions made of actions. Each item of a `Body` is a sentence, with C4's check after it."""

from __future__ import annotations

from dataclasses import dataclass

from duellum.effects.action import Action, Body
from duellum.effects.estimates import (
    CONDITIONAL,
    MINOR,
    likely,
    occasion,
    total,
)
from duellum.effects.node import (
    Features,
)
from duellum.effects.queries import (
    Amount,
    Condition,
    Trigger,
)
from duellum.effects.terms import (
    Who,
)


@dataclass(frozen=True)
class Together(Action):
    """ "X and Y": one sentence. ", then" starts another."""

    actions: tuple[Action, ...]

    def worth(self) -> float:
        return total(self.actions)

    def features(self) -> Features:
        return {}


@dataclass(frozen=True)
class If(Action):
    condition: Condition
    then: Body
    otherwise: Body = ()

    def worth(self) -> float:
        return CONDITIONAL * total(self.then) + (1 - CONDITIONAL) * total(self.otherwise)

    def features(self) -> Features:
        return {}


@dataclass(frozen=True)
class May(Action):
    body: Body

    def worth(self) -> float:
        return max(total(self.body), 0.0)

    def features(self) -> Features:
        return {"conditional": 1}


@dataclass(frozen=True)
class ChooseOne(Action):
    options: tuple[Body, ...]

    def worth(self) -> float:
        return max(map(total, self.options))

    def features(self) -> Features:
        return {"conditional": 1}


@dataclass(frozen=True)
class Pay(Action):
    """ "Do X to do Y": nothing happens unless every cost can be met in full.

    An Effect or activated ability that opens with `Pay`, or with a `ChooseOne` of nothing else,
    cannot be used unless it can be paid.
    """

    costs: tuple[Action, ...]
    body: Body

    def worth(self) -> float:
        return max(total(self.body) - MINOR * len(self.costs), MINOR)

    def features(self) -> Features:
        return {"conditional": 1}


@dataclass(frozen=True)
class Repeat(Action):
    """Run a body afresh several times, 100 at most. Never inside another `Repeat`."""

    times: Amount
    body: Body

    def worth(self) -> float:
        return likely(self.times) * total(self.body)

    def features(self) -> Features:
        return {}


@dataclass(frozen=True)
class As(Action):
    """ "The enemy discards a card": inside, that player is "you" and makes the choices.

    Who.EACH runs it for you and then for the enemy, as one sentence. Never inside another `As`.
    """

    who: Who
    body: Body

    def worth(self) -> float:
        if self.who is Who.EACH:
            return 0.0
        return -total(self.body) if self.who is Who.ENEMY else total(self.body)

    def features(self) -> Features:
        return {}


@dataclass(frozen=True)
class Later(Action):
    """ "At the start of your next turn": runs once, even if this card has left. Only Ref.THIS
    and Ref.EARLIER carry over."""

    trigger: Trigger
    body: Body

    def worth(self) -> float:
        return CONDITIONAL * total(self.body)

    def features(self) -> Features:
        return {occasion(self.trigger): 1}
