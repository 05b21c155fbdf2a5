"""Things that a process must have only one of."""

import threading
from collections.abc import Callable
from functools import cache
from typing import TypeVar

T = TypeVar("T")


def built_once(build: Callable[[], T]) -> Callable[[], T]:
    """With `cache` alone, two threads that ask at the same time each get their own."""
    kept, lock = cache(build), threading.RLock()

    @cache
    def get() -> T:
        with lock:
            return kept()

    return get
