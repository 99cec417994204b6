"""Searches that choose each round's games by the results of the last.

A search is a generator that knows nothing of workers or journals. It takes all its chance from a
seed, so the same results lead it the same way, and a stopped one goes on by being told them again.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from duellum.errors import DuellumError
from duellum.lab.game_runner import GameResult, play_game
from duellum.lab.job import Job
from duellum.lab.players import Failure

T = TypeVar("T")


class Round(NamedTuple):
    job: Job
    games: int


Search = Generator[Round, list[GameResult], T]
"""It is sent each round's results in order, and returns its answer. No result is a failure."""


def run_here(search: Search[T]) -> Generator[int, None, T]:
    """Play a search's games in this process. Yields how many have been played."""
    played = 0
    try:
        job, games = next(search)
        while True:
            results = []
            for index in range(games):
                results.append(require_an_end(job, play_game(job, index)))
                played += 1
                yield played
            job, games = search.send(results)
    except StopIteration as stop:
        answer: T = stop.value
        return answer


def require_an_end(job: Job, result: GameResult) -> GameResult:
    """A search that left out failed games would be steered by what is missing."""
    ending = result.ending
    if isinstance(ending, Failure):
        seat = ending.seat
        culprit = "the engine" if seat is None else f"the bot {job.seated(result.index)[seat]}"
        raise DuellumError(f"A game failed: {culprit} {ending.cause}")
    return result
