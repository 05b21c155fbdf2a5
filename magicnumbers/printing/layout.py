"""Where cards go on paper. There is no drawing here."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor
from typing import NamedTuple

from magicnumbers.base.problems import UsageError
from magicnumbers.printing.shapes import Box
from magicnumbers.printing.sizes import MM, Size

BACKS = ("none", "duplex", "separate", "fold")
FLIPS = ("long", "short")
MARKS = ("crop", "lines", "none")
ORIENTATIONS = ("auto", "portrait", "landscape")

#: Few printers reach nearer to the edge of the paper than this.
MARGIN = 6 * MM
#: One pair of margins is wider, to hold the ruler.
RULER_MARGIN = 9 * MM
#: Between a card and the fold, and between cards when cutting lines run the whole way.
FOLD_GAP, LINE_GAP = 3 * MM, 2 * MM


@dataclass(frozen=True)
class Setup:
    """How to print. Lengths are in points."""

    paper: Size
    bleed: float = 0
    marks: str = "crop"
    backs: str = "none"
    flip: str = "long"
    orientation: str = "auto"
    #: How far to move the backs, right and up, as one looks at them.
    offset: tuple[float, float] = (0, 0)


class Slot(NamedTuple):
    """A card's trimmed edges on a page."""

    box: Box
    upside_down: bool = False


@dataclass(frozen=True)
class Grid:
    """Columns and rows of cards, centred so that backs line up however the sheet is turned."""

    setup: Setup
    page: Size
    card: Size
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Box:
        """All that cards can cover, with their bleed and any folded backs."""
        gap, bleed = _gap(self.setup), self.setup.bleed
        width = self.columns * (self.card.width + gap) - gap + 2 * bleed
        height = self.rows * (self.card.height + gap) - gap + 2 * bleed
        if self.setup.backs == "fold":
            width = 2 * (width + FOLD_GAP)
        return Box.around(self.page.width / 2, self.page.height / 2, width, height)

    def fronts(self) -> Iterator[Slot]:
        """In reading order."""
        block, gap, bleed = self.block, _gap(self.setup), self.setup.bleed
        for row in range(self.rows):
            for column in range(self.columns):
                left = block.left + bleed + column * (self.card.width + gap)
                top = block.top - bleed - row * (self.card.height + gap)
                yield Slot(Box(left, top - self.card.height, left + self.card.width, top))

    @property
    def turns_sideways(self) -> bool:
        """Whether the paper turns over like a book's page, and not like a calendar's."""
        is_portrait = self.page.height >= self.page.width
        return self.setup.backs == "fold" or is_portrait == (self.setup.flip == "long")

    def behind(self, front: Slot) -> Slot:
        """Where a back must go to end up behind this front, and the same way up."""
        x, y = front.box.centre
        x, y = (self.page.width - x, y) if self.turns_sideways else (x, self.page.height - y)
        right, up = self.setup.offset
        return Slot(Box.around(x + right, y + up, *self.card), not self.turns_sideways)


def lay_out(card: Size, setup: Setup) -> Grid:
    """The grid that holds most cards. Cards are never scaled to make room."""
    short, long = sorted(setup.paper)
    pages = {"portrait": Size(short, long), "landscape": Size(long, short)}
    grids = [
        _grid(card, setup, page, margins)
        for orientation, page in pages.items()
        if setup.orientation in ("auto", orientation)
        for margins in ((MARGIN, RULER_MARGIN), (RULER_MARGIN, MARGIN))
    ]
    best = max(grids, key=lambda grid: grid.capacity)
    if not best.capacity:
        raise UsageError(
            f"A card of {card} does not fit on paper of {setup.paper} with these settings. "
            "Use larger paper, smaller cards or less bleed."
        )
    block, (right, up) = best.block, setup.offset
    if abs(right) > block.left or abs(up) > block.bottom:
        raise UsageError(
            "This offset would push the backs off the paper. There is room for "
            f"{floor(block.left / MM)} mm across and {floor(block.bottom / MM)} mm up or down."
        )
    return best


def _grid(card: Size, setup: Setup, page: Size, margins: tuple[float, float]) -> Grid:
    width, height = page.width - 2 * margins[0], page.height - 2 * margins[1]
    if setup.backs == "fold":
        width = width / 2 - FOLD_GAP
    gap = _gap(setup)
    columns, rows = (
        max(0, floor((room - 2 * setup.bleed + gap) / (side + gap) + 1e-9))
        for room, side in ((width, card.width), (height, card.height))
    )
    return Grid(setup, page, card, columns, rows)


def _gap(setup: Setup) -> float:
    return 2 * setup.bleed + (LINE_GAP if setup.marks == "lines" else 0)
