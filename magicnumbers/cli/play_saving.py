"""The file that follows a game at the terminal, so that leaving in any way loses nothing."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.playing import is_save
from magicnumbers.base.problems import UsageError
from magicnumbers.cli.play_keyboard import agrees, say, say_whole

if TYPE_CHECKING:
    from magicnumbers.api.playing import Sitting


class SaveFile:
    def __init__(self, sitting: "Sitting", path: Path | None) -> None:
        """With no path, a free name is found when there is first something to lose."""
        self._sitting, self._path = sitting, path
        self._is_wanted = path is not None
        self._has_warned = False

    def update(self) -> bool:
        """Save quietly, in the home folder if it can be done nowhere else."""
        places = [self._path] if self._path else []
        errors = []
        for path in (*places, *map(self._free_name, (Path(), Path.home()))):
            try:
                self._sitting.save(path)
            except UsageError as error:
                errors.append(error)
                continue
            if errors:
                say(f"{errors[0]} The game is saved in {path} instead.")
            self._path = path
            return True
        if not self._has_warned:
            say(f'{errors[0]} Type "save" and a file name to save the game somewhere else.')
        self._has_warned = True
        return False

    def _free_name(self, folder: Path) -> Path:
        stem = "-".join(re.findall(r"\w+", self._sitting.deck.name.casefold()))[:40] or "game"
        names = (folder / f"{stem}{f'-{n}' * (n > 1)}.save" for n in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def save(self, name: str) -> None:
        """Save now. With a name, that is a copy which later moves leave as it is."""
        if not name:
            self._is_wanted = True
            self.announce()
            return
        path = Path(os.path.expanduser(name.strip('"')))  # noqa: PTH111
        path = path if path.suffix else Path(f"{path}.save")
        if path != self._path and is_save(path) and not agrees(f"Replace the game in {path}?"):
            return
        self._sitting.save(path)
        _tell(path)

    def announce(self) -> None:
        if self.update() and self._path:
            _tell(self._path)

    def finish(self) -> None:
        """A finished game leaves no file that nobody asked for."""
        if self._is_wanted:
            self.update()
        elif self._path and is_save(self._path):
            with suppress(OSError):
                self._path.unlink()


def _tell(path: Path) -> None:
    say("The game is saved. Go on with:")
    typed = str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'
    say_whole(f"magicnumbers play --resume {typed}", indent=2)
