"""Reads a finished PDF as a printer would, knowing nothing of how it was laid out."""

import ctypes
from typing import NamedTuple

import pypdfium2
import pytest
import yaml
from pypdfium2 import raw

from magicnumbers.api.printing import print_deck

MM = 72 / 25.4
POKER = (180, 252)


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def size(self):
        return self.right - self.left, self.top - self.bottom

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def grown(self, by):
        return Rect(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, other):
        return all(self[i] <= other[i] and other[i + 2] <= self[i + 2] for i in (0, 1))

    def overlaps(self, other):
        return all(self[i] < other[i + 2] and other[i] < self[i + 2] for i in (0, 1))


class Letter(NamedTuple):
    char: str
    box: Rect
    points: float
    font: str
    upside_down: bool


class Page:
    def __init__(self, page):
        self.page, self.size = page, page.get_size()
        self.box = Rect(0, 0, *self.size)
        self._text = page.get_textpage()
        self._letters = None

    def paths(self):
        """Each path's bounds, whether it is filled, and its line's width and colour."""
        for path in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            filled, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
            color = [ctypes.c_uint() for _ in range(4)]
            raw.FPDFPath_GetDrawMode(path, filled, stroked)
            raw.FPDFPageObj_GetStrokeWidth(path, width)
            raw.FPDFPageObj_GetStrokeColor(path, *color)
            rgb = tuple(part.value for part in color[:3])
            yield Rect(*path.get_bounds()), bool(filled.value), width.value, rgb

    def cards(self, size=POKER):
        """The filled shapes within a millimetre of this size."""
        return [
            box
            for box, filled, *_ in self.paths()
            if filled and box.size == pytest.approx(size, abs=MM)
        ]

    def marks(self):
        """The black lines. pdfium's bounds take in twice a line's width, which is taken off."""
        return [
            Rect(*(at + side * width / 2 for at, side in zip(box, (1, 1, -1, -1), strict=True)))
            for box, filled, width, color in self.paths()
            if not filled and color == (0, 0, 0)
        ]

    def letters(self, within=None):
        if self._letters is None:
            self._letters = list(self._read_letters())
        return [c for c in self._letters if within is None or within.holds(c.box)]

    def text(self, within=None):
        """With no white space, since lines may break anywhere."""
        joined = "".join(letter.char for letter in self.letters(within))
        return joined.encode("utf-16", "surrogatepass").decode("utf-16")

    def image(self, dpi=72):
        return self.page.render(dpi / 72).to_pil().convert("RGB")

    def pixels(self, box, dpi):
        """A box as the pixels of `image(dpi)` count it."""
        edges = box.left, self.size[1] - box.top, box.right, self.size[1] - box.bottom
        return tuple(round(edge * dpi / 72) for edge in edges)

    def _read_letters(self):
        text, name = self._text, ctypes.create_string_buffer(100)
        for at in range(text.count_chars()):
            char = chr(raw.FPDFText_GetUnicode(text, at)).replace("\x02", "-")
            if not char.isspace():
                raw.FPDFText_GetFontInfo(text, at, name, len(name), None)
                yield Letter(
                    char,
                    Rect(*text.get_charbox(at)),
                    raw.FPDFText_GetFontSize(text, at),
                    name.value.decode().split("+")[-1],
                    abs(raw.FPDFText_GetCharAngle(text, at) - 3.14) < 0.1,
                )


def pages_of(path):
    return [Page(page) for page in pypdfium2.PdfDocument(path.read_bytes())]


def colour_at(page, x, y):
    return page.image().getpixel((round(x), round(page.size[1] - y)))


def header_colour(page, card):
    return colour_at(page, card.right - 20, card.top - 4)


def squeezed(text):
    return "".join(text.split())


def deck_file(folder, *cards, **settings):
    """A card is a title, or the keys in which it differs from a plain Thing."""
    cards = [{"title": card} if isinstance(card, str) else card for card in cards]
    cards = [{"title": "Teapot", "type": "Thing", **card} for card in cards]
    path = folder / "harbour.yaml"
    document = {"name": "Harbour", **settings, "cards": cards}
    path.write_text(yaml.safe_dump(document, allow_unicode=True, sort_keys=False), "utf-8")
    return path


def numbered(count):
    return [f"Boat {chr(65 + at)}" for at in range(count)]


def printed(deck, **options):
    return pages_of(print_deck(deck, deck.with_name("cards.pdf"), **options).path)
