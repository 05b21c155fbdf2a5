"""What every kind of workbook is read into."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from magicnumbers.importers.scripts import Script, in_script

MAX_CELLS = 5_000_000


class TooLargeError(Exception):
    """A sheet would fill the memory. Its argument is the sheet's name."""


class Run(NamedTuple):
    """Some of a cell's text, in one style."""

    text: str
    is_struck: bool = False
    script: Script | None = None


class Cell(NamedTuple):
    runs: list[Run]
    is_date: bool = False

    @property
    def text(self) -> str:
        text = "".join(in_script(run.text, run.script) for run in self.runs if not run.is_struck)
        text = re.sub("\r\n?", "\n", text)
        return re.sub("  +", " ", text) if self.struck else text

    @property
    def struck(self) -> str:
        return " ".join(" ".join(run.text for run in self.runs if run.is_struck).split())


@dataclass
class Sheet:
    """Rows and columns count from 0."""

    name: str
    is_hidden: bool
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    #: The last row of each merged cell, by its first row and column.
    merged: dict[tuple[int, int], int] = field(default_factory=dict)
