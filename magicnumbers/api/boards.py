"""A game as a page shows it, for one player or for friends on their own screens."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from magicnumbers.api import previewing, printing
from magicnumbers.base.problems import UsageError
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.cards import card_fields

if TYPE_CHECKING:
    # Named again so that front ends can take their types from here.
    from magicnumbers.play.board import Board as Board
    from magicnumbers.play.questions import Question as Question
    from magicnumbers.play.sitting import Sitting

T = TypeVar("T")
Json = dict[str, Any]

BACK = "back"
#: Only these, since any other name would be taken for code to import.
BOTS = ("random", "greedy", "search")
BOT_NAMES = ("Ada", "Bert", "Cleo", "Dot", "Ezra", "Flo", "Gus", "Hal")
#: In pixels: enough for the largest that a card is shown, on a sharp screen.
_WIDTH = 560
#: Lines of the story that are sent at a time.
_PAGE = 60


class Pictures:
    """Names the face of each card that a viewer is shown, and draws only faces so named.

    A name cannot be guessed without `salt`, so nobody can leaf through the deck.
    """

    def __init__(self, deck: Deck, salt: str) -> None:
        from magicnumbers.printing.theme import read_theme

        self._deck, self._theme = deck, read_theme(deck)[0]
        # A browser keeps a picture, so its name must change with the deck's look.
        self._salt = sha256(ascii((salt, previewing.settings_of(deck))).encode()).hexdigest()
        self._cards: dict[str, Card | None] = {BACK: None}
        self._images: dict[object, set[str]] = {}
        for card in deck.cards:
            self._images.setdefault(_wording(card), set()).add(card.image)
        self._drawn: dict[str, bytes] = {}
        self._easel = threading.Lock()

    def looks(self, card: Card, is_token: bool = False) -> Json:
        """Its picture's name, and its colour."""
        from magicnumbers.printing.colors import WHITE

        printed = previewing.token_card(self._deck, card.title) if is_token else self._own(card)
        # A save writes a title's number out, and the name must outlast that.
        fields = card_fields(replace(printed, value=self._deck.value_of(card), copies=1))
        name = sha256(ascii((self._salt, fields)).encode()).hexdigest()
        self._cards[name[:16]] = printed
        shade = self._theme.color_of(printed).legible_on(WHITE)
        return {"picture": name[:16], "colour": "#" + bytes(round(255 * c) for c in shade).hex()}

    def _own(self, card: Card) -> Card:
        """A save holds no pictures, so a card from one takes that of the deck's card like it."""
        if card.image:
            return card
        images = self._images.get(_wording(card), set())
        return self._deck.ruled(replace(card, image=min(images) if len(images) == 1 else ""))

    def jpeg(self, name: str) -> bytes:
        if name not in self._cards:
            raise UsageError("There is no such card on the table.")
        with self._easel:
            if name not in self._drawn:
                image = printing.card_image(
                    self._deck, self._cards[name], width=_WIDTH, format="jpeg"
                )
                self._drawn[name] = image.data
        return self._drawn[name]


def _wording(card: Card) -> object:
    return card.title, card.type, card.text, card.flavor


def board_of(
    sitting: "Sitting",
    pictures: Pictures,
    *,
    answers: Mapping[str, int] | None = None,
    stand_ins: frozenset[int] = frozenset(),
) -> "Board":
    """`answers` and `stand_ins` are those that its questions had when it was last open."""
    from magicnumbers.play.board import Board

    board = Board(sitting, pictures.looks)
    board.questions.answers, board.questions.stand_ins = dict(answers or {}), stand_ins
    return board


def reopen(path: Path) -> "Sitting":
    """Open a game that a front end has kept for itself, with no compiling. Raises InputError."""
    from magicnumbers.play.opening import open_save
    from magicnumbers.play.sitting import Sitting

    return Sitting(*open_save(path, compare=False))


def story_page(lines: Sequence[Json], end: int | None = None) -> Json:
    """The lines just before `end`, or the latest, and where in the story they start."""
    end = len(lines) if end is None else max(0, min(end, len(lines)))
    start = max(0, end - _PAGE)
    return {"from": start, "lines": lines[start:end]}


def limited(seconds: float, work: Callable[[], T]) -> T:
    """Raises UsageError once the work has had so much processor time."""
    from magicnumbers.play import watchdog

    return watchdog.limited(seconds, work)
