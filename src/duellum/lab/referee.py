"""Play one game of a job, and say what came of it."""

import traceback
from dataclasses import dataclass
from typing import TYPE_CHECKING

from duellum.api.game import Game, View, game_from, state_of
from duellum.bots.registry import Bot, bot, describe, is_bundled
from duellum.engine.move import Move
from duellum.engine.sight import sight_of
from duellum.engine.state import Outcome
from duellum.errors import IllegalMove
from duellum.lab.job import Job

if TYPE_CHECKING:
    from duellum.api.record import Record

MOST_MOVES_A_TURN = 5_000


@dataclass(frozen=True)
class Failure:
    seat: int | None
    """Whose bot is at fault; None for the engine."""
    cause: str


@dataclass(frozen=True)
class GameResult:
    index: int
    first_player: int
    turns: int
    decisions: int
    ending: Outcome | Failure
    record: "Record | None"


class _FoulError(Exception):
    """A bot has broken off its game."""

    def __init__(self, seat: int, cause: str) -> None:
        self.failure = Failure(seat, cause)


def play_game(job: Job, index: int) -> GameResult:
    game = game_from(job.deal(index), [])
    moves: list[Move | str] = []
    ending: Outcome | Failure
    try:
        ending = _play_out(game, [_Player(job, index, seat) for seat in (0, 1)], moves)
    except _FoulError as foul:
        ending = foul.failure
    except Exception as error:
        ending = Failure(None, f"crashed with {_whereabouts(error)}")
        # The move that broke it is half made, and must be left out of the record.
        game = game_from(job.deal(index), [])
        for move in moves:
            game.push(move)
    wanted = job.keep_records or isinstance(ending, Failure)
    record = game.record(job.bots) if wanted else None
    return GameResult(index, game.first_player, game.turn, len(moves), ending, record)


class _Player:
    def __init__(self, job: Job, index: int, seat: int) -> None:
        self._seat = seat
        self._is_bundled = is_bundled(job.bots[seat])
        try:
            self._bot: Bot = bot(job.bots[seat], job.bot_seed(index, seat))
        except Exception as error:
            raise _FoulError(seat, f"did not start: {describe(error)}") from error

    def play(self, game: Game) -> Move | str:
        view = _view_without_events(game) if self._is_bundled else game.view(self._seat)
        try:
            move = self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise _FoulError(self._seat, f"crashed with {_whereabouts(error)}") from error
        try:
            # A bundled bot never concedes for the other seat, and so is spared that check.
            game.push(move, None if self._is_bundled else self._seat)
        except IllegalMove as error:
            raise _FoulError(self._seat, f"made an illegal move: {error}") from error
        return move


def _play_out(game: Game, players: list[_Player], moves: list[Move | str]) -> Outcome:
    turn, limit = -1, 0
    while (outcome := game.outcome) is None:
        if game.turn != turn:
            turn, limit = game.turn, len(moves) + MOST_MOVES_A_TURN
        elif len(moves) >= limit:
            cause = f"did not end its turn in {MOST_MOVES_A_TURN:,} moves"
            raise _FoulError(state_of(game).active, cause)
        moves.append(players[game.to_move].play(game))
    return outcome


def _view_without_events(game: Game) -> View:
    """The bundled bots read no events, which cost more than the moves that make them."""
    seat = game.to_move
    return View(sight_of(state_of(game), seat), seat, game.legal_moves(), ())


def _whereabouts(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{describe(error)} ({frame.filename}, line {frame.lineno})"
