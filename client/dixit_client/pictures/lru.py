"""A cache that is bounded by the size of what it holds."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class SizedCache(Generic[Key, Value]):
    """Drops the least recently used values to stay within `budget`, but never the newest.

    Threads may share one.
    """

    def __init__(self, budget: int, size_of: Callable[[Value], int]) -> None:
        self._room = budget
        self._size_of = size_of
        self._values: OrderedDict[Key, Value] = OrderedDict()
        self._lock = Lock()

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def get(self, key: Key) -> Value | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Key, value: Value) -> None:
        with self._lock:
            if key in self._values:
                self._room += self._size_of(self._values.pop(key))
            self._values[key] = value
            self._room -= self._size_of(value)
            while self._room < 0 and len(self._values) > 1:
                _, oldest = self._values.popitem(last=False)
                self._room += self._size_of(oldest)
