"""Observations, masks and actions for a `View`, as the environments give them."""

from functools import lru_cache
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from duellum.api.game import View, sight_in
from duellum.engine.move import Move
from duellum.engine.parts import Rulebook
from duellum.envs.encoder import Encoder, encoder_for
from duellum.envs.episode import as_action, refusal
from duellum.envs.layouts import Layout, layout
from duellum.envs.menu import Menu
from duellum.errors import DuellumError, IllegalMove
from duellum.notation.moves import read_move


def observe(view: View) -> NDArray[np.uint8]:
    """The observation of a player's view."""
    encoder, menu = _read(view)
    if view.seat is None:
        raise DuellumError("An observation is a player's, and this view is a spectator's")
    return np.frombuffer(bytearray(encoder.encode(sight_in(view), view.seat, menu)), np.uint8)


def action_mask(view: View) -> NDArray[np.bool_]:
    """True for the action of each of the view's legal moves."""
    encoder, menu = _read(view)
    return np.frombuffer(encoder.coder.mask(menu), np.bool_)


def to_move(view: View, action: SupportsIndex) -> Move:
    """The legal move that an action stands for. Raises IllegalMove if it is outside the mask."""
    _, menu = _read(view)
    number = as_action(action)
    move = menu.move_for(number)
    if move is None:
        raise IllegalMove(refusal(number, menu))
    return move


def to_action(view: View, move: Move | str) -> int:
    """The action for a legal move, or for its notation."""
    _, menu = _read(view)
    if isinstance(move, str):
        move = read_move(sight_in(view), str(move), view.seat)
    if move in menu.moves:
        return menu.actions[menu.moves.index(move)]
    reason = "past a cap, so has no action" if move in view.legal_moves() else "not a legal move"
    raise IllegalMove(f"{move!r} is {reason}")


def _read(view: View) -> tuple[Encoder, Menu]:
    if not isinstance(view, View):
        raise DuellumError(f"This needs a View, such as game.view(seat), not {type(view).__name__}")
    sight = sight_in(view)
    encoder = encoder_for(_layout_of(sight.rules))
    return encoder, encoder.coder.menu(sight, view.legal_moves())


@lru_cache(maxsize=64)
def _layout_of(rules: Rulebook) -> Layout:
    return layout(rules.game, rules.numbers)
