"""Bots think in other processes, at low priority, and are sent nothing but a view."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from duellum.api.game import View, sight_in
from duellum.bots.registry import Bot, bot, describe, is_bundled
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.engine.events import Event
from duellum.engine.move import KEEP, Move, spot_index
from duellum.notation.moves import read_move
from duellum.records.position import dump_position
from duellum.records.start import unpack
from duellum.server.workers.confinement import Bounds
from duellum.server.workers.crew import Crew

T = TypeVar("T")


class _Problem(NamedTuple):
    """A view without its card pool, which is large."""

    spec: str
    seed: int
    rules: GameDef
    house: dict[str, int]
    sight: dict[str, Any]
    seat: int | None
    legal: list[Move]
    events: tuple[Event, ...]


class Thinkers:
    """A spec is run, so it must come from the Roster."""

    def __init__(self, workers: int, bounds: Bounds) -> None:
        self._crew = Crew(workers, bounds)

    async def move(self, spec: str, seed: int, view: View, card_set: str) -> int:
        """An index in the view's legal moves."""
        return await self._ask(_pick_move, spec, seed, view, card_set)

    async def mulligan(self, spec: str, seed: int, view: View, card_set: str) -> list[int]:
        """Indices in the hand. The other player need not have answered yet."""
        return await self._ask(_pick_redraws, spec, seed, view, card_set)

    def close(self) -> None:
        self._crew.close()

    async def _ask(
        self, pick: Callable[[Bot, View], T], spec: str, seed: int, view: View, card_set: str
    ) -> T:
        sight = sight_in(view)
        problem = _Problem(
            spec,
            seed,
            view.definition,
            view.house,
            dump_position(sight),
            view.seat,
            view.legal_moves(),
            () if is_bundled(spec) else view.events,  # No bundled bot reads them.
        )
        return await self._crew.run_with_pool(card_set, sight.catalog.pool, _think, pick, problem)


def _think(pool: CardPool, pick: Callable[[Bot, View], T], problem: _Problem) -> T:
    sight = unpack((problem.rules, problem.house, pool, problem.sight))
    view = View(sight, problem.seat, problem.legal, problem.events)
    try:
        return pick(bot(problem.spec, problem.seed), view)
    except BaseException as error:  # Raised again in the server, a SystemExit would stop it.
        raise RuntimeError(describe(error)) from error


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
