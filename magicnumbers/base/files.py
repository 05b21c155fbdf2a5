"""Reading users' files, and writing ours without ever harming theirs."""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from magicnumbers.base.problems import InputError, Place, Problem, UsageError
from magicnumbers.base.text import decode

MAX_FILE_BYTES = 10 * 1024 * 1024

#: A single output file holds these words, which is how a later run knows it may replace it.
SIGNATURE = "Made by magicnumbers"
#: An output folder lists our files here instead, since pictures have no room for words.
MANIFEST = ".magicnumbers-files"


@dataclass(frozen=True)
class Written:
    """A file or folder that a command made."""

    path: Path
    #: What is in it, in a few words.
    summary: str
    warnings: tuple[Problem, ...] = ()


def read_bytes(path: Path) -> bytes:
    """A user's file, refused if it is over the size limit."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read {path}: {_reason(error)}.") from error
    if len(data) > MAX_FILE_BYTES:
        message = "this file is larger than the limit of 10 MB"
        raise InputError([Problem(Place(str(path)), message, "Split it into smaller files.")])
    return data


def read_text(path: Path) -> str:
    """A user's text file, in whichever usual encoding it was saved."""
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := decode(read_bytes(path))):
            return text
    raise UsageError(f"Cannot read {path}: it is not a text file. Save it as plain UTF-8 text.")


def replace_file(path: Path, data: bytes) -> None:
    """Write a file whole or not at all, replacing whatever is there."""
    with _staged({path: data}):
        pass


def write_file(path: Path, data: bytes, *, force: bool = False) -> None:
    """Write one output file, unless that would replace a file we did not make."""
    with _writing(path):
        old = path.read_bytes() if path.is_file() and not force else data
    if old != data and SIGNATURE.encode() not in old:
        raise _not_ours(path)
    replace_file(path, data)


def write_folder(folder: Path, files: Mapping[str, bytes], *, force: bool = False) -> None:
    """Write `files`, keyed by relative path, and remove what our last run there left over.

    Files that the user added or edited stay as they are.
    """
    made = _read_manifest(folder)
    with _writing(folder):
        outputs = {_inside(folder, name): data for name, data in files.items()}
        for path, data in outputs.items():
            if (
                not force
                and path.is_file()
                and _digest_of(path) not in (made.get(path), _hash(data))
            ):
                raise _not_ours(path)
        manifest = json.dumps({name: _hash(data) for name, data in files.items()}, indent=0)
        with _staged({**outputs, folder / MANIFEST: manifest.encode()}):
            for path, digest in made.items():
                if path not in outputs and path.is_file() and _digest_of(path) == digest:
                    path.unlink()


@contextmanager
def _staged(outputs: Mapping[Path, bytes]) -> Iterator[None]:
    """Write every file under a temporary name, run the body, then move them all into place."""
    temporary: dict[Path, Path] = {}
    try:
        for path, data in outputs.items():
            with _writing(path):
                if path.exists() and not path.is_file():
                    raise UsageError(f"Cannot write {path}: it is not an ordinary file.")
                path.parent.mkdir(parents=True, exist_ok=True)
                target = path.resolve()
                temporary[target] = target.with_name(f".{secrets.token_hex(6)}.tmp")
                temporary[target].write_bytes(data)
                if target.exists():
                    shutil.copymode(target, temporary[target])
        yield
        for path, staged in temporary.items():
            with _writing(path):
                staged.replace(path)
    finally:
        for staged in temporary.values():
            with suppress(OSError):
                staged.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError) as error:
        raise UsageError(f"Cannot write {path}: a file stands where its folder must go.") from error
    except (OSError, ValueError, RuntimeError) as error:
        raise UsageError(f"Cannot write {path}: {_reason(error)}.") from error


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or "that is not a usable file name"


def _not_ours(path: Path) -> UsageError:
    return UsageError(
        f"{path} is already there, and is not a file as magicnumbers made it. "
        "Choose another name, or add --force to replace it."
    )


def _inside(folder: Path, name: str) -> Path:
    path = folder / name
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise UsageError(f"Cannot write {path}: it leads outside {folder}.")
    return path


def _read_manifest(folder: Path) -> dict[Path, str]:
    try:
        entries = json.loads((folder / MANIFEST).read_bytes())
        return {_inside(folder, name): digest for name, digest in entries.items()}
    except (OSError, ValueError, AttributeError, RecursionError, UsageError):
        return {}


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digest_of(path: Path) -> str:
    return _hash(path.read_bytes())
