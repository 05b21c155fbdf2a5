"""What a design is made of. Lengths are in points, from the card's bottom left corner."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from magicnumbers.printing.colors import Color
from magicnumbers.printing.pictures import Picture
from magicnumbers.printing.typesetting import Block

Point = tuple[float, float]

#: How far from a corner the handles of a Bézier quarter circle lie, in radii.
_HANDLE = 0.4477


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def reach(self) -> float:
        """From the centre to a corner."""
        return hypot(self.width, self.height) / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left + across, self.bottom + down, self.right - across, self.top - down)

    def outline(self, radius: float = 0) -> str:
        """The box as a PDF path, with rounded corners if there is a radius."""
        left, bottom, right, top = self
        if not radius:
            return f"{left:.3f} {bottom:.3f} {self.width:.3f} {self.height:.3f} re"
        x0, x1, x2, x3, x4, x5, y0, y1, y2, y3, y4, y5 = (
            f"{at:.2f}"
            for low, high in ((left, right), (bottom, top))
            for at in (
                *(low, low + radius * _HANDLE, low + radius),
                *(high - radius, high - radius * _HANDLE, high),
            )
        )
        return (
            f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
            f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
            f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
            f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
        )


def path(*points: Point, closed: bool = False) -> str:
    steps = (f"{x:.3f} {y:.3f} {'l' if at else 'm'}" for at, (x, y) in enumerate(points))
    return " ".join(steps) + (" h" if closed else "")


def circle(x: float, y: float, radius: float) -> str:
    return Box.around(x, y, 2 * radius, 2 * radius).outline(radius)


def diamond(x: float, y: float, radius: float) -> str:
    return path((x - radius, y), (x, y + radius), (x + radius, y), (x, y - radius), closed=True)


class Shape(NamedTuple):
    path: str
    fill: Color | None = None
    stroke: Color | None = None
    weight: float = 0.5


class Lettering(NamedTuple):
    """A block of text, midway between the top and bottom of its box."""

    block: Block
    box: Box
    color: Color
    centred: bool = True
    #: The colour of an "Action:" label's tag, if it has one, and of its letters.
    label: tuple[Color | None, Color] | None = None
    #: What it stands on, if that is not the paper for which an icon's colour was chosen.
    ground: Color | None = None


class Photo(NamedTuple):
    picture: Picture
    box: Box


class Ornament(NamedTuple):
    """Paths a unit in radius, which a PDF stores once however many cards use them."""

    paths: str
    centre: Point
    radius: float
    color: Color
    weight: float


class Clipped(NamedTuple):
    path: str
    marks: Sequence["Mark"]


Mark = Shape | Lettering | Photo | Ornament | Clipped


class Design(NamedTuple):
    """One side of a card. The ground runs on into the bleed."""

    ground: Color
    marks: Sequence[Mark]
