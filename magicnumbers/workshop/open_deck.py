"""The deck that the workshop has open, kept in step with its file."""

import hashlib
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from magicnumbers.api import decks, editing, pictures
from magicnumbers.api.editing import DeckChangedError, DeckFile
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import InputError, MagicNumbersError, UsageError
from magicnumbers.base.reading import read_bytes
from magicnumbers.workshop.history import History, Step
from magicnumbers.workshop.routing import Asked

_OUTSIDE = "a change made outside the workshop"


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
    def id(self) -> str:
        """The same for one file, through all its changes and from one run to the next."""
        return digest(str(self.file.path.resolve()))

    @cached_property
    def focuses(self) -> list[str]:
        return pictures.focuses(self.file.deck)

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
    """With no `name`, a bundled deck stands in until one is `chosen` on the start page."""

    def __init__(self, name: str | None) -> None:
        #: While this is held, the deck does not move on.
        self.lock = threading.RLock()
        self._writing = threading.Lock()
        self._histories: dict[str, History] = {}
        self._label = _OUTSIDE
        self.open(name or decks.DEFAULT_DECK)
        self.chosen = name is not None

    def open(self, name: str, *, copied_from: str = "") -> None:
        """`copied_from` is the id of a bundled deck, if work on that carries on in this one."""
        with self._writing, self.lock:
            self._last = Snapshot(name, editing.open_deck(name))
            self.chosen, self.copied_from = True, copied_from
            self.history = self._histories.setdefault(self._last.id, History())

    def now(self) -> Snapshot:
        """Compares the bytes, since a file's time can stay the same through an edit."""
        with self.lock:
            last = self._last
            try:
                if last.unreadable or read_bytes(last.file.path) != last.file.data:
                    self._become(editing.open_deck(last.name))
            except MagicNumbersError as error:
                if (cause := _cause(error)) != last.unreadable:
                    self._last = replace(last, unreadable=cause)
            return self._last

    @contextmanager
    def changing(self, asked: Asked, label: str) -> Iterator[Snapshot]:
        """Whatever the block saves is one step to undo. Only one such block runs at a time."""
        with self._writing:
            now = self.meant_by(asked)
            if now.unreadable:
                raise UsageError(f"Nothing was saved, because {now.unreadable}")
            self._label = label
            try:
                yield now
            finally:
                self.now()
                self._label = _OUTSIDE

    def meant_by(self, asked: Asked) -> Snapshot:
        """The deck, unless another tab has opened a different one since the page last looked."""
        now = self.now()
        if asked.get("deck", str) not in (None, now.id):
            raise UsageError("Another deck has been opened meanwhile, so nothing was saved.")
        return now

    def save(self, new: DeckFile, *, over: Snapshot) -> Snapshot:
        """Within `changing`. It spares reading the file again."""
        with self.lock:
            new.save(over=over.file)
            self._become(new)
            return self._last

    def travel(self, asked: Asked, *, back: bool) -> None:
        """Undo, or redo."""
        with self.changing(asked, "") as now, self.lock:
            step = self.history.next(asked.need("step", str), back=back)
            new = now.file.with_data(step.before if back else step.after)
            new.save(over=now.file)
            self.history.move(back=back)
            self._last = Snapshot(now.name, new)

    def _become(self, file: DeckFile) -> None:
        if file.data != self._last.file.data:
            self.history.add(Step(self._label, self._last.file.data, file.data))
        self._last = Snapshot(self._last.name, file)


def _cause(error: MagicNumbersError) -> str:
    if not isinstance(error, InputError):
        return str(error)
    first = error.problems[0]
    return f"{first.place.file} cannot be read at line {first.place.line}: {first.message}."
