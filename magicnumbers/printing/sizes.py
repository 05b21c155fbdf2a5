"""Card and paper sizes, and lengths as people write them. All results are in points."""

import re
from typing import NamedTuple

from magicnumbers.base.problems import UsageError, did_you_mean

INCH = 72.0
MM = INCH / 25.4
#: Print shops may cut this far into a card, so no text comes nearer to its edge.
SAFE_MARGIN = INCH / 8
MAX_BLEED = 10 * MM


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width / MM:.4g} x {self.height / MM:.4g} mm"


POKER = Size(2.5 * INCH, 3.5 * INCH)
CARD_SIZES = {
    "poker": POKER,
    "63x88": Size(63 * MM, 88 * MM),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
}
PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "a5": Size(148 * MM, 210 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
}
SHOP_DPI = 300
#: The bleed that each print shop asks for, in pixels on every side.
SHOPS = {"gamecrafter": 37.5, "makeplayingcards": 36.0, "none": 0.0}

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_LENGTH = r"\s*([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))\s*(mm|cm|in|pt)?\s*"


def card_size(text: str) -> Size:
    return _size(text, "card size", CARD_SIZES, 40, 200)


def paper_size(text: str) -> Size:
    return _size(text, "paper size", PAPERS, 50, 1200)


def length(text: str | float, what: str) -> float:
    """A length such as "3", "3mm" or "0.125in". A bare number is in millimetres."""
    if found := re.fullmatch(_LENGTH, str(text).lower()):
        return float(found[1]) * _UNITS[found[2] or "mm"]
    raise UsageError(f'The {what} must be a length, such as 3mm or 0.125in, and "{text}" is not.')


def _size(text: str, what: str, presets: dict[str, Size], least: int, most: int) -> Size:
    name = text.strip().lower()
    if name in presets:
        return presets[name]
    found = re.fullmatch(f"{_LENGTH}[x×]{_LENGTH}", name)
    if not found:
        raise UsageError(
            f'There is no {what} called "{text}". {did_you_mean(name, presets)} '
            "You can also give a width and height, such as 70x120mm or 4x6in."
        )
    width, first_unit, height, last_unit = found.groups()
    size = Size(
        float(width) * _UNITS[first_unit or last_unit or "mm"],
        float(height) * _UNITS[last_unit or first_unit or "mm"],
    )
    if not all(least <= round(side / MM, 3) <= most for side in size):
        raise UsageError(
            f"Each side of a {what} must be from {least} to {most} mm, and this is {size}. "
            'For inches, end the size with "in".'
        )
    return size
