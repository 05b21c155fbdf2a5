"""Keeps what a deck's texts compiled to, so that only a card that has changed is parsed again.

The cache is only ever a shortcut: one that is missing, stale, damaged or unwritable is ignored.
"""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from magicnumbers.base.bundled import GRAMMAR
from magicnumbers.base.files import replace_file
from magicnumbers.base.problems import UsageError
from magicnumbers.language.reading import Reading

FOLDER_VARIABLE = "MAGICNUMBERS_CACHE"


class Cache:
    def __init__(self, deck_path: Path | None) -> None:
        self._file = None
        self._stored: dict[str, Any] = {}
        self._used: dict[str, Reading] = {}
        if deck_path is not None:
            folder = os.environ.get(FOLDER_VARIABLE) or user_cache_path(
                "magicnumbers", appauthor=False
            )
            self._file = Path(folder, f"{_digest(os.fsencode(deck_path.resolve()))[:32]}.json")
            with suppress(OSError, ValueError):
                checksum, _, body = self._file.read_bytes().partition(b"\n")
                if checksum.decode() == _digest(_compiler_version() + body):
                    self._stored = json.loads(body)

    @classmethod
    def borrowed(cls, deck_path: Path | None) -> "Cache":
        """For variants of a deck to share. It starts as the deck's own, and is never saved."""
        lent = cls(deck_path)
        lent._file = None
        return lent

    def get(self, key: str) -> Reading | None:
        if key not in self._used and key in self._stored:
            self._used[key] = Reading.from_json(self._stored[key])
        return self._used.get(key)

    def put(self, key: str, reading: Reading) -> None:
        self._used[key] = reading
        self._stored.pop(key, None)

    def save(self, *, is_whole: bool = True) -> None:
        """Once the whole deck has been checked, what it did not use is dropped."""
        used, stored = self._used.keys(), self._stored.keys()
        if self._file is not None and (used != stored if is_whole else used - stored):
            kept = ({} if is_whole else self._stored) | {
                key: self._stored.get(key) or one.to_json() for key, one in self._used.items()
            }
            body = json.dumps(kept, separators=(",", ":")).encode()
            with suppress(UsageError):
                replace_file(
                    self._file, _digest(_compiler_version() + body).encode() + b"\n" + body
                )


@cache
def _compiler_version() -> bytes:
    """Changes whenever the grammar, its word lists or the code that reads them does."""
    package = Path(__file__).parent.parent
    parts = ("language", "verbs", "effects", "base")
    sources = (path for part in parts for path in (package / part).rglob("*.py"))
    return _digest(
        b"".join(path.read_bytes() for path in sorted((*GRAMMAR.glob("*.*"), *sources)))
    ).encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
