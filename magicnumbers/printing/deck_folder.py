"""Pictures and fonts that a deck names, which must lie in the deck's own folder."""

import os
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from magicnumbers.base.problems import Place
from magicnumbers.deck import Deck


class NamedFile(NamedTuple):
    name: str
    path: Path
    place: Place


class UnusableFile(Exception):
    """`reason` completes a sentence that starts with the file's name."""

    def __init__(self, reason: str, fix: str, *, absent: bool = False) -> None:
        super().__init__(reason, fix)
        self.reason, self.fix = reason, fix
        #: The file has yet to be put in the folder, as is usual in a deck that was just imported.
        self.absent = absent


def file_in_folder(deck: Deck, name: str) -> Path:
    """Decks get shared, so one must not be able to put just any file on a card."""
    move = "Put the file in the deck's folder, and give its path from there, such as art/boat.png."
    if deck.path is None:
        raise UnusableFile("cannot be found, as the deck has no folder", "Save the deck first.")
    if "://" in name:
        raise UnusableFile("is a web address", move, absent=True)
    # Refused unread, since on Windows even looking at a network path makes a connection.
    if PureWindowsPath(name).anchor:
        raise UnusableFile("is not a path from the deck's folder", move)
    try:
        folder = Path(os.path.realpath(deck.path.parent))
        path = Path(os.path.realpath(folder / name.replace("\\", "/")))
        if not path.is_relative_to(folder):
            raise UnusableFile("is outside the deck's folder", move)
        if path.is_file():
            return path
    except (OSError, ValueError) as error:
        raise UnusableFile("is not a usable file name", move) from error
    raise UnusableFile("is not in the deck's folder", f"Check its spelling. {move}", absent=True)
