"""One viewer's story, kept from move to move so that only the news has to be put into words."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from magicnumbers.engine import Game, Remark
from magicnumbers.play.history import Moment
from magicnumbers.play.narration import narrated, told_to

Json = dict[str, Any]

#: A chain of effects can run to thousands of lines. Its start and its end are told.
MOST_LINES_A_MOVE = 120
_WITH_A_CARD = ("play", "use", "card written")


class _Mark(NamedTuple):
    """Where the story stood after a moment."""

    at: int
    moment: Moment
    lines: int
    explained: frozenset[str]


class Chronicle:
    """Moments are told in stretches that end where `is_shown`, so no seam shows a secret one."""

    def __init__(
        self, viewer: int, is_shown: Callable[[Game], bool], design: Callable[[Game, int], Json]
    ) -> None:
        self._viewer, self._is_shown, self._design = viewer, is_shown, design
        self._lines: list[Json] = []
        self._marks: list[_Mark] = []

    def lines(self, moments: Sequence[Moment], last: int) -> list[Json]:
        """Up to `moments[last]`. A line that is told again is the same object."""
        marks = self._marks
        while marks and (marks[-1].at > last or moments[marks[-1].at] is not marks[-1].moment):
            marks.pop()
        del self._lines[marks[-1].lines if marks else 0 :]
        explained, pending = set(marks[-1].explained if marks else ()), list[Remark]()
        for at in range(marks[-1].at + 1 if marks else 0, last + 1):
            pending += moments[at].remarks
            if self._is_shown(moments[at].game):
                self._lines += self._told(moments[at].game, pending, explained)
                marks.append(_Mark(at, moments[at], len(self._lines), frozenset(explained)))
                pending = []
        return self._lines + self._told(moments[last].game, pending, explained)

    def _told(self, game: Game, remarks: list[Remark], explained: set[str]) -> list[Json]:
        told, half = told_to(self._viewer, remarks), MOST_LINES_A_MOVE // 2
        if len(told) <= MOST_LINES_A_MOVE:
            return [
                self._line(game, *each) for each in narrated(game, told, self._viewer, explained)
            ]
        gap = {"text": f"Another {len(told) - 2 * half:,} things happen.", "kind": "gap"}
        start = self._told(game, told[:half], explained)
        return [*start, gap, *self._told(game, told[-half:], explained)]

    def _line(self, game: Game, remark: Remark, text: str, why: str) -> Json:
        line: Json = {"text": text, "kind": remark.kind} | ({"why": why} if why else {})
        if remark.kind in _WITH_A_CARD:
            line["card"] = self._design(game, remark.cards[0])
        return line
