"""Draws cards.png, a hand from the bundled deck. Run: python docs/images/cards.py"""

from math import cos, radians, sin
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from magicnumbers.api.decks import load_deck
from magicnumbers.printing.images import CardImages

TITLES = ("Two Hearts Beat As One", "Third Man In", "Lucky 7", "Bakers' Dozen")
#: Drawn at twice the final size, for smooth edges.
WIDTH, CANVAS = 560, (2900, 1200)
#: The cards lie on an arc of this radius, this many degrees apart.
RADIUS, SPREAD = 7300, 4.2


def with_round_corners(card: Image.Image) -> Image.Image:
    mask = Image.new("L", card.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *card.size), WIDTH // 20, fill=255)
    card.putalpha(mask)
    return card


def main() -> None:
    deck = load_deck()
    images, by_title = CardImages(deck, width=WIDTH), {card.title: card for card in deck.cards}
    hand = [images.back(), *images.faces(by_title[title] for title in TITLES)]
    table = Image.new("RGB", CANVAS, "white")
    for at, card in enumerate(hand):
        angle = (at - (len(hand) - 1) / 2) * SPREAD
        turned = with_round_corners(card).rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        x = round(CANVAS[0] / 2 + RADIUS * sin(radians(angle)) - turned.width / 2)
        y = round(500 + RADIUS * (1 - cos(radians(angle))) - turned.height / 2)
        shadow = Image.new("L", CANVAS)
        shadow.paste(110, (x - 3, y + 8), turned)
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(11)))
        table.paste(turned, (x, y), turned)
    small = table.crop((0, 50, CANVAS[0], 1070)).reduce(2)
    small = small.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(Path(__file__).with_name("cards.png"), optimize=True)


if __name__ == "__main__":
    main()
