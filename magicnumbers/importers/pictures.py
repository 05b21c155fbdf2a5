"""Brings the pictures that lie beside an imported file to the deck's folder."""

import os
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath

from magicnumbers.base.files import write_file
from magicnumbers.base.problems import InputError, UsageError
from magicnumbers.base.reading import read_bytes
from magicnumbers.importers.cards import Arrival

_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")
_UNUSABLE = (UsageError, InputError, OSError, ValueError, RuntimeError)


class Pictures:
    """Where another picture has taken its name, a card's gets a new one."""

    def __init__(self, arrivals: list[Arrival], folder: Path) -> None:
        self._folder = folder
        self._sources: dict[str, Path] = {}
        for arrival in arrivals:
            with suppress(*_UNUSABLE):
                source = _find(arrival.entry.folder, arrival.card.image)
                name = self._free_name(PurePosixPath(arrival.card.image), source)
                if name != str(PurePosixPath(arrival.card.image)):
                    arrival.card = replace(arrival.card, image=name)
                self._sources[arrival.card.image] = source

    def bring(self, names: list[str], *, dry_run: bool) -> tuple[str, ...]:
        """Copies those that were found, and gives those that are still missing."""
        missing = []
        for name in filter(None, dict.fromkeys(names)):
            try:
                target = _within(self._folder, name)
                if not target.is_file():
                    picture = read_bytes(self._sources[name])
                    if not dry_run:
                        write_file(target, picture)
            except (KeyError, *_UNUSABLE):
                missing.append(name)
        return tuple(missing)

    def _free_name(self, path: PurePosixPath, source: Path) -> str:
        numbers = count(2)
        name = str(path)
        while (rival := self._sources.get(name, _within(self._folder, name))).is_file():
            if read_bytes(rival) == read_bytes(source):
                break
            name = str(path.with_stem(f"{path.stem}-{next(numbers)}"))
        return name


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
