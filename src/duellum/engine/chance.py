"""Random numbers that live in the state and are the same on every machine (C20)."""

from __future__ import annotations

from hashlib import blake2b
from struct import unpack
from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

_WORD: Final = 0xFFFFFFFF


def _mix(word: i64) -> i64:
    # The multipliers are below 2**31, so no product leaves a signed machine word.
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


@final
class Stream:
    """A counter, hashed under a 64-bit key."""

    def __init__(self, low: i64, high: i64, drawn: i64) -> None:
        self.low = low
        self.high = high
        self.drawn = drawn

    def copy(self) -> Stream:
        return Stream(self.low, self.high, self.drawn)

    def word(self) -> i64:
        self.drawn += 1
        mixed = _mix((self.drawn & _WORD) ^ self.low)
        return _mix((_mix(mixed ^ self.high) + self.low) & _WORD)

    def below(self, bound: i64) -> i64:
        return (self.word() * bound) >> 32

    def split(self) -> Stream:
        """A new stream, unrelated to what this one yields from here on."""
        return Stream(self.word(), self.word(), 0)

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1


def stream_from(seed: int) -> Stream:
    """A stream for any whole number, however large or negative."""
    low, high = unpack("<II", blake2b(b"%x" % seed, digest_size=8).digest())
    return Stream(low, high, 0)
