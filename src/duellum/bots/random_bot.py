"""The bot that plays any legal move."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64

from duellum.api.game import View
from duellum.bots.choices import choices_in
from duellum.engine.chance import stream_from
from duellum.engine.move import Move


@final
class RandomBot:
    def __init__(self, seed: int, drawn: i64 = 0) -> None:
        self._seed = seed
        self._chance = stream_from(seed)
        self._chance.drawn = drawn

    def choose(self, view: View) -> Move:
        moves = choices_in(view)
        return moves[self._chance.below(len(moves))]

    def __reduce__(self) -> tuple[Any, ...]:
        return RandomBot, (self._seed, self._chance.drawn)
