"""What a format could not carry, collected so that the user hears of each kind once."""

from collections.abc import Iterable
from dataclasses import dataclass

from magicnumbers.base.icon_words import spelt_out
from magicnumbers.base.problems import Place, Problem
from magicnumbers.base.text import listed
from magicnumbers.deck import Card, Deck
from magicnumbers.exports.ascii import pieces

_CARDS_NAMED = 6
_WITH_ICONS = ("text", "flavor", "description")


@dataclass(frozen=True)
class Field:
    """One field of a card or of the deck, with where it was written."""

    owner: Card | Deck
    key: str

    @property
    def text(self) -> str:
        text = str(getattr(self.owner, self.key))
        return spelt_out(text) if self.key in _WITH_ICONS else text

    @property
    def place(self) -> Place:
        return self.owner.place(self.key)

    @property
    def label(self) -> str:
        if isinstance(self.owner, Deck):
            return f"the deck's {self.key.replace('_', ' ')}"
        return f'"{" ".join(self.owner.title.split())}"' if self.owner.title else "a blank card"


class Changes:
    """The changes made to a deck on its way into the export called `format`."""

    def __init__(self, format: str) -> None:
        self._format = format
        self._others: list[Problem] = []
        self._places: dict[str, Place] = {}
        self._changes: dict[str, dict[str, dict[str, None]]] = {}

    def note(self, field: Field, reason: str, change: str) -> None:
        """Changes with one `reason` share a warning, which lists each `change` and its cards."""
        self._places.setdefault(reason, field.place)
        self._changes.setdefault(reason, {}).setdefault(change, {})[field.label] = None

    def include(self, warnings: Iterable[Problem]) -> None:
        """Pass on warnings from elsewhere, such as the card renderer."""
        self._others += warnings

    def ascii(self, field: Field, text: str | None = None) -> str:
        """The field's text, or `text` from it, in printable ASCII, tabs and line breaks."""
        result = []
        for piece, plain in pieces(field.text if text is None else text):
            result.append(plain)
            if plain != piece:
                shown = f'"{piece}"' if plain and piece.isprintable() else f"U+{ord(piece[0]):04X}"
                change = f'{shown} became "{plain}"' if plain else f"{shown} was left out"
                self.note(field, f"the {self._format} export can carry only plain ASCII", change)
        return "".join(result)

    def warnings(self) -> tuple[Problem, ...]:
        own = (
            Problem(self._places[reason], reason, _lines(changes), "warning")
            for reason, changes in self._changes.items()
        )
        return (*own, *self._others)


def _lines(changes: dict[str, dict[str, None]]) -> str:
    """Changes that touched the same cards share a line."""
    by_cards: dict[str, list[str]] = {}
    for change, labels in changes.items():
        by_cards.setdefault(some(list(labels)), []).append(change)
    return "\n".join(f"{cards}: {'; '.join(made)}" for cards, made in by_cards.items())


def some(labels: list[str]) -> str:
    if len(labels) > _CARDS_NAMED + 1:
        labels = [*labels[:_CARDS_NAMED], f"{len(labels) - _CARDS_NAMED:,} more"]
    return listed(labels)
