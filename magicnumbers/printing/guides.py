"""What a sheet carries besides cards: cutting marks, the fold, a ruler, calibration scales."""

from collections.abc import Iterator, Sequence

from magicnumbers.printing.colors import BLACK
from magicnumbers.printing.fonts import Fonts
from magicnumbers.printing.layout import Grid, Slot
from magicnumbers.printing.markup import emphasised
from magicnumbers.printing.pdf import Pdf
from magicnumbers.printing.shapes import Box, Lettering, Mark, Point, Shape, circle, path
from magicnumbers.printing.sizes import INCH, MM
from magicnumbers.printing.typesetting import Typesetter

#: Two dots wide at 300 dpi. Anything finer can vanish on paper.
MARK_WEIGHT = 0.5
_MARK_GAP, _MARK_LENGTH = 1.0, 8.0
_SCALE_REACH = 10


class Guides:
    def __init__(self, pdf: Pdf, grid: Grid) -> None:
        self._pdf, self._grid = pdf, grid
        self._typesetter = Typesetter(Fonts({}), {})

    def cutting_marks(self, slots: Sequence[Slot]) -> None:
        """Marks in line with every cut, which stay outside the cards."""
        setup, page = self._grid.setup, self._grid.page
        boxes = [slot.box for slot in slots]
        lefts, bottoms, rights, tops = ({round(box[side], 3) for box in boxes} for side in range(4))
        cards = Box(min(lefts), min(bottoms), max(rights), max(tops)).inset(-setup.bleed)
        near, far = cards.inset(-_MARK_GAP), cards.inset(-_MARK_GAP - _MARK_LENGTH)
        lines: list[tuple[Point, Point]] = []
        if setup.marks == "lines":
            for x in _beside(lefts, rights):
                lines.append(((x, far.bottom), (x, far.top)))
            for y in _beside(bottoms, tops):
                lines.append(((far.left, y), (far.right, y)))
        elif setup.marks == "crop":
            for x in sorted(lefts | rights):
                lines += [((x, near.top), (x, far.top)), ((x, near.bottom), (x, far.bottom))]
            for y in sorted(bottoms | tops):
                lines += [((near.left, y), (far.left, y)), ((near.right, y), (far.right, y))]
        if setup.backs == "fold":
            dashes = range(round(far.bottom), round(far.top) - 4, 8)
            lines += [((page.width / 2, y), (page.width / 2, y + 4)) for y in dashes]
        self._pdf.paint(_line(*ends) for ends in lines)

    def ruler(self, caption: str) -> None:
        """In the wider margin, just beyond the crop marks."""
        block = self._grid.block
        if block.bottom >= block.left:
            matrix, room = (1, 0, 0, 1, block.left, block.bottom - 16), block.width
        else:
            matrix, room = (0, 1, -1, 0, block.right + 16, block.bottom), block.height
        marks: list[Mark] = []
        x = 0.0
        for name, step, steps in (("5 cm", 10 * MM, 5), ("2 in", INCH / 2, 4)):
            if x + step * steps + 20 <= room:
                ticks = [path((x + at * step, 0), (x + at * step, 4)) for at in range(steps + 1)]
                bar = path((x, 0), (x + step * steps, 0))
                marks.append(Shape(" ".join([bar, *ticks]), None, BLACK, MARK_WEIGHT))
                x += step * steps + 3
                marks.append(self._words(name, Box(x, -1, x + 30, 5), 6, centred=False))
                x += 25
        for words in (f"{caption}. Print at 100%, never “fit to page”.", caption):
            lettering = self._words(words, Box(x, -1, x + 1000, 5), 6, centred=False)
            if x + lettering.block.width <= room:
                marks.append(lettering)
                break
        with self._pdf.transformed(matrix):
            self._pdf.paint(marks)

    def calibration(self) -> None:
        """Scales on the front, and on the back a cross that should fall on their zeros."""
        grid, pdf = self._grid, self._pdf
        page = grid.page
        x, y = page.width / 2, page.height * 0.28
        text_box = Box(page.width * 0.12, page.height * 0.52, page.width * 0.88, page.height * 0.92)
        size = min(11, min(page) / 48)
        steps = (
            "**Lining up the backs**\n"
            f"1. Print both pages on one sheet at 100%, flipped on the {grid.setup.flip} edge.\n"
            "2. Hold the sheet up to a light, with this side towards you.\n"
            "3. Read the numbers where the cross on the other side cuts the X and Y scales.\n"
            "4. Print the cards with the same options and **--offset=X,Y**, as in --offset=1,-2. "
            "If you made this sheet with an offset, add the readings to it."
        )
        pdf.paint([self._words(steps, text_box, size, centred=False), *self._scales(x, y)])
        self.ruler("Calibration")
        pdf.end_page()
        x, y = grid.behind(Slot(Box.around(x, y, *grid.card))).box.centre
        reach = (_SCALE_REACH + 12) * MM
        pdf.paint(
            [
                Shape(path((x - reach, y), (x + reach, y)), None, BLACK, 1),
                Shape(path((x, y - reach), (x, y + reach)), None, BLACK, 1),
            ]
        )
        pdf.end_page()

    def _scales(self, x: float, y: float) -> Iterator[Mark]:
        """Numbered with the offset that corrects a cross seen there, through the paper."""
        sign = 1 if self._grid.turns_sideways else -1
        away = (_SCALE_REACH + 4) * MM
        yield Shape(circle(x, y, 2 * MM), None, BLACK, MARK_WEIGHT)
        for at in range(-_SCALE_REACH, _SCALE_REACH + 1):
            across, up = x + sign * at * MM, y - sign * at * MM
            end = away + (3.5 if at % 5 == 0 else 2) * MM
            yield _line((across, y + away), (across, y + end))
            yield _line((x + away, up), (x + end, up))
            if at % 5 == 0:
                yield self._words(str(at), Box.around(across, y + end + 6, 30, 8), 7)
                yield self._words(str(at), Box.around(x + end + 10, up, 30, 8), 7)
        yield self._words("**X**", Box.around(x - away, y + away + 5, 30, 8), 10)
        yield self._words("**Y**", Box.around(x + away + 5, y - away, 30, 8), 10)

    def _words(self, words: str, box: Box, size: float, *, centred: bool = True) -> Lettering:
        block = self._typesetter.text(emphasised(words)).wrap(box.width, size, 1.35)
        return Lettering(block, box, BLACK, centred)


def _beside(starts: set[float], ends: set[float]) -> list[float]:
    """Where lines go so as to touch the cards' edges from outside."""
    return sorted([at - MARK_WEIGHT / 2 for at in starts] + [at + MARK_WEIGHT / 2 for at in ends])


def _line(start: Point, end: Point) -> Shape:
    return Shape(path(start, end), None, BLACK, MARK_WEIGHT)
