"""Draws badges.png, a tight fan of cards with special rules. Run: python docs/images/badges.py"""

from collections.abc import Iterable
from math import cos, radians, sin
from pathlib import Path
from tempfile import TemporaryDirectory

from cards import WIDTH, with_round_corners
from PIL import Image, ImageFilter

from magicnumbers.api.decks import load_deck
from magicnumbers.printing.images import CardImages

DECK = """
special_rules:
  - Ships are Things. Orders are Actions.
  - Each player starts with 5 luck.
  - To play a card, pay luck equal to its cost.
  - A Ship's corner shows its guns/hull.
  - Salvage N means "When this is destroyed, gain N luck."
theme:
  type_colors: {Wreck: "#5b3a78", Tug: "#1d6a73"}
  icons: {luck: {glyph: "♣", color: "#1f8a4c"}}
cards:
  - {title: Man o' War, type: Ship, corner: 8/6, stats: {cost: 7}}
  - {title: Ghost Galleon, type: Ship - Wreck, corner: 5/1, stats: {cost: 4}}
  - {title: Shore Leave, type: Order, text: "Gain 2 {luck}."}
  - {title: Little Toot, type: Ship - Tug, corner: 0/3, stats: {cost: 1}}
  - title: Rum Runner
    type: Ship
    corner: 2/4
    stats: {cost: 3}
    text: "Salvage 2. Action: Pay 1 {luck} to draw a card."
"""
CANVAS = (1900, 1100)
#: The cards lie on an arc of this radius, this many degrees apart.
RADIUS, SPREAD = 2000, 6


def fanned(hand: Iterable[Image.Image]) -> Image.Image:
    table, cards = Image.new("RGB", CANVAS, "white"), list(hand)
    for at, card in enumerate(cards):
        angle = (at - (len(cards) - 1) / 2) * SPREAD
        turned = with_round_corners(card).rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        x = round(CANVAS[0] / 2 + RADIUS * sin(radians(angle)) - turned.width / 2)
        y = round(480 + RADIUS * (1 - cos(radians(angle))) - turned.height / 2)
        shadow = Image.new("L", CANVAS)
        shadow.paste(110, (x - 3, y + 8), turned)
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(11)))
        table.paste(turned, (x, y), turned)
    return table.crop((100, 30, CANVAS[0] - 100, 1030)).reduce(2)


def main() -> None:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "fleet.yaml")).write_text(DECK, encoding="utf-8")
        deck = load_deck(path)
    picture = fanned(CardImages(deck, width=WIDTH).faces(deck.cards))
    picture.save(Path(__file__).with_name("badges.png"), optimize=True)


if __name__ == "__main__":
    main()
