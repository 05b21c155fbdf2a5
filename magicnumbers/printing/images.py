"""Cards as pictures. They are rasterised from a PDF, so they match the printed cards."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

import pypdfium2
from anyascii import anyascii
from PIL import Image

from magicnumbers.base.problems import Problem, UsageError, did_you_mean
from magicnumbers.deck import Card, Deck
from magicnumbers.printing.back import RULES, TOKEN, design_back
from magicnumbers.printing.fonts import LOCK
from magicnumbers.printing.front import design_front
from magicnumbers.printing.pdf import Pdf
from magicnumbers.printing.rules_cards import design_rules_cards
from magicnumbers.printing.shapes import Design
from magicnumbers.printing.sizes import INCH, SHOP_DPI, SHOPS, Size
from magicnumbers.printing.studio import Studio
from magicnumbers.printing.theme import read_theme
from magicnumbers.printing.tokens import token_cards

_MIN_PIXELS, _MAX_PIXELS = 16, 5000


class CardImages:
    """Draws a deck's cards at one size in pixels. `bleed` is added on every side of that.

    A card that cannot be drawn in full raises InputError, unless `carry_on` is set.
    """

    def __init__(
        self,
        deck: Deck,
        *,
        width: int,
        height: int | None = None,
        bleed: float = 0,
        carry_on: bool = False,
    ) -> None:
        shape = read_theme(deck)[0].card_size
        natural = round(width * shape.height / shape.width)
        height = height or natural
        if not all(_MIN_PIXELS <= side <= _MAX_PIXELS for side in (width, height)):
            raise UsageError(f"A card must be from {_MIN_PIXELS} to {_MAX_PIXELS} pixels each way.")
        if abs(height - natural) > 1:
            # Laid out afresh at the shape asked for, never stretched.
            points = max(shape.width / width, shape.height / height)
            shape = Size(width * points, height * points)
        self.size = round(width + 2 * bleed), round(height + 2 * bleed)
        self.studio = Studio(deck, shape)
        self._placing = (width / shape.width, 0, 0, height / shape.height, bleed, bleed)
        # A pixel more than is needed, so that no edge is blended with the white page.
        self._bleed = (bleed + 1) * shape.width / width
        self._carry_on = carry_on

    @property
    def problems(self) -> tuple[Problem, ...]:
        """All that has been found so far, as warnings."""
        return self.studio.verdict(carry_on=True)

    @property
    def tokens(self) -> list[Card]:
        """A card for each token that the special rules define, for `faces` to draw."""
        return token_cards(self.studio.deck, self.studio.theme.tokens)

    def faces(self, cards: Iterable[Card]) -> Iterator[Image.Image]:
        """A picture for each card, whatever its number of copies."""
        return self.draw([design_front(self.studio, card) for card in cards])

    def back(self) -> Image.Image:
        [image] = self.draw([self.back_design()])
        return image

    def back_design(self, *, apart: str = "") -> Design:
        return design_back(self.studio, bleed=self._bleed, apart=apart)

    def draw(self, designs: Sequence[Design]) -> Iterator[Image.Image]:
        self.studio.verdict(carry_on=self._carry_on)
        pdf = Pdf(Size(*self.size), compress=False)
        for design in designs:
            with pdf.transformed(self._placing):
                pdf.card(design, self.studio.size, bleed=self._bleed)
            pdf.end_page()
        return _pages(pdf.finish(), len(designs))


def encode(image: Image.Image, format: str = "png", *, dpi: int | None = None) -> bytes:
    file, extra = BytesIO(), {"dpi": (dpi, dpi)} if dpi else {}
    if format == "png":
        image.save(file, "PNG", compress_level=3, **extra)
    elif format == "jpeg":
        # Without subsampling, which would smear red letters.
        image.save(file, "JPEG", quality=90, subsampling=0, **extra)
    else:
        raise UsageError(f'A picture\'s format is png or jpeg, not "{format}".')
    return file.getvalue()


def png_files(
    deck: Deck, *, shop: str = "gamecrafter", carry_on: bool = False
) -> tuple[dict[str, bytes], tuple[Problem, ...]]:
    """What a print shop needs, by file name, and any warnings."""
    if shop not in SHOPS:
        raise UsageError(f'There is no shop called "{shop}". {did_you_mean(shop, SHOPS)}')
    width, height = (round(side / INCH * SHOP_DPI) for side in read_theme(deck)[0].card_size)
    images = CardImages(deck, width=width, height=height, bleed=SHOPS[shop], carry_on=carry_on)
    digits = max(3, len(str(len(deck.cards))))
    designs = {
        f"{number:0{digits}}-{_file_name(card)}.png": design_front(images.studio, card)
        for number, card in enumerate(deck.cards, 1)
    }
    designs["back.png"] = images.back_design()
    for number, design in enumerate(design_rules_cards(images.studio), 1):
        designs[f"rules/rules-{number}.png"] = design
        designs["rules/back.png"] = images.back_design(apart=RULES)
    for number, card in enumerate(images.tokens, 1):
        designs[f"tokens/{number}-{_file_name(card)}.png"] = design_front(images.studio, card)
        designs["tokens/back.png"] = images.back_design(apart=TOKEN)
    drawn = zip(designs, images.draw(list(designs.values())), strict=True)
    return {name: encode(image, dpi=SHOP_DPI) for name, image in drawn}, images.problems


def _file_name(card: Card) -> str:
    """Safe on any disk, and with the number of copies to order."""
    words = re.findall("[a-z0-9]+", anyascii(card.title).lower().replace("'", ""))
    name = "-".join(words)[:50].rstrip("-") or ("card" if card.title else "blank")
    return f"{name}_x{card.copies}" if card.copies > 1 else name


def _pages(data: bytes, count: int) -> Iterator[Image.Image]:
    if not count:
        return
    with LOCK:
        document = pypdfium2.PdfDocument(data)
    try:
        for number in range(count):
            # Each object is closed here, since the collector would do it outside the lock.
            with LOCK:
                page = document[number]
                bitmap = page.render(rev_byteorder=True, may_draw_forms=False)
                image = bitmap.to_pil().convert("RGB")
                bitmap.close()
                page.close()
            yield image
    finally:
        with LOCK:
            document.close()
