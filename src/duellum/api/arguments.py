"""Normalise what callers pass, since compiled code checks types strictly."""

import operator
import secrets
from numbers import Real
from typing import Any

from duellum.errors import DuellumError


def as_seed(value: Any) -> int:
    """Any whole number is a seed. None asks for an unpredictable one."""
    if value is None:
        return secrets.randbits(63)
    try:
        return int(operator.index(value))
    except TypeError:
        raise DuellumError(f"A seed is a whole number, not {value!r}") from None


def as_seat(value: Any) -> int:
    if not isinstance(value, int | Real) or value not in (0, 1):
        raise DuellumError(f"A seat is 0 or 1, not {value!r}")
    return 1 if value else 0
