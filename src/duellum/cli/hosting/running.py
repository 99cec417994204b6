"""Running the server under uvicorn, with its limits and with no addresses in the log."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from duellum.cli.output import warn
from duellum.server.app import create_app
from duellum.server.settings import Settings

_GRACE_SECONDS = 3


def run_server(
    settings: Settings, listeners: list[socket.socket], announce: Callable[[], None]
) -> None:
    """Until Ctrl-C. `announce` is called once the server answers."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            # Every game waits for a full collection. Keep the libraries out, and make it rare.
            gc.freeze()
            gc.set_threshold(2_000, 10, 200)
            announce()
            warn("Ctrl-C stops the server. No game is lost.")

    limits = settings.limits
    config = uvicorn.Config(
        create_app(settings),
        log_level="warning",
        access_log=False,  # Addresses hold invitation codes.
        server_header=False,
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,
        # As many again as there may be sockets, for pages and requests.
        limit_concurrency=2 * limits.sockets,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    _allow_open_files(3 * limits.sockets)
    with suppress(KeyboardInterrupt):  # It is how a server is meant to end.
        Server(config).run(listeners)


def _allow_open_files(wanted: int) -> None:
    """Systems commonly start a process with room for 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
