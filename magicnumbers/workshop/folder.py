"""Routes for the start page: the decks in the workshop's folder, and starting another there.

A request picks a deck from a list, and a new file's name is made here, so neither is a path.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path

from anyascii import anyascii
from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api import decks, editing, previewing, printing
from magicnumbers.api.editing import DeckFile
from magicnumbers.base.outputs import is_a_deck
from magicnumbers.base.problems import InputError, MagicNumbersError, UsageError
from magicnumbers.base.reading import read_text
from magicnumbers.workshop import faces
from magicnumbers.workshop.open_deck import OpenDeck
from magicnumbers.workshop.routing import Asked, Gone, Json, route
from magicnumbers.workshop.wording import problem_json

_MOST_LISTED = 60
#: Windows keeps these names for devices.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Folder:
    def __init__(self, deck: OpenDeck, path: Path) -> None:
        self._deck, self._path = deck, path.absolute()

    def routes(self) -> list[Route]:
        return [
            route("GET", "/folder", self.describe),
            route("GET", "/folder/back", self.back),
            route("POST", "/folder/open", self.open),
            route("POST", "/folder/new", self.new),
            route("POST", "/folder/copy", self.copy),
        ]

    def describe(self, _: Asked) -> Json:
        own = ((path, _look_into(path, path.stat().st_mtime_ns)) for path in self._files())
        bundled = [(name, editing.open_deck(name)) for name in decks.bundled_decks()]
        return {
            "path": str(self._path),
            "own": [
                _deck_json(path.name, found) | {"changed": path.stat().st_mtime}
                for path, found in own
                if found
            ],
            "bundled": [_deck_json(name, file) for name, file in bundled],
        }

    def back(self, asked: Asked) -> Response:
        deck = editing.open_deck(self._named(asked)).deck
        # The rules do not show on a back, and take seconds to read.
        return faces.response(replace(deck, special_rules=()), None)

    def open(self, asked: Asked) -> Json:
        self._deck.open(self._named(asked))
        return {}

    def new(self, asked: Asked) -> Json:
        name, game = _name(asked), asked.choice("game", editing.GAMES_WITH_CARDS)
        path = self.free_path(name)
        editing.new_deck(path, name=name, game=game, examples=asked.flag("examples"))
        self._deck.open(str(path))
        return {}

    def copy(self, asked: Asked) -> Json:
        """If it is the open deck that is copied, the page carries on with whatever it was doing."""
        name, source, now = _name(asked), self._named(asked), self._deck.now()
        old = editing.open_deck(source)
        path = self.free_path(f"my {name}" if name == old.deck.name else name)
        written = editing.new_deck(path, name=name, source=source)
        with suppress(UsageError):
            printing.copy_print_runs(old.deck, editing.open_deck(path).deck)
        is_open = self._deck.chosen and old.path == now.file.path
        self._deck.open(str(path), copied_from=now.id if is_open else "")
        return {"warnings": list(map(problem_json, written.warnings))}

    def free_path(self, name: str) -> Path:
        """A file for a deck of this name, which may hold any letters and signs."""
        words = re.findall("[a-z0-9]+", anyascii(name).lower().replace("'", ""))
        stem = "-".join(words)[:60].rstrip("-") or "deck"
        stem = f"my-{stem}" if _DEVICES.fullmatch(stem) else stem
        # A print record that another deck left behind would be taken for this one's.
        taken = {path.name.partition(".")[0].casefold() for path in self._path.iterdir()}
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return self._path / f"{next(each for each in stems if each not in taken)}.yaml"

    def _files(self) -> list[Path]:
        """The latest first."""
        paths = [path for path in self._path.glob("*.y*ml") if path.is_file()]
        return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)[:_MOST_LISTED]

    def _named(self, asked: Asked) -> str:
        names = {name: name for name in decks.bundled_decks()}
        names |= {path.name: str(path) for path in self._files()}
        if (name := names.get(asked.need("file", str))) is None:
            raise Gone("That deck is no longer in the workshop’s folder.")
        return name


def _name(asked: Asked) -> str:
    if not (name := editing.one_line(asked.need("name", str), "name")):
        raise UsageError("Give the deck a name.")
    return name


@lru_cache(maxsize=_MOST_LISTED)
def _look_into(path: Path, _modified: int) -> DeckFile | str | None:
    """The deck, or why it cannot be read. None if the file is something else."""
    with suppress(MagicNumbersError):
        if is_a_deck(read_text(path)):
            try:
                return editing.open_deck(path)
            except InputError as error:
                first = error.problems[0]
                return f"It cannot be read at line {first.place.line}: {first.message}."
    return None


def _deck_json(file: str, found: DeckFile | str) -> Json:
    if isinstance(found, str):
        return {"file": file, "name": file, "unreadable": found}
    deck = found.deck
    return {
        "file": file,
        "name": deck.name,
        "gameName": previewing.game_name(deck),
        "size": deck.in_use().size,
        "rules": len(deck.special_rules),
        "about": deck.description.partition("\n")[0],
        "look": faces.look_of(deck),
    }
