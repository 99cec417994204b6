"""A user's bot in a process of its own, so that hanging or dying costs it only the game.

The host follows the game on a copy, since moves are far cheaper to send than views.
"""

import faulthandler
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from duellum.api.game import Game, game_from
from duellum.engine.move import Move
from duellum.lab.executors import SPAWN, follow_parent, interrupts_held
from duellum.lab.job import Job
from duellum.lab.players import Failure, GameFailedError, LocalPlayer, MoveTimes, crash

T = TypeVar("T")

_LEAST_START_SECONDS = 60.0  # Time to import a library and load a model.
_GRACE_SECONDS = 5.0
_hosts: dict[str, "_BotProcess"] = {}  # Kept between games, so that a bot's module is loaded once.


class HostedPlayer:
    def __init__(self, job: Job, index: int, seat: int, thinking: MoveTimes) -> None:
        assert job.move_seconds is not None
        self._seat = seat
        self._thinking = thinking
        self._limit = job.move_seconds
        self._moves_known = 0
        self._host = _host_for(job, job.seated(index)[seat])
        self._host.ask(seat, max(self._limit, _LEAST_START_SECONDS), "start", _BotRunner.sit, index)

    def play(self, game: Game, moves: list[Move]) -> Move:
        news = moves[self._moves_known :]
        self._moves_known = len(moves) + 1
        move, seconds = self._host.ask(self._seat, self._limit, "move", _BotRunner.play, news)
        self._thinking.add(seconds)
        game.push(move, self._seat)
        return move


def close_hosts() -> None:
    while _hosts:
        _hosts.popitem()[1].close()


def _host_for(job: Job, spec: str) -> "_BotProcess":
    if any(host.job is not job for host in _hosts.values()):
        close_hosts()
    if spec not in _hosts or _hosts[spec].closed:
        with interrupts_held():  # The host inherits the hold, and is listed before any Ctrl-C.
            _hosts[spec] = _BotProcess(job)
    return _hosts[spec]


class _BotProcess:
    def __init__(self, job: Job) -> None:
        self.job = job
        self._line, their_line = SPAWN.Pipe()
        lifeline, self._hold = SPAWN.Pipe(duplex=False)
        self._process = SPAWN.Process(target=_serve, args=(job, their_line, lifeline))
        self._process.start()
        their_line.close()
        lifeline.close()

    @property
    def closed(self) -> bool:
        return self._line.closed

    def ask(
        self,
        seat: int,
        limit: float,
        verb: str,
        task: Callable[["_BotRunner", int, Any], T],
        of: Any,
    ) -> T:
        """What the task returns in the host. Raises GameFailedError if it fails or overruns."""
        try:
            self._line.send((task, seat, of, limit))
            if not self._line.poll(limit):
                self.close()
                raise GameFailedError(seat, f"took more than {limit:g} s to {verb}")
            answer: T | Failure = self._line.recv()
        except (EOFError, OSError):
            self._process.join(_GRACE_SECONDS)
            self.close()
            cause = f"ended its process (exit code {self._process.exitcode})"
            raise GameFailedError(seat, cause) from None
        if isinstance(answer, Failure):
            raise GameFailedError(answer.seat, answer.cause)
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._line.close()
        self._hold.close()


class _BotRunner:
    """The host's side. It has two seats, since a bot may meet itself."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._seats: dict[int, tuple[LocalPlayer, Game, MoveTimes]] = {}

    def sit(self, seat: int, index: int) -> None:
        thinking = MoveTimes()
        player = LocalPlayer(self._job, index, seat, thinking)
        self._seats[seat] = player, game_from(self._job.deal(index), []), thinking

    def play(self, seat: int, news: list[Move]) -> tuple[Move, float]:
        player, game, thinking = self._seats[seat]
        for move in news:
            game.push(move)
        before = thinking.seconds
        move = player.play(game, news)
        return move, thinking.seconds - before


def _serve(job: Job, line: Connection, lifeline: Connection) -> None:
    follow_parent(lifeline)
    # By descriptor, to catch what a C library or a child process prints as well.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    runner = _BotRunner(job)
    with suppress(EOFError, OSError):
        while True:
            task, seat, of, limit = line.recv()
            # Should the parent be gone, only this can stop a bot that never lets a thread run.
            faulthandler.dump_traceback_later(limit + _GRACE_SECONDS, exit=True)
            try:
                answer = task(runner, seat, of)
            except GameFailedError as error:
                answer = error.failure
            except Exception as error:
                answer = Failure(None, crash(error))
            faulthandler.cancel_dump_traceback_later()
            line.send(answer)
