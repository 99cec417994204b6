"""What the server does with each message from someone at a table."""

from duellum.errors import DuellumError
from duellum.server.hall import Hall
from duellum.server.messages import (
    Bare,
    MakeMove,
    Message,
    Mulligan,
    Numbered,
    Preview,
    Sit,
    Watch,
    Why,
)
from duellum.server.tables.advice import why_not
from duellum.server.tables.bot_player import hint_for
from duellum.server.tables.duel import Duel, Step, unless_stale
from duellum.server.tables.table import Table
from duellum.server.tables.visitor import Visitor


async def answer(hall: Hall, table: Table, visitor: Visitor, message: Message) -> None:
    """Raises DuellumError to refuse. The seat is always the socket's own."""
    seat = visitor.seat
    if message.type == "ping":
        visitor.tell("pong")
    elif isinstance(message, Sit | Watch):
        raise DuellumError("This connection is at a table already")
    elif seat is None:
        raise DuellumError("You are only watching")
    elif message.type == "rematch":
        hall.count_creation(visitor.address)
        await hall.ask_for_rematch(table, seat)
    elif isinstance(message, Preview | Why) or message.type == "hint":
        assert isinstance(message, Preview | Why | Numbered)
        await _advise(hall, table, visitor, seat, message)
    else:
        await table.play(_step(seat, message), seat)


def _step(seat: int, message: Bare | Mulligan | Numbered | MakeMove) -> Step:
    match message:
        case MakeMove(number=number, index=index):
            return unless_stale(number, lambda duel, now: duel.move(seat, index, now))
        case Mulligan(redraw=redraw):
            return lambda duel, now: duel.mulligan(seat, redraw, now)
        case Numbered(type="take_back", number=number):
            return unless_stale(number, lambda duel, now: duel.take_back(seat, now))
        case Numbered(number=number):
            # It is about the whole turn, so the other player's later moves do not make it stale.
            def decline_blocks(duel: Duel, now: float) -> Duel:
                is_current = duel.turn_number <= number <= duel.number
                return duel.decline_blocks(seat, now) if is_current else duel

            return decline_blocks
        case Bare():
            return lambda duel, now: duel.concede(seat, now)


async def _advise(
    hall: Hall, table: Table, visitor: Visitor, seat: int, message: Preview | Why | Numbered
) -> None:
    sitting, number = table.sitting, message.number
    duel = sitting.duel
    if duel is None or duel.number != number:
        return
    if isinstance(message, Preview):
        results = await hall.sandbox.previews(sitting, duel.game.view(seat), message.attacker)
        visitor.tell("preview", number=number, attacker=message.attacker, results=results)
    elif isinstance(message, Why):
        visitor.tell("refused", reason=why_not(duel.game.view(seat), message))
    else:
        hint = await hint_for(sitting, duel, seat, hall.thinkers_for(sitting))
        visitor.tell("hint", number=number, **hint)
