"""Where cards and positions that players bring are run, since one move of theirs can take minutes.

Each move is rehearsed in a worker, and the server makes it only if it proved small there.
"""

import gc
import itertools
import logging
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final, NamedTuple

from duellum.api.game import Game, View, events_of, sight_in, state_of
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef, House
from duellum.engine.move import Move
from duellum.records.position import dump_position
from duellum.records.start import Snapshot, unpack
from duellum.server.encoding import encode
from duellum.server.position import Json, offers, position
from duellum.server.refusals import StorageError
from duellum.server.settings import Limits, Settings
from duellum.server.tables.advice import previews
from duellum.server.tables.duel import Duel, Step
from duellum.server.tables.history import UnrehearsedError
from duellum.server.tables.sitting import Sitting
from duellum.server.workers.confinement import Bounds
from duellum.server.workers.crew import Crew
from duellum.server.workers.thinking import Thinkers

_log: Final = logging.getLogger(__name__)


class Cost(NamedTuple):
    events: int
    seconds: float
    """Of processor time, for the move alone. It is paid again whenever the game is loaded."""
    seconds_in_all: float
    """With showing and storing the position that it leads to."""
    position_bytes: int

    def fits(self, limits: Limits, duel: Duel, game: Game) -> bool:
        return (
            self.events <= limits.move_events
            and self.seconds_in_all <= limits.move_seconds
            and self.position_bytes <= limits.position_bytes
            and len(events_of(game)) + self.events <= limits.game_events
            and duel.effort + self.seconds <= limits.game_seconds
        )


class Sandbox:
    """Tables with the server's own cards pass straight through, and never wait for it."""

    def __init__(self, settings: Settings) -> None:
        self._limits = settings.limits
        memory = settings.limits.worker_bytes
        self._stage = Crew(1, Bounds(settings.clerk_patience, settings.rehearsal_seconds, memory))
        self.thinkers = Thinkers(1, Bounds(settings.bot_patience, memory_bytes=memory))
        self._without_previews: deque[str] = deque(maxlen=settings.limits.tables)

    async def take(self, sitting: Sitting, duel: Duel, step: Step, now: float) -> Duel:
        """The duel after the step; or lost by the table's maker, if a move in it is too large."""
        if not sitting.is_sandboxed:
            return step(duel, now)
        wary = duel
        for rehearsed in itertools.count(len(duel.history)):
            wary = replace(wary, history=replace(duel.history, rehearsed=rehearsed))
            try:
                after = step(wary, now)
            except UnrehearsedError as wanted:
                cost = await self._rehearse(sitting, wanted.game, wanted.move)
                if cost is None or not cost.fits(self._limits, wary, wanted.game):
                    break
                wary = replace(wary, effort=wary.effort + cost.seconds)
            else:
                return duel if after is wary else after
        return duel.call_off(sitting.maker_seat, now)

    async def previews(self, sitting: Sitting, view: View, attacker: int) -> list[Json]:
        """A table at which they once fail gets no more."""
        if not sitting.is_sandboxed:
            return previews(view, attacker)
        if sitting.id not in self._without_previews:
            sight = sight_in(view)
            problem = (_Place.of(sitting, dump_position(sight)), view.seat, view.legal_moves())
            with suppress(Exception):
                results, seconds = await self._stage.run_with_pool(
                    sitting.card_set, sight.catalog.pool, _timed_previews, *problem, attacker
                )
                if seconds <= self._limits.move_seconds:
                    return results
            self._without_previews.append(sitting.id)
        return []

    def close(self) -> None:
        self._stage.close()
        self.thinkers.close()

    async def _rehearse(self, sitting: Sitting, game: Game, move: Move) -> Cost | None:
        state = state_of(game)
        place = _Place.of(sitting, dump_position(state))
        try:
            return await self._stage.run_with_pool(
                sitting.card_set, state.catalog.pool, _cost_of, place, move
            )
        except OSError:
            raise StorageError("The server cannot try that move just now. Try again.") from None
        except Exception as error:  # An uploaded position can break the engine in any way.
            _log.warning("A move at the table %s failed its rehearsal: %r", sitting.id, error)
            return None


class _Place(NamedTuple):
    """A position without its card pool, which is large."""

    game: GameDef
    house: House
    state: dict[str, Any]

    @classmethod
    def of(cls, sitting: Sitting, state: dict[str, Any]) -> "_Place":
        return cls(sitting.game, sitting.house, state)


def weigh_position(game: Game) -> int:
    """Do what the server does with each position. Returns the bytes that it takes."""
    views = [game.view(seat) for seat in (0, 1, None)]
    shown = [(position(view), offers(view)) for view in views]
    return len(encode([shown, dump_position(state_of(game))]))


def _cost_of(pool: CardPool, place: _Place, move: Move) -> Cost:
    start = Snapshot(unpack((place.game, dict(place.house), pool, place.state)), ())
    game = Game(start, start.state(True), [])
    told = len(events_of(game))
    gc.disable()  # A collection is not the move's fault.
    try:
        began = time.process_time()
        game.push(move)
        made = time.process_time()
        size = weigh_position(game)
        return Cost(len(events_of(game)) - told, made - began, time.process_time() - began, size)
    finally:
        gc.enable()


def _timed_previews(
    pool: CardPool, place: _Place, seat: int | None, legal: list[Move], attacker: int
) -> tuple[list[Json], float]:
    view = View(unpack((place.game, dict(place.house), pool, place.state)), seat, legal, ())
    began = time.process_time()
    return previews(view, attacker), time.process_time() - began
