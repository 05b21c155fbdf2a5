"""Keeps what a deck's texts compiled to, so that an unchanged deck is not parsed again.

The cache is only ever a shortcut: one that is missing, stale, damaged or unwritable is ignored.
"""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_cache_path

from magicnumbers import effects as fx
from magicnumbers.base.bundled import GRAMMAR
from magicnumbers.base.files import replace_file
from magicnumbers.base.problems import UsageError

FOLDER_VARIABLE = "MAGICNUMBERS_CACHE"


class Finding(NamedTuple):
    """A problem with a text, by offsets, so that it holds wherever the card stands in its file."""

    message: str
    start: int
    end: int
    fix: str = ""
    rewrites: tuple[str, ...] = ()


class Reading(NamedTuple):
    """With no program, the one finding is why. With one, the findings are warnings."""

    program: fx.Program | None
    flavour: tuple[str, ...]
    findings: tuple[Finding, ...]


class Cache:
    def __init__(self, deck_path: Path | None, names: object) -> None:
        """`names` is all else in the deck that a text's meaning depends on."""
        self._file = None
        self._stored: dict[str, Any] = {}
        self._used: dict[str, Any] = {}
        if deck_path is not None:
            folder = os.environ.get(FOLDER_VARIABLE) or user_cache_path(
                "magicnumbers", appauthor=False
            )
            self._file = Path(folder, f"{_digest(os.fsencode(deck_path.resolve()))[:32]}.json")
            self._version = _digest(_compiler_version() + json.dumps(names).encode())
            with suppress(OSError, ValueError):
                checksum, _, body = self._file.read_bytes().partition(b"\n")
                if checksum.decode() == _digest(self._version.encode() + body):
                    self._stored = json.loads(body)

    def get(self, card: object) -> Reading | None:
        key = json.dumps(card)
        if (stored := self._stored.get(key) or self._used.get(key)) is None:
            return None
        self._used[key] = stored
        program, flavour, findings = _decoded(stored)
        return Reading(program, flavour, tuple(Finding(*finding) for finding in findings))

    def put(self, card: object, reading: Reading) -> None:
        self._used[json.dumps(card)] = _encoded(reading)

    def save(self) -> None:
        if self._file is not None and self._used.keys() != self._stored.keys():
            body = json.dumps(self._used, separators=(",", ":")).encode()
            with suppress(UsageError):
                replace_file(
                    self._file, _digest(self._version.encode() + body).encode() + b"\n" + body
                )


@cache
def _compiler_version() -> bytes:
    """Changes whenever the grammar, its word lists or the code that reads them does."""
    package = Path(__file__).parent.parent
    sources = (
        path for part in ("language", "effects", "base") for path in (package / part).rglob("*.py")
    )
    return _digest(
        b"".join(path.read_bytes() for path in sorted((*GRAMMAR.glob("*.*"), *sources)))
    ).encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _encoded(item: object) -> Any:
    if isinstance(item, fx.Node):
        return {type(item).__name__: [_encoded(part) for part in fx.parts(item).values()]}
    return [_encoded(part) for part in item] if isinstance(item, tuple) else item


def _decoded(item: Any) -> Any:
    if isinstance(item, dict):
        ((name, parts),) = item.items()
        return fx.NODE_TYPES[name](*map(_decoded, parts))
    return tuple(map(_decoded, item)) if isinstance(item, list) else item
