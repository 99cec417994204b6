"""The moves that a bot has to pick from."""

from duellum.api.game import View
from duellum.engine.move import Move
from duellum.errors import DuellumError


def choices_in(view: View) -> list[Move]:
    moves = view.legal_moves()
    if not moves:
        raise DuellumError("A bot needs the view of the seat that is to move, in a game not over")
    return moves
