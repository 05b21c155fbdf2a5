"""Keeps the latest few games or tasks, by id."""

import secrets
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from magicnumbers.workshop.routing import Asked, Gone

T = TypeVar("T")

_ROOM = 20


class Shelf(Generic[T]):
    def __init__(self, gone: str, *, discard: Callable[[T], None] = lambda _: None) -> None:
        """`gone` is what to say of one that has been pushed off, or was from an earlier run."""
        self._gone, self._discard = gone, discard
        self._items: dict[str, T] = {}
        self._lock = threading.Lock()

    def add(self, item: T) -> str:
        with self._lock:
            if len(self._items) == _ROOM:
                self._discard(self._items.pop(next(iter(self._items))))
            self._items[name := secrets.token_hex(8)] = item
        return name

    def named_in(self, asked: Asked) -> T:
        if (item := self._items.get(asked.need("id", str))) is None:
            raise Gone(self._gone)
        return item

    def clear(self) -> None:
        with self._lock:
            while self._items:
                self._discard(self._items.popitem()[1])
