"""Reads what a page sends, none of which is trusted, and words the refusals."""

import json
import time
import traceback
from typing import Any, TypeVar

from magicnumbers.base.problems import InputError, MagicNumbersError, UsageError, WriteError

Json = dict[str, Any]
T = TypeVar("T")


def parsed(text: str | None) -> Json:
    try:
        message = json.loads(text or "")
        # Half of a surrogate pair could be neither shown nor saved.
        json.dumps(message, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise UsageError("A message must be a JSON object.")
    return message


def need(message: Json, name: str, kind: type[T]) -> T:
    if type(value := message.get(name)) is not kind:
        raise UsageError(f'The message\'s "{name}" is missing, or not of the right kind.')
    return value


def refusal_of(error: Exception, *, for_host: bool = False) -> str:
    """A guest is never told the name of a file.

    A fault of our own is a refusal too, or a page would send its message again for ever.
    """
    if not isinstance(error, MagicNumbersError):
        traceback.print_exception(error)
        return "The table hit a fault of its own. The host's window has the details."
    if isinstance(error, WriteError) and not for_host:
        return "The host's computer could not save that."
    if not isinstance(error, InputError):
        return str(error)
    first = next((p for p in error.problems if p.severity == "error"), error.problems[0])
    return f"{first.message[:1].upper()}{first.message[1:].rstrip('.')}."


class Allowance:
    """So much at once, which comes back at a steady rate."""

    def __init__(self, most: float, each_second: float) -> None:
        self._most, self._each_second = most, each_second
        self._left, self._since = most, time.monotonic()

    def spend(self, amount: float) -> bool:
        """False if there was nothing left. The last of it may be overspent."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._since) * self._each_second)
        self._since = now
        if self._left <= 0:
            return False
        self._left -= amount
        return True
