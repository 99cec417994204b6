"""What the strongest bot would do in a player's place, and why. It goes by their view alone."""

import logging
from collections.abc import Sequence
from typing import Final

from duellum.api.game import View, sight_in
from duellum.bots.effort import Effort
from duellum.bots.lethal import all_out, lethal_plan
from duellum.engine.state import State
from duellum.errors import DuellumError
from duellum.narration.moves import describe_move
from duellum.narration.reasons import explain, explain_mulligan
from duellum.narration.words import Players, listed
from duellum.server.protocol.table import Hint
from duellum.server.tables.state import TableState
from duellum.server.workers.bots import BotPool

_ADVISER: Final = "master:sims=15000"  # Half a second at most, compiled.
_SIMS_FOR_A_WIN: Final = 500

_log: Final = logging.getLogger(__name__)


async def hint_for(table: TableState, seat: int, bots: BotPool) -> Hint:
    hosted = table.hosted
    if hosted is None or hosted.bot_seat is None:
        raise DuellumError("Hints are only for games against a bot")
    if not hosted.awaits(seat):
        raise DuellumError("It is not your move")
    number, view = hosted.number, hosted.game.view(seat)
    try:
        if hosted.in_mulligan:
            return _for_mulligan(view, seat, number, await bots.mulligan(_ADVISER, number, view))
        index = await bots.move(_ADVISER, number, view)
        names = [player.name for player in table.players]
        return await bots.study(hint_of_move, view, names, number, index)
    except Exception:
        _log.exception("A bot failed to give a hint.")
        raise DuellumError("There is no hint just now") from None


def hint_of_move(view: View, names: Sequence[str], number: int, index: int) -> Hint:
    sight, move = sight_in(view), view.legal_moves()[index]
    reason = explain(sight, lambda _: [move], Players(names, view.seat), _can_win)
    return Hint(
        type="hint",
        number=number,
        index=index,
        redraw=None,
        words=describe_move(sight, move, names, view.seat),
        why=reason.text,
        pieces=reason.pieces,
    )


def _for_mulligan(view: View, seat: int, number: int, redraw: list[int]) -> Hint:
    sight = sight_in(view)
    cards = [sight.side(seat).hand[index].definition.name for index in redraw]
    return Hint(
        type="hint",
        number=number,
        index=None,
        redraw=redraw,
        words=f"swap {listed(cards)}" if cards else "keep this hand",
        why=explain_mulligan(sight, seat, redraw).text,
        pieces=[],
    )


def _can_win(state: State) -> bool:
    return lethal_plan(state, all_out(state, Effort(_SIMS_FOR_A_WIN))) is not None
