"""What many games came to, in a form that can be added up in any order."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Any


class Tally:
    """Named tables of whole numbers, so its size and its sums never depend on who played what."""

    def __init__(self) -> None:
        self._tables: defaultdict[str, Counter[Any]] = defaultdict(Counter)
        #: For something worth replaying, the first game in which it happened.
        self.examples: dict[Hashable, int] = {}

    def __getitem__(self, table: str) -> Counter[Any]:
        return self._tables[table]

    def note_example(self, what: Hashable, game: int) -> None:
        self.examples[what] = min(game, self.examples.get(what, game))

    def add(self, other: "Tally") -> None:
        for name, table in other._tables.items():
            self._tables[name].update(table)
        for what, game in other.examples.items():
            self.note_example(what, game)
