"""Games against bots, each written to disk at every move so that it outlasts the workshop."""

import json
import re
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api import boards, decks
from magicnumbers.api.previewing import Deck
from magicnumbers.base.files import data_folder, replace_file
from magicnumbers.base.problems import MagicNumbersError
from magicnumbers.workshop.routing import Gone, Json

if TYPE_CHECKING:
    from magicnumbers.api.boards import Board
    from magicnumbers.api.playing import Sitting

#: For each deck. Finished games make room first, and then the one left longest.
MOST_GAMES = 30
_MOST_OPEN = 8
_GONE = "That game is no longer kept."


@dataclass
class KeptGame:
    id: str
    board: "Board"
    pictures: boards.Pictures
    #: What the list of games says of it: its `deck`, `players`, `trial`, `doubts` and so on.
    label: Json
    lock: threading.Lock = field(default_factory=threading.Lock)


class KeptGames:
    def __init__(self) -> None:
        self._folder = data_folder() / "games"
        self._open: dict[str, KeptGame] = {}
        self._lock = threading.Lock()

    def add(self, sitting: "Sitting", deck: Deck, label: Json) -> KeptGame:
        listed = self.of_decks(label["deck"])
        for old in sorted(listed, key=lambda each: each["isOver"])[MOST_GAMES - 1 :]:
            self.forget(old["id"])
        with self._lock:
            return self._opened(secrets.token_hex(8), sitting, deck, label)

    def _opened(self, name: str, sitting: "Sitting", deck: Deck, label: Json) -> KeptGame:
        if len(self._open) == _MOST_OPEN:
            del self._open[next(iter(self._open))]
        pictures = boards.Pictures(deck, name)
        self._open[name] = KeptGame(name, boards.board_of(sitting, pictures), pictures, label)
        return self._open[name]

    def save(self, game: KeptGame) -> None:
        sitting = game.board.sitting
        game.label |= {"isOver": sitting.is_over, "moves": sitting.bookmark - 1}
        replace_file(self._path(game.id, ".save"), sitting.save_text().encode())
        replace_file(self._path(game.id, ".json"), json.dumps(game.label).encode())

    def named(self, name: str) -> KeptGame:
        with self._lock:
            if name in self._open:
                self._open[name] = self._open.pop(name)
                return self._open[name]
            if (label := _label_in(self._path(name, ".json"))) is None:
                raise Gone(_GONE)
            sitting = boards.reopen(self._path(name, ".save"))
            deck = sitting.deck
            # Only the deck's own file has its look and its pictures.
            with suppress(MagicNumbersError):
                deck = decks.read(label["file"])
            label["doubts"] = [*sitting.notes, *label["doubts"]]
            return self._opened(name, sitting, deck, label)

    def of_decks(self, *ids: str) -> list[Json]:
        """The latest first."""
        found = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError):
                if (label := _label_in(path)) and label["deck"] in ids:
                    found.append(label | {"id": path.stem, "when": path.stat().st_mtime})
        return sorted(found, key=lambda each: -each["when"])

    def forget(self, name: str) -> None:
        with self._lock:
            self._open.pop(name, None)
            for suffix in (".json", ".save"):
                self._path(name, suffix).unlink(missing_ok=True)

    def _path(self, name: str, suffix: str) -> Path:
        if not re.fullmatch("[0-9a-f]{16}", name):
            raise Gone(_GONE)
        return self._folder / f"{name}{suffix}"


def _label_in(path: Path) -> Json | None:
    with suppress(OSError, ValueError):
        if isinstance(label := json.loads(path.read_bytes()), dict) and "deck" in label:
            return label
    return None
