"""Writes what a command makes, over nothing but our own unchanged output of the same kind.

A folder's record gives the kind and the digest of each file that we wrote there.
"""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from magicnumbers.base.files import replace_files, staged_path, writing
from magicnumbers.base.problems import MagicNumbersError, WriteError
from magicnumbers.base.reading import read_text

RECORD = ".magicnumbers-files"

_WAIT_SECONDS = 60
_CARDS = r'(?im)^(\{.*?)?"?\bcards"? *:'


class _Entry(NamedTuple):
    kind: str
    #: Two while the file is being replaced, so that it is ours wherever the run is cut off.
    digests: list[str]


def write_output(path: Path, data: bytes, kind: str, *, force: bool = False) -> None:
    """Write one file. `kind` names what it is, such as "wiki"."""
    check_output(path, kind, force=force, data=data)
    _write(path.parent, {path.name: data}, kind, force=force, sweep=False)


def write_folder(
    folder: Path, files: Mapping[str, bytes], kind: str, *, force: bool = False
) -> None:
    """Write `files`, keyed by relative path, and remove what the last such run left over.

    Files that the user added or edited stay as they are.
    """
    for name in files:
        with writing(folder):
            if not _is_inside(folder, name):
                raise WriteError(f"Cannot write {folder / name}: it leads outside {folder}.")
    _write(folder, files, kind, force=force, sweep=True)


def check_output(path: Path, kind: str, *, force: bool, data: bytes | None = None) -> None:
    """Refuse now what `write_output` would refuse, before long work is spent on it."""
    with writing(path):
        if path.is_dir():
            raise WriteError(f"Cannot write {path}: it is a folder. Name a file.")
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise WriteError(
                f"Cannot write {path}: {folder} is not a folder that can be written to."
            )
    _claim(path, _read_record(path.parent).get(path.name), kind, data, force=force)


def _write(
    folder: Path, files: Mapping[str, bytes], kind: str, *, force: bool, sweep: bool
) -> None:
    with writing(folder), _turn():
        record = _read_record(folder)
        for name, data in files.items():
            kept = _claim(folder / name, record.get(name), kind, data, force=force)
            record[name] = _Entry(kind, [*kept, _digest(data)])
        for name in (*record, RECORD):
            staged_path(folder / name).unlink(missing_ok=True)

        _save_record(folder, record)
        replace_files({folder / name: data for name, data in files.items()})
        for name, entry in list(record.items()):
            path = folder / name
            if name in files:
                record[name] = _Entry(kind, entry.digests[-1:])
            elif sweep and _is_inside(folder, name) and _is_ours(path, entry, kind):
                with writing(path):
                    path.unlink()
        _save_record(folder, {n: entry for n, entry in record.items() if (folder / n).is_file()})


@contextmanager
def _turn() -> Iterator[None]:
    """Two commands may write to one folder, and each must find the other's files recorded."""
    from filelock import FileLock, Timeout

    user = _digest(os.fsencode(os.path.expanduser("~")))[:12]  # noqa: PTH111 (it never fails)
    try:
        with FileLock(Path(gettempdir(), f"magicnumbers-{user}.lock"), timeout=_WAIT_SECONDS):
            yield
    except Timeout as error:
        raise WriteError("Another magicnumbers is still writing. Let it finish first.") from error


def _claim(
    path: Path, entry: _Entry | None, kind: str, data: bytes | None, *, force: bool
) -> list[str]:
    """Refuses if the file may not be replaced. Gives its digest if it is ours."""
    with writing(path):
        if not path.exists():
            return []
        if not path.is_file():
            raise WriteError(f"Cannot write {path}: it is not an ordinary file.")
        old = path.read_bytes()
    if old == data or _is_ours(path, entry, kind):
        return [_digest(old)]
    if what := _irreplaceable(path):
        raise WriteError(f"{path} is {what}, which no output replaces. Choose another name.")
    if force:
        return []
    reason = "is not a file that this command made"
    if entry and entry.kind == kind:
        reason = "has been changed since it was made"
    raise WriteError(
        f"{path} is already there, and {reason}. Choose another name, or add --force to replace it."
    )


def _is_ours(path: Path, entry: _Entry | None, kind: str) -> bool:
    if entry is None or entry.kind != kind:
        return False
    with writing(path):
        return path.is_file() and _digest(path.read_bytes()) in entry.digests


def _irreplaceable(path: Path) -> str:
    """Decks and saves are known by their keys alone, since one with a slip in it counts too."""
    with suppress(MagicNumbersError):
        text = read_text(path)
        if re.match(r'\s*\{\s*"kind":\s*"saved game"', text):
            return "a saved game"
        if is_a_deck(text):
            return "a deck"
    return ""


def is_a_deck(text: str) -> bool:
    return bool(re.search(_CARDS, text)) and not re.search(r"(?im)^playtests? *:", text)


def _is_inside(folder: Path, name: str) -> bool:
    return Path(os.path.realpath(folder / name)).is_relative_to(os.path.realpath(folder))


def _read_record(folder: Path) -> dict[str, _Entry]:
    """A damaged record vouches for nothing. Folders get shared, so its names are not trusted."""
    try:
        entries = json.loads((folder / RECORD).read_bytes())
        return {
            name: _Entry(str(kind), [*map(str, digests)])
            for name, (kind, digests) in entries.items()
            if Path(name).name == name or _is_inside(folder, name)
        }
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}


def _save_record(folder: Path, record: Mapping[str, _Entry]) -> None:
    path = folder / RECORD
    if path.is_symlink():
        path.unlink()
    replace_files({path: json.dumps(record).encode()})


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()
