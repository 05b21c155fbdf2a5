"""What every reader gives: cards as raw text, and all else that their file said."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from magicnumbers.base.problems import Place, Problem
from magicnumbers.deck import Deck
from magicnumbers.deck.fields import shortened


@dataclass(frozen=True)
class Upload:
    """A file's name and bytes, for one that was pasted or sent and is not on the disk."""

    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Options:
    #: From a card field to the heading, letter or number of the column that holds it.
    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None
    encoding: str | None = None
    #: The columns that hold no rules, and are only kept as comments.
    comments: Collection[str] = ()


@dataclass
class Entry:
    """One card as its source wrote it, under the deck format's keys."""

    place: Place
    fields: dict[str, str]
    #: What the source said of it that no field holds. These become comments.
    notes: list[str] = field(default_factory=list)
    #: Where its picture would be.
    folder: Path | None = None
    #: Whether its format has only the corner in which to show a value.
    value_in_corner: bool = False
    #: The names and values of other fields, which may be stats or rules.
    extras: list[tuple[str, str]] = field(default_factory=list)
    #: Why its rules may not be whole. Any of these makes it a draft.
    doubts: list[str] = field(default_factory=list)

    def keep(self, name: str, value: str, *, may_be_rules: bool) -> None:
        if may_be_rules:
            self.extras.append((name, value))
        else:
            self.notes.append(f"{name}: {value}")


@dataclass(frozen=True)
class RuleLine:
    """A paragraph or a list item that its source gives as a special rule."""

    text: str
    place: Place
    #: The part of the rules that it stands in, if they have parts.
    heading: str = ""
    #: Why it may not hold as it stands, even if it compiles.
    doubt: str = ""
    bullet: str = ""


@dataclass
class Findings:
    """All that was read, from one file or several."""

    kinds: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    name: str = ""
    game: str = ""
    credits: str = ""
    #: The description, in paragraphs.
    prose: list[str] = field(default_factory=list)
    rules: list[RuleLine] = field(default_factory=list)
    #: What the source said of the deck that no key holds. These become comments.
    notes: list[str] = field(default_factory=list)
    subpages: list[str] = field(default_factory=list)
    #: The first of the files that was a deck already.
    deck: Deck | None = None
    problems: list[Problem] = field(default_factory=list)

    def warn(self, place: Place, message: str, fix: str = "") -> None:
        self.problems.append(Problem(place, message, fix, "warning"))

    def leave_out(self, place: Place, words: str, why: str) -> None:
        """List some words that are on no card, and keep them for a comment."""
        self.notes.append(f"Left out: {words}")
        self.warn(replace(place, source=""), f'"{shortened(words)}" {why}, and was left out')

    def refuse(self, place: Place, message: str, fix: str = "") -> None:
        self.problems.append(Problem(place, message, fix))
