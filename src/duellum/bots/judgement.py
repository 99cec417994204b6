"""What a search bot believes: how good a position is, what is hidden, and which cards to keep."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol, final

from duellum.bots.effort import Effort
from duellum.bots.evaluation import Evaluator
from duellum.bots.lookahead import Lookahead
from duellum.bots.mulligan import mulligan_move
from duellum.bots.weights import fitted_weights
from duellum.engine.chance import Stream
from duellum.engine.move import Move
from duellum.engine.sight import Determinizer
from duellum.engine.state import State

Sampler = Callable[[Stream], State]
"""Deals a complete game that agrees with a sight."""


class Judgement(Protocol):
    def lookahead(self, sight: State, effort: Effort) -> Lookahead: ...

    def sampler(self, sight: State, seat: int) -> Sampler: ...

    def mulligan(self, sight: State, moves: list[Move]) -> Move: ...


@final
class FittedJudgement:
    """That of `normal` and `expert`: linear weights, an even guess, and a rule of thumb."""

    def lookahead(self, sight: State, effort: Effort) -> Lookahead:
        return Lookahead(Evaluator(sight.catalog, fitted_weights(sight.rules)), effort)

    def sampler(self, sight: State, seat: int) -> Sampler:
        return Determinizer(sight).sample

    def mulligan(self, sight: State, moves: list[Move]) -> Move:
        return mulligan_move(sight.side(sight.to_move), moves)

    def __reduce__(self) -> tuple[Any, ...]:
        return FittedJudgement, ()
