"""Play one game of a job, and say what came of it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from duellum.api.game import Game, game_from, state_of
from duellum.bots.registry import is_bundled
from duellum.engine.move import Move
from duellum.engine.state import Outcome
from duellum.lab.hosted_player import HostedPlayer
from duellum.lab.job import Job
from duellum.lab.players import Failure, GameFailedError, LocalPlayer, MoveTimes, Player, crash
from duellum.lab.usage import Usage, UsageTracker

if TYPE_CHECKING:
    from duellum.api.record import Record

MOST_MOVES_A_TURN = 5_000


@dataclass(frozen=True)
class GameResult:
    index: int
    first_player: int
    turns: int
    decisions: int
    ending: Outcome | Failure
    record: "Record | None"
    thinking: tuple[MoveTimes, MoveTimes] = field(compare=False)
    usage: tuple[Usage, Usage] | None = None
    """By seat, if the job asks for it and the game reached an end."""
    longest_turn: tuple[int, int] = (0, 0)
    """The most moves that one turn had, and the number of the last such turn."""


def play_game(job: Job, index: int) -> GameResult:
    deal = job.deal(index)
    game = game_from(deal, [])
    moves: list[Move] = []
    lengths: list[tuple[int, int]] = []
    thinking = MoveTimes(), MoveTimes()
    watch = UsageTracker(state_of(game)) if job.with_usage else None
    ending: Outcome | Failure
    try:
        players = [seat_player(job, index, seat, thinking[seat]) for seat in (0, 1)]
        ending = _play_out(game, players, moves, lengths, watch)
    except GameFailedError as error:
        ending = error.failure
    except Exception as error:
        ending = Failure(None, crash(error))
        # The move that broke it is half made, and must be left out of the record.
        game = game_from(deal, [])
        for move in moves:
            game.push(move)
    wanted = job.keep_records or isinstance(ending, Failure)
    record = game.record(job.seated(index)) if wanted else None
    usage = watch.usage() if watch and isinstance(ending, Outcome) else None
    longest = max(lengths, default=(0, 0))
    return GameResult(
        index, game.first_player, game.turn, len(moves), ending, record, thinking, usage, longest
    )


def seat_player(job: Job, index: int, seat: int, thinking: MoveTimes) -> Player:
    if job.move_seconds is None or is_bundled(job.seated(index)[seat]):
        return LocalPlayer(job, index, seat, thinking)
    return HostedPlayer(job, index, seat, thinking)


def _play_out(
    game: Game,
    players: list[Player],
    moves: list[Move],
    lengths: list[tuple[int, int]],
    watch: UsageTracker | None,
) -> Outcome:
    turn, began = 0, 0
    while (outcome := game.outcome) is None:
        if game.turn != turn:
            if turn:
                lengths.append((len(moves) - began, turn))
            turn, began = game.turn, len(moves)
        elif len(moves) - began >= MOST_MOVES_A_TURN:
            cause = f"did not end its turn in {MOST_MOVES_A_TURN:,} moves"
            raise GameFailedError(state_of(game).active, cause)
        seat = game.to_move
        move = players[seat].play(game, moves)
        moves.append(move)
        if watch is not None:
            watch.note(move, seat, turn)
    lengths.append((len(moves) - began, turn))
    return outcome
