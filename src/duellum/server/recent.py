"""A cache of a fixed size, for values that `lru_cache` cannot make."""

from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[K, V] = {}  # The latest used is last.

    def get(self, key: K) -> V | None:
        return self.put(key, self._values[key]) if key in self._values else None

    def put(self, key: K, value: V) -> V:
        self._values.pop(key, None)
        self._values[key] = value
        if len(self._values) > self._size:
            del self._values[next(iter(self._values))]
        return value
