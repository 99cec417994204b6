"""Play in the browser: start the server unless it is running, and open its page."""

import json
import sys
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlencode

import segno

from duellum.bots.registry import BOTS
from duellum.cli.hosting.desktop import open_page
from duellum.cli.hosting.interfaces import local_network_address
from duellum.cli.hosting.listener import PortInUseError, listen
from duellum.cli.hosting.origins import LOOPBACK, origin_of
from duellum.cli.options import choose_rules
from duellum.cli.output import say, warn
from duellum.errors import DuellumError
from duellum.server.tables.roster import labelled

_PATIENCE_SECONDS = 5
_LOBBY_BYTES = 1 << 20


def address_to_share() -> str:
    address = local_network_address()
    if address is None:
        raise DuellumError(
            "This machine is on no local network. Join one, or give its address with --address."
        )
    return address


def launch(
    port: int,
    database_url: str | None,
    shared_address: str | None,
    rules: str | None,
    bots: list[str],
) -> None:
    """The lobby opens with the game and the first of the bots chosen."""
    labels = list(labelled(bots))
    game = choose_rules(rules) if rules else None
    games = (game,) if game and game.set_version is None else ()
    choices = ({"rules": game.name} if game else {}) | ({"bot": labels[0]} if labels else {})
    try:
        own = listen(LOOPBACK, port)
    except PortInUseError:
        lobby = _lobby_at(port)
        if lobby is None:
            raise
        if games:  # It may hold an older copy of the folder.
            raise DuellumError(
                f"Duellum is already running on port {port}. Stop it to play {games[0].title} as "
                "it is now, or choose another --port."
            ) from None
        _rejoin(port, lobby["share_origin"], database_url, shared_address, labels)
        _show(port, lobby["share_origin"], choices)
        return

    from duellum.cli.hosting.running import run_server
    from duellum.server.settings import Settings, default_database_url

    with ExitStack() as stack:
        listeners = [stack.enter_context(own)]
        port = own.getsockname()[1]
        if shared_address not in (None, LOOPBACK):
            listeners.append(stack.enter_context(listen(shared_address, port)))
        settings = Settings(
            database_url=default_database_url() if database_url is None else database_url,
            share_origin=shared_address and origin_of(shared_address, port),
            games=games,
            bots=tuple(bots),
        )
        run_server(settings, listeners, lambda: _show(port, settings.share_origin, choices))


def _lobby_at(port: int) -> dict[str, Any] | None:
    """None unless it is Duellum that answers there."""
    connection = HTTPConnection(LOOPBACK, port, timeout=_PATIENCE_SECONDS)
    with closing(connection), suppress(OSError, HTTPException, ValueError):
        connection.request("GET", "/api/lobby")
        lobby = json.loads(connection.getresponse().read(_LOBBY_BYTES))
        if isinstance(lobby, dict) and {"games", "share_origin"} <= lobby.keys():
            return lobby
    return None


def _rejoin(
    port: int,
    share_origin: str | None,
    database_url: str | None,
    shared_address: str | None,
    bots: list[str],
) -> None:
    running = f"Duellum is already running on port {port}"
    if not BOTS.keys() >= set(bots):
        raise DuellumError(f"{running}. Stop it to add a bot, or choose another --port.")
    if database_url is not None:
        raise DuellumError(f"{running}. Stop it to use --db, or choose another --port.")
    if shared_address is not None and share_origin is None:
        raise DuellumError(f"{running}, for this machine alone. Stop it, and --share again.")
    warn(f"{running}.")


def _show(port: int, share_origin: str | None, choices: Mapping[str, str]) -> None:
    page = origin_of(LOOPBACK, port) + (f"/?{urlencode(choices)}" if choices else "")
    say(f"Duellum is at {page}")
    if share_origin is not None:
        say(f"Others reach it at {share_origin}")
        _print_qr_code(share_origin)
        say("To play one of them, make a table and send its invitation.")
    if not open_page(page):
        warn("There is no display here. Open that address in a browser, or play with --terminal.")


def _print_qr_code(text: str) -> None:
    has_blocks = "▀".encode(sys.stdout.encoding, "ignore") != b""
    segno.make_qr(text).terminal(border=2, compact=has_blocks)
