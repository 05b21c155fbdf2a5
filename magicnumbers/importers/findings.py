"""What every reader gives: cards as raw text, and all else that their file said."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from magicnumbers.base.problems import Place, Problem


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


@dataclass
class Findings:
    """All that was read, from one file or several."""

    kinds: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    name: str = ""
    game: str = ""
    credits: str = ""
    #: The description and the special rules, in paragraphs.
    prose: list[str] = field(default_factory=list)
    #: What the source said of the deck that no key holds. These become comments.
    notes: list[str] = field(default_factory=list)
    subpages: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def warn(self, place: Place, message: str, fix: str = "") -> None:
        self.problems.append(Problem(place, message, fix, "warning"))

    def refuse(self, place: Place, message: str, fix: str = "") -> None:
        self.problems.append(Problem(place, message, fix))
