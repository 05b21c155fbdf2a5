"""Colours, and the shades of one that keep a card legible whatever colour its author chose."""

from functools import lru_cache
from typing import NamedTuple

#: The contrast that WCAG asks of small text. Being lightness alone, it survives greyscale.
LEGIBLE = 4.5


class Color(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def from_hex(cls, text: str) -> "Color":
        digits = text.lstrip("#")
        if len(digits) == 3:
            digits = "".join(digit * 2 for digit in digits)
        return cls(*(byte / 255 for byte in bytes.fromhex(digits)))

    def towards(self, other: "Color", share: float) -> "Color":
        return Color(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    @property
    def luminance(self) -> float:
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in self
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: "Color") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def legible_on(self, ground: "Color") -> "Color":
        """This colour, made only as much darker or lighter as it takes to read on `ground`."""
        extreme = max(BLACK, WHITE, key=ground.contrast)
        shades = (self.towards(extreme, step / 20) for step in range(20))
        return next((shade for shade in shades if shade.contrast(ground) >= LEGIBLE), extreme)


BLACK, WHITE = Color(0, 0, 0), Color(1, 1, 1)


class Palette(NamedTuple):
    frame: Color
    on_frame: Color
    ribbon: Color
    on_ribbon: Color
    paper: Color
    ink: Color
    faint_ink: Color
    #: The card's colour, dark enough for text on the paper.
    accent: Color
    #: Behind the art, and the art's fine lines.
    wash: Color
    tracery: Color


@lru_cache(maxsize=256)
def palette(main: Color, paper: Color, ink: Color, *, low_ink: bool) -> Palette:
    paper = WHITE if low_ink else paper
    ink = ink.legible_on(paper)
    accent = main.legible_on(paper)
    faint = ink.towards(paper, 0.3).legible_on(paper)
    tracery = accent.towards(paper, 0.5)
    if low_ink:
        return Palette(paper, accent, paper, accent, paper, ink, faint, accent, paper, tracery)
    on_frame = WHITE if main.contrast(WHITE) >= LEGIBLE else ink.legible_on(main)
    ribbon = main.legible_on(WHITE).towards(BLACK, 0.45)
    wash = main.towards(paper, 0.91)
    return Palette(main, on_frame, ribbon, WHITE, paper, ink, faint, accent, wash, tracery)
