"""The back of a card."""

from magicnumbers.printing import rosettes
from magicnumbers.printing.colors import BLACK, WHITE
from magicnumbers.printing.markup import Style, plain
from magicnumbers.printing.shapes import (
    Box,
    Clipped,
    Design,
    Lettering,
    Mark,
    Ornament,
    Photo,
    Shape,
    circle,
    diamond,
)
from magicnumbers.printing.studio import Source, Studio

RULES, TOKEN = "Rules", "Token"


def design_back(studio: Studio, *, bleed: float = 0, apart: str = "") -> Design:
    """`apart` is the word on cards that have a back of their own, so that nobody deals them."""
    theme, card, unit = studio.theme, studio.card, studio.scale
    ground = theme.colors["rules" if apart else "back"]
    if not apart and (image := theme.back_image):
        source = Source("the back's picture", image.place)
        if picture := studio.picture(image.name, source):
            area = card.inset(-bleed)
            scale = max(area.width / picture.width, area.height / picture.height)
            studio.check_sharpness(picture, scale, source)
            box = Box.around(*card.centre, picture.width * scale, picture.height * scale)
            return Design(ground, [Photo(picture, box)])

    if studio.low_ink:
        ground, gold = WHITE, ground.legible_on(WHITE)
    else:
        gold = theme.colors["trim"].legible_on(ground)
    inner = card.inset(13 * unit)
    x, y = card.centre
    radius = 74 * unit
    hollow = radius * 0.6
    marks: list[Mark] = []
    if not studio.low_ink:
        faint = ground.towards(gold, 0.3)
        field = [
            Ornament(rosettes.ripples(inner.reach / radius), (x, y), radius, faint, 0.45 * unit)
        ]
        marks += [
            Clipped(inner.outline(3 * unit), field),
            Ornament(rosettes.lattice(), (x, y), radius, ground.towards(gold, 0.85), 0.4 * unit),
            Shape(circle(x, y, hollow), ground.towards(BLACK, 0.25 * (ground.luminance < 0.2))),
        ]
    marks += [
        Shape(card.inset(10 * unit).outline(6 * unit), None, gold, 1.1 * unit),
        Shape(inner.outline(3 * unit), None, gold, 0.4 * unit),
        Shape(circle(x, y, hollow), None, gold, 1.1 * unit),
        Shape(circle(x, y, hollow - 2.6 * unit), None, gold, 0.4 * unit),
    ]
    for side in (-1, 1):
        at = y + side * (radius + inner.height / 2) / 2
        for across, size in ((-11, 2.2), (0, 4.5), (11, 2.2)):
            marks.append(Shape(diamond(x + across * unit, at, size * unit), gold))

    name = apart or theme.back_text or studio.deck.name
    source = Source(
        "the name on the back", studio.deck.place("theme" if theme.back_text else "name")
    )
    box = Box.around(x, y, hollow * 1.56, hollow * 1.02)
    block = studio.fit(studio.text(plain(name, Style.TITLE), source), box, 19 * unit, 1.12, source)
    return Design(ground, [*marks, Lettering(block, box, gold)])
