"""What every request passes first: Host, Origin and rate. It adds the security headers."""

import re
from collections.abc import Callable
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from duellum.errors import DuellumError
from duellum.server.errors import ForbiddenError, LimitError, status_of
from duellum.server.net.rates import Throttle, remote_address
from duellum.server.settings import Settings
from duellum.suggest import quoted

_HOST: Final = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_HEADERS: Final = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",  # Addresses hold invitation codes.
    "Cross-Origin-Resource-Policy": "same-origin",
}
_POLICY: Final = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def refusal_response(error: DuellumError) -> JSONResponse:
    return JSONResponse({"error": str(error)}, status_of(error))


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, time: Callable[[], float]) -> None:
        self._app = app
        self._hosts = {host.lower().strip("[]") for host in settings.allowed_hosts}
        self._origins: set[str] = set()
        if settings.share_origin is not None:
            shared = urlsplit(settings.share_origin.lower())
            self._hosts.add(shared.hostname or "")
            self._origins.add(f"{shared.scheme}://{shared.netloc}")
        self._throttle = Throttle(settings.limits.address_rate, time)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({**_HEADERS, "Content-Security-Policy": _POLICY})
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        try:
            if scope["type"] != "lifespan":
                self._check(scope)
        except DuellumError as error:
            if scope["type"] == "http":
                await refusal_response(error)(scope, receive, send_secured)
            else:
                await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send_secured if scope["type"] == "http" else send)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._answers_to(host):
            raise ForbiddenError(f"This server does not answer to the name {quoted(host)}.")
        # A browser names the origin of a page that opens a socket or posts; a program need not.
        origin = headers.get("origin", f"http://{host}").lower()
        if origin not in (f"http://{host}", f"https://{host}", *self._origins):
            raise ForbiddenError("Pages of other sites may not use this server.")
        address = remote_address(scope)
        is_counted = scope["path"].startswith("/api/")
        if address is not None and is_counted and not self._throttle.allows(address):
            raise LimitError("Too many requests. Wait a moment.")

    def _answers_to(self, host: str) -> bool:
        found = _HOST.fullmatch(host)
        return found is not None and not self._hosts.isdisjoint((found[1] or found[2], "*"))
