"""The names and addresses by which browsers reach a server."""

import re
import socket

import typer

from duellum.cli.hosting.interfaces import local_network_address, own_addresses

LOOPBACK = "127.0.0.1"
_EVERYWHERE = {"0.0.0.0": LOOPBACK, "::": "::1"}
_NAME = r"[a-z0-9._-]+|\[[0-9a-f:.]+\]"
_ORIGIN = re.compile(rf"(https?)://({_NAME})(?::([0-9]{{1,5}}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


def origin_of(host: str, port: int) -> str:
    """For a browser on this machine."""
    host = _EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_origin(host: str, port: int) -> str | None:
    """For other devices, if the server listens everywhere and so has no one address."""
    address = local_network_address() if host in _EVERYWHERE else None
    return address and origin_of(address, port)


def names_of(host: str) -> list[str]:
    """What a browser may call a server that listens there."""
    if host not in _EVERYWHERE:
        return [host]
    name = socket.gethostname()
    return [*own_addresses(), name, f"{name}.local"]


def parse_origin(text: str) -> str:
    """Spelt as a browser would send it."""
    found = _ORIGIN.fullmatch(text.lower())
    if found is None:
        raise typer.BadParameter("write it as https://duel.example.org, with no path")
    scheme, name, port = found.groups()
    return f"{scheme}://{name}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def parse_name(text: str) -> str:
    if not re.fullmatch(rf"{_NAME}|\*", text.lower()):
        raise typer.BadParameter("write it as duel.example.org or [::1], with no port")
    return text
