"""The kinds of linked ability."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine.blueprint import Power, Powers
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
    from duellum.engine.queries.base import Amount, Condition, Selector, Test
    from duellum.engine.queries.watch import Watch
    from duellum.engine.work import Program


@final
class Reaction(Power):
    """A triggered ability or, if it watches what would happen, a replacement."""

    def __init__(self, watch: Watch, program: Program, nth: i64) -> None:
        super().__init__(watch.moment)
        if watch.about_itself and watch.moment != DESTROYS and not watch.moment >> WOULD:
            self.overhears = 0
        self.watch = watch
        self.program = program
        self.nth = nth


@final
class Activation(Power):
    def __init__(self, program: Program, energy: i64, once_a_turn: bool) -> None:
        super().__init__(ACTIVATIONS)
        self.program = program
        self.energy = energy
        self.once_a_turn = once_a_turn


@final
class Aura(Power):
    """A standing effect. `reads` has the bits of the kinds of aura that it is."""

    def __init__(
        self,
        affects: Selector,
        attack: Amount,
        health: Amount,
        gains: Powers,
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
class Discount(Power):
    """A change to costs. With no `what`, it is the card's own, and works from the hand."""

    def __init__(
        self, what: Test | None, amount: Amount, condition: Condition | None, of_abilities: bool
    ) -> None:
        super().__init__(COST_CHANGES)
        if what is None:
            self.overhears = 0
        self.what = what
        self.amount = amount
        self.condition = condition
        self.of_abilities = of_abilities


@final
class HitChange(Power):
    def __init__(
        self, amount: Amount, victim: Test | None, source: Test | None, condition: Condition | None
    ) -> None:
        super().__init__(DAMAGE_CHANGES)
        self.amount = amount
        self.victim = victim
        self.source = source
        self.condition = condition
