"""Writing files without ever harming the user's."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from magicnumbers.base.problems import Problem, WriteError

#: What an output says of where it came from. It is a credit, and proves nothing.
SIGNATURE = "Made by magicnumbers"


@dataclass(frozen=True)
class Written:
    """A file or folder that a command made."""

    path: Path
    #: What is in it, in a few words.
    summary: str
    warnings: tuple[Problem, ...] = ()


def data_folder() -> Path:
    """Where the program keeps what belongs to the user, but to no folder of theirs."""
    from platformdirs import user_data_path

    chosen = os.environ.get("MAGICNUMBERS_DATA")
    return Path(chosen) if chosen else user_data_path("magicnumbers", appauthor=False)


def replace_file(path: Path, data: bytes) -> None:
    """Write a file whole or not at all, replacing whatever is there."""
    replace_files({path: data}, run=secrets.token_hex())


def write_file(path: Path, data: bytes) -> None:
    """Write a file that is the user's from then on, unless a different one is there."""
    with writing(path):
        if path.is_file() and path.read_bytes() != data:
            raise WriteError(f"A different {path} is already there.")
    replace_file(path, data)


def replace_files(files: Mapping[Path, bytes], *, run: str = "") -> None:
    """Write every file under a temporary name, then move them all into place.

    `run` keeps apart the temporary names of writers that hold no lock.
    """
    temporary: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with writing(path):
                if path.exists() and not path.is_file():
                    raise WriteError(f"Cannot write {path}: it is not an ordinary file.")
                path.parent.mkdir(parents=True, exist_ok=True)
                temporary[path] = staged_path(path, run)
                temporary[path].write_bytes(data)
                if path.exists():
                    shutil.copymode(path, temporary[path])
        for path, staged in temporary.items():
            with writing(path):
                staged.replace(path.resolve())
    finally:
        for staged in temporary.values():
            with suppress(OSError):
                staged.unlink()


def staged_path(path: Path, run: str = "") -> Path:
    """Where a file waits to be moved into place. A later run can work it out, and tidy up."""
    target = path.resolve()
    return target.parent / f".{sha256(os.fsencode(target.name + run)).hexdigest()[:12]}.tmp"


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write `path` into words."""
    try:
        yield
    except (FileExistsError, NotADirectoryError) as error:
        raise WriteError(f"Cannot write {path}: a file stands where its folder must go.") from error
    except PermissionError as error:
        # This is all that Windows says of a file that a viewer holds open.
        advice = "If it is open in another program, close it and try again."
        raise WriteError(f"Cannot write {path}: {_reason(error)}. {advice}") from error
    except (OSError, ValueError, RuntimeError) as error:
        raise WriteError(f"Cannot write {path}: {_reason(error)}.") from error


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or "that is not a usable file name"
