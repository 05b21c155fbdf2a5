"""Running scripted playtests."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DeckLike, load_deck

if TYPE_CHECKING:
    from magicnumbers.playtest import PlaytestRun


def run_playtests(*paths: str | PathLike[str], deck: DeckLike | None = None) -> "PlaytestRun":
    """Run the playtests in some files or folders. `deck` replaces the files' own."""
    from magicnumbers import playtest

    return playtest.run_playtests(map(Path, paths), None if deck is None else load_deck(deck))
