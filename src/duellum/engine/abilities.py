"""The kinds of linked ability."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine.card_def import Abilities, LinkedAbility
from duellum.engine.codes import (
    ACTIVATIONS,
    AURAS,
    COST_CHANGES,
    DAMAGE_CHANGES,
    DESTROYS,
    LATE_AURAS,
    WOULD,
)

if TYPE_CHECKING:
    from duellum.engine.frames import Program
    from duellum.engine.queries.base import Amount, Condition, Selector, Test
    from duellum.engine.queries.triggers import TriggerFilter


@final
class Reaction(LinkedAbility):
    """A triggered ability or, if it watches what would happen, a replacement."""

    def __init__(self, trigger_filter: TriggerFilter, program: Program, nth: i64) -> None:
        super().__init__(trigger_filter.kind)
        if (
            trigger_filter.about_itself
            and trigger_filter.kind != DESTROYS
            and not trigger_filter.kind >> WOULD
        ):
            self.listens_to_others = 0
        self.trigger_filter = trigger_filter
        self.program = program
        self.nth = nth


@final
class Activation(LinkedAbility):
    def __init__(self, program: Program, energy: i64, once_a_turn: bool) -> None:
        super().__init__(ACTIVATIONS)
        self.program = program
        self.energy = energy
        self.once_a_turn = once_a_turn


@final
class Aura(LinkedAbility):
    """A standing effect. `reads` has the bits of the kinds of aura that it is."""

    def __init__(
        self,
        affects: Selector,
        attack: Amount,
        health: Amount,
        gains: Abilities,
        loses: i64,
        condition: Condition | None,
        reads: i64,
    ) -> None:
        super().__init__(AURAS | reads)
        self.affects = affects
        self.attack = attack
        self.health = health
        self.gains = gains
        self.loses = loses
        self.condition = condition
        self.late = reads & LATE_AURAS != 0


@final
class Discount(LinkedAbility):
    """A change to costs. With no `what`, it is the card's own, and works from the hand."""

    def __init__(
        self,
        what: Test | None,
        amount: Amount,
        condition: Condition | None,
        of_abilities: bool,
        *,
        once: bool,
        exact: bool,
    ) -> None:
        super().__init__(COST_CHANGES)
        if what is None:
            self.listens_to_others = 0
        self.what = what
        self.amount = amount
        self.condition = condition
        self.of_abilities = of_abilities
        self.once = once
        self.exact = exact


@final
class HitChange(LinkedAbility):
    def __init__(
        self, amount: Amount, victim: Test | None, source: Test | None, condition: Condition | None
    ) -> None:
        super().__init__(DAMAGE_CHANGES)
        self.amount = amount
        self.victim = victim
        self.source = source
        self.condition = condition
