"""Bots think in other processes, at low priority, and are sent nothing but a view."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from duellum.api.game import View, sight_in
from duellum.bots.registry import BOTS, DEFAULT_OPPONENT, Bot, bot
from duellum.cards.card import CardPool
from duellum.engine.move import KEEP, Move, spot_index
from duellum.records.notation import read_move
from duellum.records.position import dump_position
from duellum.records.start import unpack
from duellum.server.confinement import Bounds
from duellum.server.crew import Crew

T = TypeVar("T")


class _Problem(NamedTuple):
    """A view without its card pool, which is large, and its events, which no bundled bot reads."""

    level: str
    seed: int
    rules: str
    house: dict[str, int]
    sight: dict[str, Any]
    seat: int | None
    legal: list[Move]


class Thinkers:
    def __init__(self, workers: int, bounds: Bounds) -> None:
        self._crew = Crew(workers, bounds)

    async def move(self, level: str, seed: int, view: View, card_set: str) -> int:
        """An index in the view's legal moves."""
        return await self._ask(_pick_move, level, seed, view, card_set)

    async def mulligan(self, level: str, seed: int, view: View, card_set: str) -> list[int]:
        """Indices in the hand. The other player need not have answered yet."""
        return await self._ask(_pick_redraws, level, seed, view, card_set)

    def close(self) -> None:
        self._crew.close()

    async def _ask(
        self, pick: Callable[[Bot, View], T], level: str, seed: int, view: View, card_set: str
    ) -> T:
        sight = sight_in(view)
        problem = _Problem(
            level if level in BOTS else DEFAULT_OPPONENT,  # A stored game may outlive its bot.
            seed,
            view.rules,
            view.house,
            dump_position(sight),
            view.seat,
            view.legal_moves(),
        )
        return await self._crew.run_with_pool(card_set, sight.catalog.pool, _think, pick, problem)


def _think(pool: CardPool, pick: Callable[[Bot, View], T], problem: _Problem) -> T:
    sight = unpack((problem.rules, problem.house, pool, problem.sight))
    return pick(bot(problem.level, problem.seed), View(sight, problem.seat, problem.legal, ()))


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
