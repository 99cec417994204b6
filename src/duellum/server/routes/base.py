"""What all routes need: the server's parts, who is asking, and what they sent."""

import re
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import TypeAdapter
from starlette.datastructures import MutableHeaders
from starlette.types import Message

from duellum.server.errors import TooLargeError
from duellum.server.profiles import identify
from duellum.server.protocol.requests import CODE_PATTERN, read
from duellum.server.protocol.values import Refusal
from duellum.server.services import Services
from duellum.server.storage.profiles import Profile, find_profile

FOR_GOOD: Final = {"Cache-Control": "public, max-age=31536000, immutable"}
TAKES_FILE: Final[dict[str, Any]] = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}
"""Describes a route that calls `read_body`."""

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _token(request: Request, bearer: _Bearer) -> str:
    return bearer.credentials if bearer else request.headers.get("authorization", "")


Server = Annotated[Services, Depends(_services)]
Token = Annotated[str, Depends(_token)]


async def _caller(server: Server, token: Token) -> Profile:
    return await identify(server.database, token)


async def _visitor(server: Server, token: Token) -> Profile | None:
    return await server.database.read(find_profile, token)


Caller = Annotated[Profile, Depends(_caller)]
MaybeCaller = Annotated[Profile | None, Depends(_visitor)]


class _Route(APIRoute):
    """A body is JSON whatever it is labelled, may be empty, and is refused past its limit."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        if self.body_field is None:
            return handle
        model: Any = self.body_field.field_info.annotation
        form = TypeAdapter(model)

        async def handle_checked(request: Request) -> Response:
            limits = (await _services(request)).limits
            body = await read_body(request, model.most_bytes(limits)) or b"{}"
            read(form, body)  # This reader is stricter than FastAPI's, and says more.
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"

            async def receive() -> Message:
                return {"type": "http.request", "body": body}

            return await handle(Request(request.scope, receive))

        return handle_checked


def new_router(tag: str) -> APIRouter:
    refusal = {"model": Refusal, "description": "A refusal, with its reason."}
    return APIRouter(prefix="/api", tags=[tag], route_class=_Route, responses={"default": refusal})


async def read_body(request: Request, most: int) -> bytes:
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > most:
            raise TooLargeError(f"A request holds at most {most} bytes.")
    return bytes(body)


def as_code(text: str) -> str:
    """Text that is no code finds nothing, and PostgreSQL would refuse some of it."""
    return text if re.fullmatch(CODE_PATTERN, text) else ""
