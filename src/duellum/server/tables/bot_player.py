"""A bot's moves at a table."""

import asyncio
import logging
from collections import Counter
from typing import Final

from duellum.server.errors import StorageError
from duellum.server.tables.hosted_game import HostedGame, Step, unless_stale
from duellum.server.tables.roster import Roster
from duellum.server.tables.state import TableState
from duellum.server.tables.table import Table
from duellum.server.workers.bots import BotPool

_MOST_MOVES_A_TURN: Final = 200  # A loop of free moves may seem to gain something every time.

_log: Final = logging.getLogger(__name__)


async def play_for_bot(table: Table, bots: BotPool, roster: Roster, pace: float) -> None:
    """Returns once the bot is no longer to move. If it fails, it runs out of time."""
    moves_by_turn: Counter[int] = Counter()
    while (hosted := table.state.hosted) is not None and hosted.awaits_bot:
        moves_by_turn[hosted.game.turn] += 1
        try:
            if moves_by_turn[hosted.game.turn] > _MOST_MOVES_A_TURN:
                raise RuntimeError("Its turn does not end.")
            pause = asyncio.sleep(0 if hosted.in_mulligan else pace)
            thinking = table.unless_moved_on(_decide(table.state, hosted, bots, roster))
            step, _ = await asyncio.gather(thinking, pause)
            if step is not None:
                await table.play(unless_stale(hosted.number, step))
        except StorageError:
            raise
        except Exception:
            _log.exception("The bot at the table %s failed.", table.state.id)
            await table.play(unless_stale(hosted.number, HostedGame.time_out))


async def _decide(state: TableState, hosted: HostedGame, bots: BotPool, roster: Roster) -> Step:
    seat = hosted.game.to_move
    player = state.players[seat]
    assert player.bot is not None
    assert player.bot_seed is not None
    seed = player.bot_seed + len(hosted.history)
    question = (roster.spec(player.bot, state.rules), seed, hosted.game.view(seat))
    if hosted.in_mulligan:
        redraw = await bots.mulligan(*question)
        return lambda hosted, now: hosted.mulligan(seat, redraw, now)
    index = await bots.move(*question)
    return lambda hosted, now: hosted.move(seat, index, now)
