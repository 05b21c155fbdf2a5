"""Brings the pictures that lie beside an imported file to the deck's folder."""

import os
from pathlib import Path

from magicnumbers.base.files import read_bytes, write_file
from magicnumbers.base.problems import InputError, UsageError
from magicnumbers.importers.cards import Arrival

_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")


def bring_pictures(arrivals: list[Arrival], folder: Path, *, dry_run: bool) -> list[str]:
    """Copy what can be found, over nothing that is there. Gives the pictures still missing."""
    missing = []
    for name, origin in {a.card.image: a.entry.folder for a in arrivals if a.card.image}.items():
        try:
            target = _within(folder, name)
            if target.is_file():
                continue
            found = _find(origin, name)
            if not dry_run:
                write_file(target, read_bytes(found))
        except (UsageError, InputError, OSError, ValueError, RuntimeError):
            missing.append(name)
    return missing


def _find(folder: Path | None, name: str) -> Path:
    # The wiki takes a space and an underscore for the same thing.
    for spelling in (name, name.replace(" ", "_"), name.replace("_", " ")):
        if folder and (path := _within(folder, spelling)).is_file():
            return path
    raise FileNotFoundError(name)


def _within(folder: Path, name: str) -> Path:
    """The name is a stranger's, so it may lead only to a picture, and only inside the folder."""
    path = Path(os.path.abspath(folder / name))  # noqa: PTH100 (so a network path is never opened)
    if (
        path.suffix.casefold() not in _SUFFIXES
        or not path.is_relative_to(os.path.abspath(folder))  # noqa: PTH100
        or not path.resolve().is_relative_to(folder.resolve())
    ):
        raise FileNotFoundError(name)
    return path
