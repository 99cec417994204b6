"""A user's bot in a process of its own, so that hanging or dying costs it only the game.

The host follows the game on a copy, since moves are far cheaper to send than views.
"""

from collections.abc import Callable
from typing import Final, TypeVar

from duellum.api.game import Game, game_from
from duellum.engine.move import Move
from duellum.lab.job import Job
from duellum.lab.players import GameFailedError, LocalPlayer, MoveTimes
from duellum.lab.workers import OverrunError, Worker, WorkerDiedError, WorkerSetup

T = TypeVar("T")

_LEAST_START_SECONDS: Final = 60.0  # Time to import a library and load a model.

# By spec. They are kept between games, so that a bot's module is loaded once.
_hosts: Final[dict[str, tuple[Job, Worker]]] = {}

# In a host. It has two seats, since a bot may meet itself.
_jobs: Final[list[Job]] = []
_seats: Final[dict[int, tuple[LocalPlayer, Game, MoveTimes]]] = {}


class HostedPlayer:
    def __init__(self, job: Job, index: int, seat: int, thinking: MoveTimes) -> None:
        assert job.move_seconds is not None
        self._seat = seat
        self._thinking = thinking
        self._limit = job.move_seconds
        self._moves_known = 0
        if any(hosted is not job for hosted, _ in _hosts.values()):
            close_hosts()
        spec = job.seated(index)[seat]
        is_new = spec not in _hosts or not _hosts[spec][1].is_alive
        if is_new:
            _hosts[spec] = job, Worker(WorkerSetup())
        self._host = _hosts[spec][1]
        seconds = max(self._limit, _LEAST_START_SECONDS)
        self._ask(seconds, "start", _sit, index, job if is_new else None)

    def play(self, game: Game, moves: list[Move]) -> Move:
        news = moves[self._moves_known :]
        self._moves_known = len(moves) + 1
        move, seconds = self._ask(self._limit, "move", _play, news)
        self._thinking.add(seconds)
        game.push(move, self._seat)
        return move

    def _ask(self, seconds: float, verb: str, task: Callable[..., T], *args: object) -> T:
        try:
            return self._host.call(seconds, task, self._seat, *args)
        except OverrunError:
            cause = f"took more than {seconds:g} s to {verb}"
        except WorkerDiedError as error:
            cause = f"ended its process (exit code {error.exit_code})"
        raise GameFailedError(self._seat, cause)


def close_hosts() -> None:
    while _hosts:
        _, (_, host) = _hosts.popitem()
        host.close()


def _sit(seat: int, index: int, new_job: Job | None) -> None:
    if new_job is not None:
        _jobs.append(new_job)
    job, thinking = _jobs[-1], MoveTimes()
    _seats[seat] = LocalPlayer(job, index, seat, thinking), game_from(job.deal(index), []), thinking


def _play(seat: int, news: list[Move]) -> tuple[Move, float]:
    player, game, thinking = _seats[seat]
    for move in news:
        game.push(move)
    before = thinking.seconds
    move = player.play(game, news)
    return move, thinking.seconds - before
