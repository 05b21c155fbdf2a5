"""Brings the pictures that lie beside an imported file to the deck's folder."""

import os
from pathlib import Path

from magicnumbers.base.files import write_file
from magicnumbers.base.problems import InputError, UsageError
from magicnumbers.base.reading import read_bytes
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.cards import Arrival
from magicnumbers.importers.findings import Findings

_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")


def bring_pictures(
    arrivals: list[Arrival], folder: Path, findings: Findings, *, dry_run: bool
) -> list[str]:
    """Copy what can be found, over nothing that is there. Gives the pictures still missing."""
    missing = []
    for name, entry in {a.card.image: a.entry for a in arrivals if a.card.image}.items():
        is_there = False
        try:
            is_there = (target := _within(folder, name)).is_file()
            picture = read_bytes(_find(entry.folder, name))
            if is_there and read_bytes(target) != picture:
                message = f"the deck's folder has a different {shortened(name)}, which was kept"
                findings.warn(entry.place, message, "Copy this one there under another name.")
            elif not is_there and not dry_run:
                write_file(target, picture)
        except (UsageError, InputError, OSError, ValueError, RuntimeError):
            missing += [] if is_there else [name]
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
