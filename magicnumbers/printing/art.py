"""The window on a card: its picture, or else a rosette."""

import re
from math import dist, sqrt
from zlib import crc32

from magicnumbers.deck.fields import whole_number
from magicnumbers.printing import rosettes
from magicnumbers.printing.figures import STAR
from magicnumbers.printing.frame import Frame
from magicnumbers.printing.markup import Style, plain
from magicnumbers.printing.pictures import Picture
from magicnumbers.printing.shapes import Box, Lettering, Mark, Ornament, Photo, Point, Shape, circle
from magicnumbers.printing.studio import Source, Studio
from magicnumbers.printing.theme import Focus


def photo(
    studio: Studio, window: Box, clear: Box, picture: Picture, focus: Focus | None, source: Source
) -> Mark:
    """`clear` is the part of the window that no badge covers."""
    whole, fill = sorted((window.width / picture.width, window.height / picture.height))
    fit = studio.theme.pictures
    crops_little = whole / fill >= 0.72 and not picture.transparent
    if focus or fit == "fill" or (fit == "auto" and crops_little):
        scale, (x, y) = fill, window.centre
    else:
        scale, (x, y) = min(whole, clear.width / picture.width), clear.centre
    studio.check_sharpness(picture, scale, source)
    width, height = picture.width * scale, picture.height * scale
    if focus:
        # The point comes as near to the middle as it can without leaving a gap.
        x += _at_most(clear.centre[0] - x + (0.5 - focus.across) * width, width - window.width)
        y += _at_most((focus.down - 0.5) * height, height - window.height)
    return Photo(picture, Box.around(x, y, width, height))


def _at_most(shift: float, overhang: float) -> float:
    return max(-overhang / 2, min(overhang / 2, shift))


def emblem(frame: Frame, window: Box, badges: Box | None, title: str, value: str) -> list[Mark]:
    """The card's value, or else its initial, in a rosette."""
    studio, colors = frame.studio, frame.colors
    number = whole_number(value)
    petals = rosettes.petals_for(5 + crc32(title.encode()) % 9 if number is None else number)
    centre, radius = _clear_of(badges, window)
    reach = window.reach + dist(centre, window.centre)
    hollow = radius * rosettes.HOLLOW
    if studio.low_ink:
        layers = [(rosettes.outline(petals), colors.tracery, 0.5)]
    else:
        faint = colors.wash.towards(colors.tracery, 0.35)
        strong = colors.accent.towards(colors.tracery, 0.25)
        layers = [
            (rosettes.ripples(reach / radius), faint, 0.35),
            (rosettes.silhouette(petals), faint, 0),
            (rosettes.rosette(petals), strong, 0.15 + radius / 320),
        ]
    marks: list[Mark] = [
        *(Ornament(paths, centre, radius, color, weight) for paths, color, weight in layers),
        Shape(circle(*centre, hollow), colors.paper, colors.accent, 0.3 + radius / 110),
    ]
    box = Box.around(*centre, 2 * hollow, 2 * hollow)
    for sign in (_initial(title) if number is None else value, STAR):
        text = studio.typesetter.text(plain(sign, Style.TITLE))
        size = 1.5 * hollow / max(1, text.widest_word())
        if size >= studio.smallest:
            return [*marks, Lettering(text.wrap(box.width, size, 1), box, colors.accent)]
    return marks


def _clear_of(badges: Box | None, window: Box) -> tuple[Point, float]:
    """A rosette's centre and radius. It moves only as far as the badges push it, down by choice."""
    x, y = window.centre
    clear = window._replace(left=badges.right) if badges else window
    radius = min(clear.width, clear.height) * 0.475
    if not badges or x - radius >= badges.right:
        return (x, y), radius
    lower = min(y, badges.bottom - sqrt(radius**2 - max(0, x - badges.right) ** 2))
    fits = lower - radius * 1.05 >= window.bottom
    return (x, lower) if fits else (badges.right + radius, y), radius


def _initial(title: str) -> str:
    """Never a digit, which would pass for a value."""
    found = re.search(r"(?<!\w)[^\W\d_]", re.sub(r"(?i)^(the|an?)\s+(?=\w)", "", title))
    return found[0].upper()[0] if found and found[0].isalpha() else STAR
