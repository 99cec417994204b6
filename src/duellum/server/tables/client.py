"""One socket's place at a table, and what waits to be sent to it."""

import asyncio

from duellum.server.protocol.encoding import encode
from duellum.server.protocol.table import Closed, ServerMessage


class Client:
    """Sending never waits, so a slow reader holds up nobody else."""

    def __init__(self, address: str | None, most_unsent: int) -> None:
        self.address = address
        self.seat: int | None = None
        self.is_looking = False
        self.events_seen = 0
        self.is_dismissed = False
        self._most_unsent = most_unsent
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, text: str) -> None:
        if self._outbox.qsize() >= self._most_unsent and not self.is_dismissed:
            while not self._outbox.empty():
                self._outbox.get_nowait()
            self.dismiss("The connection is too slow.", retry=True)
        if not self.is_dismissed:
            self._outbox.put_nowait(text)

    def tell(self, message: ServerMessage) -> None:
        self.send(encode(message))

    def dismiss(self, reason: str, *, retry: bool) -> None:
        if not self.is_dismissed:
            self.is_dismissed = True
            self._outbox.put_nowait(encode(Closed(type="closed", reason=reason, retry=retry)))
            self._outbox.put_nowait(None)

    async def next_message(self) -> str | None:
        """None once the socket is to be closed."""
        return await self._outbox.get()
