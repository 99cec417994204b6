"""A bot at a table: its moves, and its hints."""

import asyncio
import logging
from collections import Counter
from typing import Final

from duellum.bots.registry import DEFAULT_OPPONENT
from duellum.errors import DuellumError
from duellum.server.position import Json
from duellum.server.refusals import StorageError
from duellum.server.roster import Roster
from duellum.server.tables.duel import Duel, Step, unless_stale
from duellum.server.tables.sitting import Sitting
from duellum.server.tables.table import Table
from duellum.server.workers.thinking import Thinkers

_MOST_MOVES_A_TURN: Final = 200  # A loop of free moves may seem to gain something every time.

_log: Final = logging.getLogger(__name__)


async def play_for_bot(table: Table, thinkers: Thinkers, roster: Roster, pace: float) -> None:
    """Returns once the bot is no longer to move. If it fails, it runs out of time."""
    moves_by_turn: Counter[int] = Counter()
    while (duel := table.sitting.duel) is not None and duel.awaits_bot:
        moves_by_turn[duel.game.turn] += 1
        try:
            if moves_by_turn[duel.game.turn] > _MOST_MOVES_A_TURN:
                raise RuntimeError("Its turn does not end.")
            pause = asyncio.sleep(0 if duel.in_mulligan else pace)
            step, _ = await asyncio.gather(_decide(table.sitting, duel, thinkers, roster), pause)
            await table.play(unless_stale(duel.number, step))
        except StorageError:
            raise
        except Exception:
            _log.exception("The bot at the table %s failed.", table.sitting.id)
            await table.play(unless_stale(duel.number, Duel.time_out))


async def hint_for(sitting: Sitting, duel: Duel, seat: int, thinkers: Thinkers) -> Json:
    if sitting.bot_seat is None:
        raise DuellumError("Hints are only for games against a bot")
    if not duel.awaits(seat):
        raise DuellumError("It is not your move")
    question = (DEFAULT_OPPONENT, duel.number, duel.game.view(seat), sitting.card_set)
    try:
        if duel.in_mulligan:
            return {"index": None, "redraw": await thinkers.mulligan(*question)}
        return {"index": await thinkers.move(*question), "redraw": None}
    except Exception:
        _log.exception("A bot failed to give a hint.")
        raise DuellumError("There is no hint just now") from None


async def _decide(sitting: Sitting, duel: Duel, thinkers: Thinkers, roster: Roster) -> Step:
    seat = duel.game.to_move
    player = sitting.players[seat]
    assert player.bot is not None
    assert player.bot_seed is not None
    seed = player.bot_seed + len(duel.history)
    question = (
        roster.spec(player.bot, sitting.rules),
        seed,
        duel.game.view(seat),
        sitting.card_set,
    )
    if duel.in_mulligan:
        redraw = await thinkers.mulligan(*question)
        return lambda duel, now: duel.mulligan(seat, redraw, now)
    index = await thinkers.move(*question)
    return lambda duel, now: duel.move(seat, index, now)
