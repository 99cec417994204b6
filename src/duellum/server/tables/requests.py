"""What the server does with each message from someone at a table."""

from duellum.errors import DuellumError
from duellum.server.protocol.requests import (
    AskPreview,
    Bare,
    Listen,
    MakeMove,
    Message,
    Mulligan,
    Numbered,
    Sit,
    Watch,
    Why,
)
from duellum.server.services import Services
from duellum.server.tables.advice import advice
from duellum.server.tables.client import Client
from duellum.server.tables.hints import hint_for
from duellum.server.tables.hosted_game import HostedGame, Step, unless_stale
from duellum.server.tables.table import Table
from duellum.server.workers.bots import BotPool


async def answer(services: Services, table: Table, client: Client, message: Message) -> None:
    """Raises DuellumError to refuse. The seat is always the socket's own."""
    seat = client.seat
    client.is_looking |= seat is not None and message.type != "ping"
    await table.note_arrival(client)
    if message.type == "ping":
        client.tell({"type": "pong"})
    elif isinstance(message, Sit | Watch | Listen):
        raise DuellumError("This connection is at a table already")
    elif seat is None:
        raise DuellumError("You are only watching")
    elif message.type == "arrive":
        return
    elif message.type == "cancel":
        await table.cancel(seat)
    elif message.type == "rematch":
        services.count_creation(client.address)
        await services.tables.ask_for_rematch(table, seat)
    elif isinstance(message, AskPreview | Why) or message.type == "hint":
        assert isinstance(message, AskPreview | Why | Numbered)
        await _advise(services.bots, table, client, seat, message)
    else:
        await table.play(_step(seat, message), seat)


def _step(seat: int, message: Bare | Mulligan | Numbered | MakeMove) -> Step:
    match message:
        case MakeMove(number=number, index=index):
            return unless_stale(number, lambda hosted, now: hosted.move(seat, index, now))
        case Mulligan(redraw=redraw):
            return lambda hosted, now: hosted.mulligan(seat, redraw, now)
        case Numbered(type="take_back", number=number):
            return unless_stale(number, lambda hosted, now: hosted.take_back(seat, now))
        case Numbered(number=number):
            # It is about the whole turn, so the other player's later moves do not make it stale.
            def decline_blocks(hosted: HostedGame, now: float) -> HostedGame:
                is_current = hosted.turn_number <= number <= hosted.number
                return hosted.decline_blocks(seat, now) if is_current else hosted

            return decline_blocks
        case Bare():
            return lambda hosted, now: hosted.concede(seat, now)


async def _advise(
    bots: BotPool, table: Table, client: Client, seat: int, message: AskPreview | Why | Numbered
) -> None:
    hosted = table.state.hosted
    if hosted is None or hosted.number != message.number:
        return
    if not isinstance(message, Numbered):
        client.tell(advice(hosted.game.view(seat), message))
    elif hint := await table.unless_moved_on(hint_for(table.state, seat, bots)):
        client.tell(hint)
