"""Number the legal moves of a position as actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.engine.codes import BOARD, HAND, SEAT
from duellum.engine.move import NO_SPOT, Move, Verb, spot_index, spot_seat, spot_zone
from duellum.engine.state import State

if TYPE_CHECKING:
    from duellum.envs.layouts import Layout

_LEFT_OUT: Final = -1
_NO_SPOTS: Final[list[int]] = []
_NO_MOVES: Final[list[Move]] = []


@final
class Menu:
    """The moves on offer, their actions, and what fills the rows that change with the moves."""

    def __init__(self, moves: list[Move], actions: list[int]) -> None:
        self.moves = moves
        self.actions = actions
        # These two are seldom needed, so they start shared, and are replaced rather than changed.
        self.choices = _NO_SPOTS
        self.abilities = _NO_MOVES  # A move that uses each.

    def move_for(self, action: int) -> Move | None:
        for index in range(len(self.actions)):
            if self.actions[index] == action:
                return self.moves[index]
        return None

    def mark(self, mask: bytearray, start: int) -> None:
        for action in self.actions:
            mask[start + action] = 1


NOTHING: Final = Menu([], [])


@final
class Coder:
    def __init__(self, layout: Layout) -> None:
        actions, rows = layout.actions, layout.rows
        self.size: int = layout.action_count
        self._end: i64 = actions["end"].offset
        self._keep: i64 = actions["keep"].offset
        self._yes: i64 = actions["yes"].offset
        self._no: i64 = actions["no"].offset
        self._redraw: i64 = actions["redraw"].offset
        self._bank: i64 = actions["bank"].offset
        self._attack: i64 = actions["attack"].offset
        self._block: i64 = actions["block"].offset
        self._pick: i64 = actions["pick"].offset
        self._place: i64 = actions["place"].offset
        self._option: i64 = actions["option"].offset
        self._use: i64 = actions["use"].offset
        self._play: i64 = actions["play"].offset
        self._side: i64 = rows["enemy_player"].offset  # The rows of a player and their places.
        self._hand: i64 = rows["hand"].size
        self._choices: i64 = rows["choices"].size
        self._abilities: i64 = rows["abilities"].size
        self._aims: i64 = actions["use"].shape[1]  # No target, or any row that can be one.

    def menu(self, state: State, legal: list[Move]) -> Menu:
        """Moves past a cap are left out. Those listed first never are, so some move is left."""
        menu = Menu(legal, [_LEFT_OUT] * len(legal))
        actions = menu.actions
        is_capped = False
        index: i64 = 0
        for move in legal:
            action = self._action(state, move, menu)
            actions[index] = action
            is_capped = is_capped or action == _LEFT_OUT
            index += 1
        if is_capped:
            menu.moves = [legal[each] for each in range(len(legal)) if actions[each] != _LEFT_OUT]
            menu.actions = [each for each in actions if each != _LEFT_OUT]
        return menu

    def mask(self, menu: Menu) -> bytearray:
        mask = bytearray(self.size)
        menu.mark(mask, 0)
        return mask

    def _action(self, state: State, move: Move, menu: Menu) -> i64:
        verb = move.verb
        if verb is Verb.PLAY:
            card = spot_index(move.source) if spot_zone(move.source) == HAND else self._hand
            start = self._play + (card * self._side + move.number) * self._aims
            return self._aimed(state, move, menu, start)
        if verb is Verb.ATTACK:
            attacker = _place(state, move.source) - 1
            return self._attack + attacker * self._side + _place(state, move.target)
        if verb is Verb.BANK:
            return self._bank + spot_index(move.source)
        if verb is Verb.END:
            return self._end
        if verb is Verb.USE:
            ability = self._ability(move, menu)
            if ability == _LEFT_OUT:
                return _LEFT_OUT
            return self._aimed(state, move, menu, self._use + ability * self._aims)
        return self._answer(state, move, menu)

    def _answer(self, state: State, move: Move, menu: Menu) -> i64:
        verb = move.verb
        if verb is Verb.REDRAW:
            return self._redraw + spot_index(move.source)
        if verb is Verb.KEEP:
            return self._keep
        if verb is Verb.BLOCK:
            return self._block + (0 if move.source == NO_SPOT else _place(state, move.source))
        if verb is Verb.PICK:
            return self._aimed(state, move, menu, self._pick - 1)
        if verb is Verb.PICK_PLACE:
            return self._place + move.number - 1
        if verb is Verb.PICK_OPTION:
            # The last action stands for the first open option from there on.
            action = self._option + min(move.number, self._choices) - 1
            return action if menu.move_for(action) is None else _LEFT_OUT
        return self._yes if verb is Verb.ACCEPT else self._no

    def _aimed(self, state: State, move: Move, menu: Menu, untargeted: i64) -> i64:
        target = move.target
        if target == NO_SPOT:
            return untargeted
        place = _place(state, target)
        if place or spot_zone(target) == SEAT:
            return untargeted + 1 + (spot_seat(target) ^ state.to_move) * self._side + place
        index: i64 = 0
        while index < len(menu.choices) and menu.choices[index] != target:
            index += 1
        if index == self._choices:
            return _LEFT_OUT
        if index == len(menu.choices):
            menu.choices = [*menu.choices, target]
        return untargeted + 1 + 2 * self._side + index

    def _ability(self, move: Move, menu: Menu) -> i64:
        """The engine lists the moves of one ability together."""
        count: i64 = len(menu.abilities)
        if count:
            last = menu.abilities[count - 1]
            if last.source == move.source and last.number == move.number:
                return count - 1
        if count == self._abilities:
            return _LEFT_OUT
        menu.abilities = [*menu.abilities, move]
        return count


def _place(state: State, spot: i64) -> i64:
    if spot_zone(spot) != BOARD:
        return 0
    return state.side(spot_seat(spot)).board[spot_index(spot)].place
