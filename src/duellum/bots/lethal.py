"""The search for a way to win this turn."""

from __future__ import annotations

from typing import Final

from duellum.bots.effort import Effort
from duellum.bots.evaluation import WIN, Evaluator
from duellum.bots.lookahead import Lookahead
from duellum.bots.planning import Beam, Plan
from duellum.bots.weights import ALL_OUT
from duellum.engine.state import State

# Each width of beam, and how little health it must leave the enemy for a wider one to be tried.
_STAGES: Final = ((2, 10), (8, 5), (32, 3), (128, 2), (512, 0))


def all_out(state: State, effort: Effort) -> Lookahead:
    """It cares for nothing but damage to the player who waits."""
    return Lookahead(Evaluator(state.catalog, ALL_OUT), effort)


def lethal_plan(state: State, lookahead: Lookahead) -> Plan | None:
    """One that wins on this guess, if possible without leaving the other player any say."""
    found: Plan | None = None
    for width, near_miss in _STAGES:
        beam = Beam(state, lookahead, width)
        for plan in beam.best_plans(1):
            if plan.score > (WIN / 2 if found is None else found.score):
                found = plan
        if found is not None and found.score >= WIN:
            break
        if beam.is_exhaustive or beam.least_enemy_health > near_miss:
            break
    return found
