"""Background work for tests. Another process must be able to import it."""

import os
import time

from duellum.errors import DuellumError
from duellum.server.workers.jobs import Progress


def tell_niceness():
    yield Progress(1, 1, os.nice(0))


def never_end():
    yield Progress(1, 2, os.getpid())
    time.sleep(3600)


def hoard():
    yield Progress(1, 1, len(bytes(2**31)))


def refuse():
    yield Progress(0, 1, None)
    raise DuellumError("That deck is empty.")


_seen = [None]


def is_the_last_one(value):
    _seen.append(value)
    return value is _seen[-2]
