"""Listening sockets, opened before anything slower so that a busy port is reported at once."""

import errno
import os
import socket

from duellum.errors import DuellumError
from duellum.suggest import quoted


class PortInUseError(DuellumError):
    """Some program, perhaps Duellum, already listens there."""


def listen(host: str, port: int) -> socket.socket:
    try:
        # Unless the socket names its protocol, asyncio leaves small messages waiting on Nagle.
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, UnicodeError):
        raise DuellumError(f"Cannot listen on {quoted(host)}: there is no such address.") from None
    family, kind, protocol, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # Lets a restart have the port at once. On Windows, it steals it.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        problem = f"Cannot listen on {host}, port {port}"
        if error.errno == errno.EADDRINUSE:
            raise PortInUseError(f"{problem}: it is in use. Choose another with --port.") from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise DuellumError(f"{problem}: that is not an address of this machine.") from None
        raise DuellumError(f"{problem}: {error.strerror}.") from None
    return listener
