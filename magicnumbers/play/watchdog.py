"""Runs work that rests on a save, so that a save made to break it gives an error and no hang.

Vetting refuses what can be seen to be senseless. This catches the rest as it happens.
"""

import ctypes
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from magicnumbers.base.problems import InputError, MagicNumbersError, Place, Problem, UsageError

T = TypeVar("T")

#: Seconds of processor time, so that a busy or sleeping machine spoils no honest save.
PATIENCE = 10.0
_LOOKS_EVERY = 0.05


class _TooSlow(BaseException):
    """Not an Exception, so that no handler in the work can swallow it."""


class TooMuchWork(UsageError):
    pass


def damaged(path: Path, cause: str = "", place: Place | None = None) -> InputError:
    message = f"this saved game is damaged{f': {cause}' if cause else ''}"
    fix = "It was cut short or edited. Use another copy of it, if you have one."
    return InputError([Problem(place or Place(str(path)), message, fix)])


def guarded(path: Path, work: Callable[[], T], *, slack: float = 1, cause: str = "") -> T:
    """Raises InputError if the work fails or never ends. A long job is given more `slack`."""
    try:
        return _within(PATIENCE * slack, work)
    except MagicNumbersError:
        raise
    except _TooSlow:
        raise damaged(path, "it takes far too long to play") from None
    except Exception as error:
        raise damaged(path, cause) from error


def limited(seconds: float, work: Callable[[], T]) -> T:
    """For work that a stranger can cause. Raises TooMuchWork after so much processor time."""
    try:
        return _within(seconds, work)
    except _TooSlow:
        raise TooMuchWork(f"That takes more than {seconds:g} seconds to work out.") from None


def _within(seconds: float, work: Callable[[], T]) -> T:
    """Stops the work as Ctrl-C would. A signal could not, on Windows or off the main thread."""
    worker, deadline = ctypes.c_ulong(threading.get_ident()), time.process_time() + seconds
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    done, lock = threading.Event(), threading.Lock()

    def watch() -> None:
        while not done.wait(_LOOKS_EVERY):
            with lock:
                if time.process_time() > deadline and not done.is_set():
                    interrupt(worker, ctypes.py_object(_TooSlow))
                    return

    threading.Thread(target=watch, daemon=True).start()
    try:
        return work()
    finally:
        with lock:
            done.set()
