"""The changes that a deck's file has been through, so that each can be undone."""

import secrets
from dataclasses import dataclass, field

from magicnumbers.base.problems import UsageError
from magicnumbers.workshop.routing import Json

_MOST_STEPS = 200


@dataclass(frozen=True)
class Step:
    #: What was done, to follow "Undo": "saving “Teapot”".
    label: str
    before: bytes = field(repr=False)
    after: bytes = field(repr=False)
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class History:
    def __init__(self) -> None:
        self._done: list[Step] = []
        self._undone: list[Step] = []

    def add(self, step: Step) -> None:
        self._done, self._undone = [*self._done, step][-_MOST_STEPS:], []

    def next(self, id: str, *, back: bool) -> Step:
        """The step to undo or redo, which must be the one that the page was showing."""
        steps = self._done if back else self._undone
        if not steps or steps[-1].id != id:
            raise UsageError("The deck has changed again since then, so nothing was taken back.")
        return steps[-1]

    def move(self, *, back: bool) -> None:
        source, target = (self._done, self._undone) if back else (self._undone, self._done)
        target.append(source.pop())

    def to_json(self) -> Json:
        return {
            way: {"id": steps[-1].id, "label": steps[-1].label} if steps else None
            for way, steps in (("undo", self._done), ("redo", self._undone))
        }
