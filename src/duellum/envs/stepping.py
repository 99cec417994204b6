"""Step many episodes in one call, and write what they show into shared buffers."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from duellum.engine.chance import Stream
from duellum.engine.move import Move
from duellum.envs.episode import Episode
from duellum.errors import IllegalMove

if TYPE_CHECKING:
    from duellum.envs.layouts import Layout


@final
class Buffers:
    """The memory under a batch's arrays."""

    def __init__(self, layout: Layout, games: int) -> None:
        self._size: int = layout.observation_size
        self._actions: int = layout.action_count
        self.observations = memoryview(bytearray(games * self._size))
        self.masks = bytearray(games * self._actions)
        self.seats = bytearray(games)
        self._mask_rows = memoryview(self.masks)
        self._no_actions = bytes(self._actions)

    def show(self, index: int, episode: Episode) -> None:
        seat = episode.mover()
        self.seats[index] = seat
        self.observations[index * self._size : (index + 1) * self._size] = episode.observation(seat)
        start = index * self._actions
        self._mask_rows[start : start + self._actions] = self._no_actions
        episode.menu.mark(self.masks, start)


def random_actions(episodes: list[Episode], chance: Stream) -> list[int]:
    return [each.menu.actions[chance.below(len(each.menu.actions))] for each in episodes]


def step_all(
    episodes: list[Episode], actions: list[object], buffers: Buffers
) -> list[tuple[int, int]]:
    """The index of each episode that ended, with the seat that acted. Those are not shown.

    If any action is refused, no game has moved.
    """
    moves: list[Move] = []
    try:
        for index in range(len(episodes)):
            moves.append(episodes[index].vet(actions[index]))
    except IllegalMove as error:
        raise IllegalMove(f"Game {len(moves)} of the batch: {error}") from None
    ended: list[tuple[int, int]] = []
    for index in range(len(episodes)):
        episode = episodes[index]
        seat = episode.mover()
        episode.step(moves[index])
        if episode.is_over():
            ended.append((index, seat))
        else:
            buffers.show(index, episode)
    return ended
