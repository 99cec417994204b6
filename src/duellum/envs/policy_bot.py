"""A trained policy as a bot."""

from functools import cache
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from duellum.api.game import View
from duellum.bots.choices import choices_in
from duellum.bots.greedy import MOST_MOVES_A_TURN
from duellum.bots.registry import Bot
from duellum.engine.move import END, Move
from duellum.errors import DuellumError

if TYPE_CHECKING:
    from duellum.envs.sb3_file import SavedPolicy


def policy(seed: int | None = None, path: str | Path | None = None) -> Bot:
    """The bot that plays the MaskablePPO model saved at `path`, which is read once in a process.

    It takes the likeliest action, so it needs no seed. The file is a pickle, which can run code.
    """
    if path is None:
        raise DuellumError("Name its file, as in duellum.envs.policy:path=lanes.zip")
    return PolicyBot(Path(str(path)).expanduser().resolve())


class PolicyBot:
    def __init__(self, file: Path) -> None:
        self._file = file
        _load(file)

    def choose(self, view: View) -> Move:
        saved = _load(self._file)
        saved.check(view)
        moves = choices_in(view)
        if len(moves) == 1:
            return moves[0]
        if END in moves and _moves_this_turn(view) >= MOST_MOVES_A_TURN:
            return END
        return saved.best_move(view)


@cache
def _load(file: Path) -> "SavedPolicy":
    if find_spec("sb3_contrib") is None:
        raise DuellumError('A trained policy needs sb3-contrib: pip install ".[train]"')
    from duellum.envs.sb3_file import SavedPolicy

    return SavedPolicy(file)


def _moves_this_turn(view: View) -> int:
    """Read from the events, since a server makes its bot anew for each move."""
    events = takewhile(lambda event: event.kind != "turn", reversed(view.events))
    return sum(e.kind in ("use", "attack") or e.details.get("cause") == "play" for e in events)
