"""The deck that the workshop has open, kept in step with its file."""

import hashlib
import threading
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from magicnumbers.api import decks, editing
from magicnumbers.api.editing import DeckChangedError, DeckFile
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import InputError, MagicNumbersError
from magicnumbers.base.reading import read_bytes


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Snapshot:
    """The deck as it last could be read."""

    #: What to give the API to name this deck.
    name: str
    file: DeckFile
    #: Why the file cannot be read just now, if it cannot.
    unreadable: str = ""

    @cached_property
    def deck(self) -> Deck:
        """With what its special rules make of each card."""
        return decks.read(self.file.deck)

    @cached_property
    def version(self) -> str:
        return digest(self.name, self.file.revision, self.unreadable)

    @cached_property
    def keys(self) -> dict[str, int]:
        """The place of each card, by a key made from all that it says.

        So a key follows its card when others come and go, and lapses when the card is changed.
        """
        seen: Counter[Card] = Counter()
        keys = {}
        for index, card in enumerate(self.deck.cards):
            keys[digest(editing.card_fields(card), seen[card])] = index
            seen[card] += 1
        return keys

    def index_of(self, key: str) -> int:
        if key not in self.keys:
            raise DeckChangedError(self.file.path)
        return self.keys[key]


class OpenDeck:
    def __init__(self, name: str) -> None:
        self._lock = threading.Lock()
        self.open(name)

    def open(self, name: str) -> None:
        with self._lock:
            self._last = Snapshot(name, editing.open_deck(name))

    def now(self) -> Snapshot:
        """Compares the bytes, since a file's time can stay the same through an edit."""
        with self._lock:
            last = self._last
            try:
                if last.unreadable or read_bytes(last.file.path) != last.file.data:
                    self._last = Snapshot(last.name, editing.open_deck(last.name))
            except MagicNumbersError as error:
                if (cause := _cause(error)) != last.unreadable:
                    self._last = replace(last, unreadable=cause)
            return self._last

    def after(self, edited: editing.Edited) -> Snapshot:
        """The deck after an edit of ours, which has already read the file back."""
        with self._lock:
            self._last = Snapshot(self._last.name, edited.file)
            return self._last


def _cause(error: MagicNumbersError) -> str:
    if not isinstance(error, InputError):
        return str(error)
    first = error.problems[0]
    return f"{first.place.file} cannot be read at line {first.place.line}: {first.message}."
