"""Bots think in other processes, at low priority, and are sent nothing but a view."""

import asyncio
import faulthandler
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import cache
from typing import Any, Final, NamedTuple, TypeVar

from duellum.api.game import View, sight_in
from duellum.bots.registry import BOTS, DEFAULT_OPPONENT, Bot, bot
from duellum.cards.card import CardPool
from duellum.engine.move import KEEP, Move, spot_index
from duellum.lab.executors import local_executor
from duellum.records.notation import read_move
from duellum.records.position import dump_position
from duellum.records.start import unpack

T = TypeVar("T")

_NICENESS: Final = 10

_pools: Final[dict[str, CardPool]] = {}  # In a worker: those that it has been sent, by digest.


class _Problem(NamedTuple):
    """A view without its card pool, which is large, and its events, which no bundled bot reads."""

    level: str
    seed: int
    patience: float
    rules: str
    house: dict[str, int]
    card_set: str
    sight: dict[str, Any]
    seat: int | None
    legal: list[Move]


class _PoolNeededError(Exception):
    pass


class Thinkers:
    def __init__(self, workers: int, patience: float) -> None:
        self._workers = max(workers, 2)  # With one, the executor would run in this process.
        self._patience = patience
        self._executor = local_executor(self._workers)

    async def move(self, level: str, seed: int, view: View, card_set: str) -> int:
        """An index in the view's legal moves."""
        return await self._ask(_pick_move, level, seed, view, card_set)

    async def mulligan(self, level: str, seed: int, view: View, card_set: str) -> list[int]:
        """Indices in the hand. The other player need not have answered yet."""
        return await self._ask(_pick_redraws, level, seed, view, card_set)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    async def _ask(
        self, pick: Callable[[Bot, View], T], level: str, seed: int, view: View, card_set: str
    ) -> T:
        sight = sight_in(view)
        problem = _Problem(
            level if level in BOTS else DEFAULT_OPPONENT,  # A stored game may outlive its bot.
            seed,
            self._patience,
            view.rules,
            view.house,
            card_set,
            dump_position(sight),
            view.seat,
            view.legal_moves(),
        )
        with suppress(BrokenExecutor):  # Whatever killed a worker, it may not be this problem.
            return await self._run(pick, problem, sight.catalog.pool)
        return await self._run(pick, problem, sight.catalog.pool)

    async def _run(self, pick: Callable[[Bot, View], T], problem: _Problem, pool: CardPool) -> T:
        executor = self._executor
        try:
            with suppress(_PoolNeededError):
                return await asyncio.wrap_future(executor.submit(_think, pick, problem, None))
            return await asyncio.wrap_future(self._executor.submit(_think, pick, problem, pool))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = local_executor(self._workers)
                executor.shutdown(wait=False)
            raise


def _think(pick: Callable[[Bot, View], T], problem: _Problem, pool: CardPool | None) -> T:
    _lower_priority()
    if pool is not None:
        _pools.setdefault(problem.card_set, pool)
    if problem.card_set not in _pools:
        raise _PoolNeededError
    # This ends the worker even from within compiled code, and the server then starts another.
    faulthandler.dump_traceback_later(problem.patience, exit=True)
    try:
        sight = unpack((problem.rules, problem.house, _pools[problem.card_set], problem.sight))
        return pick(bot(problem.level, problem.seed), View(sight, problem.seat, problem.legal, ()))
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def _choice(thinker: Bot, view: View) -> Move:
    choice = thinker.choose(view)
    return choice if isinstance(choice, Move) else read_move(sight_in(view), choice)


def _pick_move(thinker: Bot, view: View) -> int:
    return view.legal_moves().index(_choice(thinker, view))


def _pick_redraws(thinker: Bot, view: View) -> list[int]:
    guess = view.sample(0)
    if guess.to_move != view.seat:
        guess.push(KEEP)
    redraw = []
    while (move := _choice(thinker, guess.view(view.seat))) != KEEP:
        guess.push(move)
        redraw.append(int(spot_index(move.source)))
    return redraw
