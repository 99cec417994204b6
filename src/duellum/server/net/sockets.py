"""The life of one WebSocket, from its first message to its end."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Final

from starlette.websockets import WebSocket, WebSocketDisconnect

from duellum.errors import DuellumError
from duellum.server.errors import (
    BusyError,
    ForbiddenError,
    LimitError,
    NotFoundError,
    TooLargeError,
)
from duellum.server.net.rates import Throttle, remote_address
from duellum.server.profiles import identify
from duellum.server.protocol.requests import MESSAGE, Listen, Message, Sit, Watch, read
from duellum.server.services import Services
from duellum.server.storage.listings import standings_of, table_by_watch_code
from duellum.server.tables.client import Client
from duellum.server.tables.requests import answer
from duellum.server.tables.table import NO_SUCH_TABLE, Table

_FAREWELL_SECONDS: Final = 5
_FAULT: Final = "Something went wrong on the server. The game is as it was."

_log: Final = logging.getLogger(__name__)


class Sockets:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._limits = services.settings.limits
        self._open: Counter[str | None] = Counter()

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        address = remote_address(socket.scope)
        client = Client(address, self._limits.unsent_messages)
        self._open[address] += 1
        sending = asyncio.create_task(_send_all(socket, client))
        try:
            self._check_room(address)
            await self._attend(socket, client)
        except WebSocketDisconnect:
            sending.cancel()
        except DuellumError as error:
            client.dismiss(str(error), retry=isinstance(error, LimitError | BusyError))
        except Exception:
            _log.exception("A connection failed.")
            client.dismiss(_FAULT, retry=True)
        finally:
            self._open -= Counter([address])
            try:
                await asyncio.wait([sending], timeout=_FAREWELL_SECONDS)
            finally:
                sending.cancel()

    def _check_room(self, address: str | None) -> None:
        if self._open.total() > self._limits.sockets:
            raise LimitError("This server has too many connections. Try again later.")
        if address is not None and self._open[address] > self._limits.sockets_per_address:
            raise LimitError("There are too many connections from your address.")

    async def _attend(self, socket: WebSocket, client: Client) -> None:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = read(MESSAGE, await self._receive(socket))
        except TimeoutError:
            raise LimitError("The connection never said which table it is for.") from None
        if isinstance(hello, Listen):
            await self._listen(socket, client, hello.token)
            return
        table, client.seat = await self._find_place(hello)
        client.is_looking = isinstance(hello, Sit) and hello.looking
        await table.note_arrival(client)
        table.admit(client)
        try:
            async for text in self._messages(socket, client):
                await self._answer(table, client, text)
        finally:
            table.see_out(client)

    async def _listen(self, socket: WebSocket, client: Client, token: str) -> None:
        database = self._services.database
        profile = await identify(database, token)
        with self._services.tables.listeners.added(profile.id, client) as listener:
            listener.begin(await database.read(standings_of, profile.id))
            async for text in self._messages(socket, client):
                if read(MESSAGE, text).type != "ping":
                    raise DuellumError("This connection is at no table.")
                client.tell({"type": "pong"})

    async def _messages(self, socket: WebSocket, client: Client) -> AsyncIterator[bytes]:
        throttle = Throttle(self._limits.socket_rate, self._services.tables.now)
        while True:
            text = await self._receive(socket)
            if client.is_dismissed:
                return
            if not throttle.allows():
                raise LimitError("Too many messages at once.")
            yield text
            await asyncio.sleep(0)  # A burst of messages must not keep other tables waiting.

    async def _answer(self, table: Table, client: Client, text: str | bytes) -> None:
        try:
            await answer(self._services, table, client, read(MESSAGE, text))
        except DuellumError as error:
            client.tell({"type": "refused", "reason": str(error)})
        except Exception:
            _log.exception("A message at the table %s failed.", table.state.id)
            client.tell({"type": "refused", "reason": _FAULT})

    async def _receive(self, socket: WebSocket) -> bytes:
        frame = await socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: bytes = frame.get("bytes") or (frame.get("text") or "").encode()
        if len(data) > self._limits.message_bytes:
            raise TooLargeError(f"A message holds at most {self._limits.message_bytes} bytes.")
        return data

    async def _find_place(self, hello: Message) -> tuple[Table, int | None]:
        services = self._services
        if isinstance(hello, Watch):
            table_id = await services.database.read(table_by_watch_code, hello.code)
            if table_id is None:
                raise NotFoundError(NO_SUCH_TABLE)
            return await services.tables.get(table_id), None
        if not isinstance(hello, Sit):
            raise DuellumError('The first message must be "sit", "watch" or "listen".')
        profile = await identify(services.database, hello.token)
        table = await services.tables.get(hello.table)
        seat = table.state.seat_of(profile.id)
        if seat is None:
            raise ForbiddenError("You have no seat at this table. Ask for its link for watching.")
        return table, seat


async def _send_all(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Either means that the other end has gone.
        while (text := await client.next_message()) is not None:
            await socket.send_text(text)
        await socket.close()
