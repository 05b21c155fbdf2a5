"""What every front has: a coloured frame, a header with its ribbon, and a panel of paper."""

from magicnumbers.printing.colors import Color
from magicnumbers.printing.figures import Figure
from magicnumbers.printing.markup import Style, plain
from magicnumbers.printing.shapes import Box, Design, Lettering, Mark, Shape, diamond, path
from magicnumbers.printing.sizes import MAX_BLEED, SAFE_MARGIN
from magicnumbers.printing.studio import Source, Studio
from magicnumbers.printing.typesetting import Text, letterspaced

#: On a poker card, unless what it holds needs more.
RIBBON_WIDTH = 35


class Frame:
    """A front being built from the top down. `body` is the room still free on its panel."""

    def __init__(self, studio: Studio, color: Color, *, header: float = 50) -> None:
        self.studio, self.unit = studio, studio.scale
        self.colors = colors = studio.palette(color)
        card, unit = studio.card, self.unit
        #: No letter, with its overhangs and accents, may leave the print shops' safe area.
        self.margin = max(SAFE_MARGIN + 1.5, 11 * unit)
        header_bottom = card.top - self.margin - (header - 11) * unit
        self.panel = card.inset(7 * unit)._replace(top=header_bottom)
        inside = card.inset(max(self.margin, 15 * unit), max(self.margin, 12 * unit))
        self.body = inside._replace(top=header_bottom)
        self.header = card.inset(self.margin)._replace(
            left=inside.left, bottom=header_bottom + 3 * unit
        )
        self._type_left = self.body.left
        self.ribbon_left = self.margin - 0.5 * unit
        #: The panel's outline, where colour alone would not show it.
        self.edge = (
            colors.accent if studio.low_ink or colors.frame.contrast(colors.paper) < 1.2 else None
        )
        self.marks: list[Mark] = [
            Shape(self.panel.outline(4.5 * unit), colors.paper, self.edge, 0.9)
        ]
        #: Painted last, so that the ribbon and badges hang over the art.
        self.on_top: list[Mark] = []

    def design(self) -> Design:
        return Design(self.colors.frame, [*self.marks, *self.on_top])

    def ribbon(self, figure: Figure, source: Source, *, pointed: bool) -> None:
        """Top left, where a fanned hand shows it. The tail tells types apart in grey."""
        studio, unit, colors = self.studio, self.unit, self.colors
        text, write_in = studio.text(plain(figure.text, Style.TITLE), source), not figure.text
        largest = studio.points("value")
        inner = text.widest_word() * largest * 0.66 + 4 * unit
        inner = min(max((RIBBON_WIDTH - 6) * unit, inner), 46 * unit)
        # A long number gets more room sooner than be broken over two lines.
        inner = max(inner, min(text.widest_word() * studio.smallest + 5 * unit, 70 * unit))
        caption, caption_size = self._caption(figure.name, source)
        inner = max(inner, min(caption.widest_word() * caption_size + unit, 70 * unit))
        left = self.ribbon_left
        right, middle = left + inner + 6 * unit, left + inner / 2 + 3 * unit
        top, tail = studio.card.top + MAX_BLEED + 1, self.panel.top - 11 * unit
        dip = 5 * unit if pointed else -5 * unit

        def tail_at(y: float, inset: float) -> list[tuple[float, float]]:
            return [(left + inset, y + dip / 2), (middle, y - dip), (right - inset, y + dip / 2)]

        fill = colors.paper if write_in else colors.ribbon
        edge = colors.accent if write_in or studio.low_ink else None
        outline = path((left, top), *tail_at(tail, 0), (right, top), closed=True)
        self.on_top.append(Shape(outline, fill, edge, 0.9))
        if not edge:
            inset = 1.7 * unit
            hem = path(
                (left + inset, top), *tail_at(tail + 1.2 * inset, inset), (right - inset, top)
            )
            self.on_top.append(Shape(hem, None, studio.theme.colors["trim"], 0.45 * unit))
        box = Box(left + 3 * unit, self.header.bottom - 3 * unit, right - 3 * unit, self.header.top)
        ink = colors.accent if edge else colors.on_ribbon
        if figure.name:
            words = caption.wrap(box.width, caption_size, 1)
            foot = box._replace(top=box.bottom + max(words.height, 9 * unit))
            box = box._replace(bottom=foot.top)
        block = studio.fit(
            text, box.inset(2.2 * unit, 0), largest, 1 if figure.name else 1.1, source
        )
        self.on_top.append(Lettering(block, box, ink))
        if figure.name:
            self.on_top.append(Lettering(words, foot, ink, ground=fill))
        self.header = self.header._replace(left=right + 7 * unit)
        self._type_left = self.header.left

    def _caption(self, name: str, source: Source) -> tuple[Text, float]:
        """What the ribbon's number counts, and the size to set it in."""
        studio = self.studio
        if icon := studio.icon_called(name):
            size = max(studio.smallest, 11 * self.unit)
            return studio.text([[(icon, Style.ICON)]], source), size
        return studio.caption(name, source), studio.caption_size

    def title(self, title: str, source: Source) -> None:
        studio = self.studio
        text = studio.text(plain(" ".join(title.split()), Style.TITLE), source)
        block = studio.fit(text, self.header, studio.points("title"), 1.12, source)
        self.marks.append(Lettering(block, self.header, self.colors.on_frame, centred=False))

    def title_to_write_in(self) -> None:
        box, unit = self.header, self.unit
        left = box.left - 2 * unit if self.on_top else self.panel.left
        field = Box(left, box.bottom + 2 * unit, self.panel.right, box.top + 2 * unit)
        edge = self.colors.accent if self.studio.low_ink else None
        self.marks.append(Shape(field.outline(4 * unit), self.colors.paper, edge, 0.9))

    def type_line(self, line: str, source: Source, *, emphasis: float = 1) -> None:
        studio, unit = self.studio, self.unit
        text = letterspaced(
            studio.text(plain(" ".join(line.splitlines()), Style.BOLD), source), 0.04
        )
        size = studio.points("type") * emphasis
        room = Box(self._type_left, 0, self.body.right, max(3.5 * studio.smallest, 1.2 * size))
        block = studio.fit(text, room, size, 1.15, source)
        height = max(18 * unit, block.height + 6 * unit)
        box = room._replace(bottom=self.panel.top - height, top=self.panel.top)
        self.marks.append(Lettering(block, box, self.colors.accent, centred=False))
        self.body = self.body._replace(top=box.bottom)

    def footer(self, line: str, source: Source) -> None:
        studio = self.studio
        text = studio.text(plain(" ".join(line.splitlines()), Style.PLAIN), source)
        size = studio.points("creator")
        room = self.body._replace(top=self.body.bottom + 2.4 * size)
        block = studio.fit(text, room, size, 1.15, source)
        box = room._replace(top=room.bottom + block.height)
        self.marks.append(Lettering(block, box, self.colors.faint_ink))
        self.body = self.body._replace(bottom=box.top)

    def divider(self, x: float, y: float) -> None:
        unit, color = self.unit, self.colors.tracery
        rules = (path((x + side * 4 * unit, y), (x + side * 22 * unit, y)) for side in (-1, 1))
        self.marks += [
            Shape(" ".join(rules), None, color, 0.4),
            Shape(diamond(x, y, 1.6 * unit), color),
        ]
