"""A card's stats, as tabs down the left edge, which is all that a fanned hand shows."""

from collections.abc import Sequence
from typing import NamedTuple

from magicnumbers.printing.figures import Figure
from magicnumbers.printing.frame import RIBBON_WIDTH, Frame
from magicnumbers.printing.markup import Style, plain
from magicnumbers.printing.shapes import Box, Clipped, Lettering, Mark, Shape
from magicnumbers.printing.studio import Source
from magicnumbers.printing.typesetting import Text

#: With more than this, each is a slim row, with its name beside its number.
_MOST_TALL = 3
#: On a poker card: what the header, type and foot leave, and the most room for a name or number.
_NOT_FOR_BADGES, _WIDEST_NAME, _WIDEST_NUMBER = 44, 62, 36
#: Between badges, round their words, and past those to balance the frame on their left.
_GAP, _PADDING, _TIP = 2.4, 2.6, 3


class _Badge(NamedTuple):
    figure: Figure
    number: Text
    name: Text


class Badges:
    """`left_over` has those that there is no room for."""

    def __init__(self, frame: Frame, figures: Sequence[Figure], source: Source) -> None:
        self._frame, self._source = frame, source
        studio, unit = frame.studio, frame.unit
        self._is_tall = len(figures) <= _MOST_TALL
        self._name_size = studio.caption_size
        self._size = max(studio.smallest, studio.points("stat") * (1 if self._is_tall else 0.58))
        self._height = self._size * 1.12 + (self._name_size + 1.6 * unit if self._is_tall else unit)
        room = frame.panel.height - _NOT_FOR_BADGES * unit
        self._badges: list[_Badge] = []
        self.left_over: list[Figure] = []
        for figure in figures:
            name, number = studio.caption(figure.name, source), self._number(figure)
            is_full = (len(self._badges) + 1) * (self._height + _GAP * unit) > room
            too_wide = (
                name.widest_word() * self._name_size > _WIDEST_NAME * unit
                or number.widest_word() * studio.smallest > _WIDEST_NUMBER * unit
            )
            if is_full or too_wide:
                self.left_over.append(figure)
            else:
                self._badges.append(_Badge(figure, number, name))

    def draw(self) -> Box | None:
        """Hangs them from the top of the frame's body, and gives the room that they take."""
        if not self._badges:
            return None
        frame, unit = self._frame, self._frame.unit
        numbers = max(badge.number.widest_word() for badge in self._badges) * self._size
        names = max(badge.name.widest_word() for badge in self._badges) * self._name_size
        padding, left = _PADDING * unit, frame.ribbon_left
        # A long number shrinks sooner than it widens every badge.
        least = numbers * frame.studio.smallest / self._size
        numbers = min(numbers, max(RIBBON_WIDTH * unit - 2 * padding, least))
        needed = max(numbers, names) if self._is_tall else numbers + names + 2 * padding
        right = left + max(RIBBON_WIDTH * unit, needed + 2 * padding)
        top = frame.body.top - 3 * unit
        for badge in self._badges:
            box = Box(left, top - self._height, right, top)
            inner = box.inset(padding - 1e-3, 0)
            if self._is_tall:
                name = inner._replace(bottom=box.bottom + 2.6 * unit)
                name = name._replace(top=name.bottom + self._name_size)
                number = inner._replace(bottom=name.top)
            else:
                number = inner._replace(right=inner.left + numbers + 1e-3)
                name = inner._replace(left=number.right + padding)
            frame.on_top += self._marks(badge, box, number, name)
            top = box.bottom - _GAP * unit
        return Box(frame.panel.left, top, right + (_TIP + 5) * unit, frame.body.top)

    def _number(self, figure: Figure) -> Text:
        studio = self._frame.studio
        [spans] = plain(figure.text, Style.TITLE)
        if icon := studio.icon_called(figure.name):
            spans += [("\u00a0", Style.PLAIN), (icon, Style.ICON | Style.SMALL)]
        return studio.text([spans], self._source)

    def _marks(self, badge: _Badge, box: Box, number: Box, name: Box) -> list[Mark]:
        frame, studio, unit = self._frame, self._frame.studio, self._frame.unit
        colors, radius = frame.colors, min(6 * unit, self._height / 3)
        fill, ink = colors.frame, colors.on_frame
        if badge.figure.is_cost:
            fill, ink = colors.ribbon, colors.on_ribbon
        # Its left end is cut off, so that it grows out of the frame.
        tab = box._replace(
            left=frame.panel.left - 2 * radius, right=box.right + _TIP * unit
        ).outline(radius)
        shown = frame.panel._replace(left=frame.panel.left - (0 if frame.edge else unit))
        marks: list[Mark] = [
            Clipped(frame.panel.outline(), [Shape(tab, None, colors.paper, 2 * unit)]),
            Clipped(shown.outline(), [Shape(tab, fill, frame.edge, 0.9)]),
        ]
        digits = studio.fit(badge.number, number, self._size, 1, self._source)
        words = badge.name.wrap(name.width, self._name_size, 1)
        return [
            *marks,
            Lettering(digits, number, ink, ground=fill),
            Lettering(words, name, ink, centred=self._is_tall),
        ]
