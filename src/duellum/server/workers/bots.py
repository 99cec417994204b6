"""Bots think in other processes, at low priority, and are sent nothing but a view."""

from collections.abc import Callable
from typing import Final, TypeVar, TypeVarTuple

from duellum.api.game import View, sight_in
from duellum.bots.registry import Bot, bot, describe, is_bundled
from duellum.engine.move import KEEP, Move, spot_index
from duellum.lab.workers import WorkerSetup
from duellum.notation.moves import read_move
from duellum.server.settings import Settings
from duellum.server.workers.pool import TaskPool

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_NICENESS: Final = 10


class BotPool:
    """A spec is run, so it must come from the Roster."""

    def __init__(self, settings: Settings) -> None:
        size, setup = settings.bot_workers, WorkerSetup(settings.bot_patience, niceness=_NICENESS)
        self._bundled = TaskPool(size, setup._replace(memory_bytes=settings.limits.worker_bytes))
        self._hosts_own = TaskPool(size, setup)  # These may hang, or need a large library.

    async def move(self, spec: str, seed: int, view: View) -> int:
        """An index in the view's legal moves."""
        return await self._ask(_pick_move, spec, seed, view)

    async def mulligan(self, spec: str, seed: int, view: View) -> list[int]:
        """Indices in the hand. The other player need not have answered yet."""
        return await self._ask(_pick_redraws, spec, seed, view)

    async def study(self, task: Callable[[View, *Ts], T], view: View, *args: *Ts) -> T:
        """For other work that tries moves out, and so may be as slow as a bot."""
        return await self._bundled.run(task, _without_events(view), *args)

    def close(self) -> None:
        self._bundled.shutdown()
        self._hosts_own.shutdown()

    async def _ask(self, pick: Callable[[Bot, View], T], spec: str, seed: int, view: View) -> T:
        if not is_bundled(spec):
            return await self._hosts_own.run(_think, pick, spec, seed, view)
        return await self._bundled.run(_think, pick, spec, seed, _without_events(view))


def _without_events(view: View) -> View:
    """No bundled bot reads them."""
    return View(sight_in(view), view.seat, view.legal_moves(), ())


def _think(pick: Callable[[Bot, View], T], spec: str, seed: int, view: View) -> T:
    try:
        return pick(bot(spec, seed), view)
    except BaseException as error:  # The bot's own class of error may not travel.
        raise RuntimeError(describe(error)) from error


def _choice(player: Bot, view: View) -> Move:
    choice = player.choose(view)
    return choice if isinstance(choice, Move) else read_move(sight_in(view), choice)


def _pick_move(player: Bot, view: View) -> int:
    return view.legal_moves().index(_choice(player, view))


def _pick_redraws(player: Bot, view: View) -> list[int]:
    guess = view.sample(0)
    if guess.to_move != view.seat:
        guess.push(KEEP)
    redraw = []
    while (move := _choice(player, guess.view(view.seat))) != KEEP:
        guess.push(move)
        redraw.append(int(spot_index(move.source)))
    return redraw
