"""What all routes need: who is asking, and what they sent."""

import re
from abc import ABC, abstractmethod
from typing import Final, TypeVar

from fastapi import APIRouter, Request
from pydantic import TypeAdapter

from duellum.server import messages
from duellum.server.accounts import identify
from duellum.server.hall import Hall
from duellum.server.refusals import TooLargeError
from duellum.server.storage.profiles import Profile

T = TypeVar("T")

FOR_GOOD: Final = {"Cache-Control": "public, max-age=31536000, immutable"}


class Routes(ABC):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._limits = hall.settings.limits

    @abstractmethod
    def add_to(self, router: APIRouter) -> None: ...

    async def _caller(self, request: Request) -> Profile:
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        return await identify(self._hall.database, token)

    async def _body(self, request: Request, form: TypeAdapter[T], most: int | None = None) -> T:
        body = await self._upload(request, most or self._limits.body_bytes)
        return messages.read(form, body or b"{}")

    async def _upload(self, request: Request, most: int) -> bytes:
        body = bytearray()
        async for part in request.stream():
            body += part
            if len(body) > most:
                raise TooLargeError(f"A request holds at most {most} bytes.")
        return bytes(body)


def as_code(text: str) -> str:
    """Text that is no code finds nothing, and PostgreSQL would refuse some of it."""
    return text if re.fullmatch(messages.CODE_PATTERN, text) else ""
