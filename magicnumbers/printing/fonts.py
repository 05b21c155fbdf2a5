"""Finds a font for every character. Only bundled fonts and the deck's own are ever used."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import groupby, pairwise
from threading import RLock
from typing import Any, NamedTuple

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFont

from magicnumbers.base.bundled import TEMPLATES
from magicnumbers.base.problems import Problem
from magicnumbers.printing.deck_folder import NamedFile
from magicnumbers.printing.markup import Style

FOLDER = TEMPLATES / "fonts"
BUNDLED = {
    "title": "Bitter-ExtraBold.ttf",
    "text": "FiraSans-Regular.ttf",
    "bold": "FiraSans-Bold.ttf",
    "italic": "FiraSans-Italic.ttf",
    "bold_italic": "FiraSans-BoldItalic.ttf",
    "symbols": "DejaVuSans.ttf",
    "emoji": "NotoEmoji-Regular.ttf",
}
STAND_IN = "□"
#: Neither reportlab's font subsetting nor pdfium may run in two threads at once.
LOCK = RLock()

#: A flag; or a character with its variation selector, skin tone, keycap and joined emoji.
_MODIFIERS = "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_CLUSTER = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{2}}|.{_MODIFIERS}(?:\u200d[\u2190-\U0001faff]{_MODIFIERS})*", re.S
)
_INVISIBLE = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
#: Scripts of South and South-East Asia, and Mongolian, whose letters join, stack or change places.
_NEEDS_SHAPING = re.compile("[\u0900-\u109f\u1780-\u18af\u1900-\u1bff\ua800-\uabff]")
_PRIVATE_USE = 0xE000


class Font:
    """One font file. Its measures are in ems."""

    def __init__(self, data: bytes, name: str) -> None:
        self._data = data
        file = BytesIO(data)
        file.name = name
        self.embedded = TTFont(name, file, asciiReadable=False)
        self._face: Any = self.embedded.face
        # reportlab files a font under the name inside it, which two fonts may share.
        self._face.name = name.encode("ascii")
        self._kerning: dict[tuple[str, str], float] = {}
        self._characters = {code for code, glyph in self._face.charToGlyph.items() if glyph}

    def has(self, char: str) -> bool:
        return ord(char) in self._characters

    def advance(self, char: str) -> float:
        return float(self._face.getCharWidth(ord(char))) / 1000

    def try_embedding(self) -> None:
        """Raises now for damage that would otherwise show only as the PDF is written."""
        self._face.makeSubset(sorted(self._characters)[:200])

    @property
    def is_hairline(self) -> bool:
        """Many variable fonts start at their thinnest weight, which is the one a PDF gets."""
        axes = self._shaper.face.axis_infos
        return any(axis.tag == "wght" and axis.default_value < 300 for axis in axes)

    def kerning(self, pair: tuple[str, str]) -> float:
        if pair not in self._kerning:
            kerned, loose = (
                sum(at.x_advance for at in self._shape("".join(pair), kern=on).glyph_positions)
                for on in (True, False)
            )
            self._kerning[pair] = (kerned - loose) / self._shaper.face.upem
        return self._kerning[pair]

    def joined(self, sequence: str) -> str | None:
        """A character that draws a whole emoji sequence, if the font has one glyph for it."""
        shaped = self._shape(sequence, liga=True)
        glyphs = zip(shaped.glyph_infos, shaped.glyph_positions, strict=True)
        drawn = [(glyph.codepoint, at.x_advance) for glyph, at in glyphs if at.x_advance]
        if len(drawn) != 1 or not drawn[0][0]:
            return None
        glyph, advance = drawn[0]
        self._face.charToGlyph[_PRIVATE_USE + glyph] = glyph
        self._face.charWidths[_PRIVATE_USE + glyph] = advance * 1000 / self._shaper.face.upem
        return chr(_PRIVATE_USE + glyph)

    @cached_property
    def _shaper(self) -> Any:
        return uharfbuzz.Font(uharfbuzz.Face(self._data))

    def _shape(self, text: str, **features: bool) -> Any:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, {"liga": False, **features})
        return buffer


class Run(NamedTuple):
    """Characters in one font, with the kerning that follows them in turn."""

    font: Font
    text: str
    kerning: tuple[float, ...]
    width: float


class Fonts:
    """The fonts of one theme."""

    def __init__(self, named: Mapping[str, NamedFile]) -> None:
        self.problems: list[Problem] = []
        self._own = {role: font for role, file in named.items() if (font := self._open(file))}
        self._glyphs: dict[tuple[str, Style], list[tuple[Font, str]] | None] = {}

    def runs(self, text: str, style: Style) -> tuple[tuple[Run, ...], str]:
        """The text in fonts that have it, and the characters that a box had to stand in for."""
        glyphs, refused = [], ""
        for cluster in _CLUSTER.findall(text):
            if (cluster, style) not in self._glyphs:
                self._glyphs[cluster, style] = self._find(cluster, style)
            if (found := self._glyphs[cluster, style]) is None:
                refused += cluster[0]
                found = [(bundled_font("symbols"), STAND_IN)]
            glyphs += found
        runs = []
        for font, group in groupby(glyphs, key=lambda glyph: glyph[0]):
            chars = "".join(char for _, char in group)
            kerning = tuple(map(font.kerning, pairwise(chars)))
            runs.append(Run(font, chars, kerning, sum(map(font.advance, chars)) + sum(kerning)))
        return tuple(runs), refused

    def _find(self, cluster: str, style: Style) -> list[tuple[Font, str]] | None:
        first = cluster[0]
        if len(_INVISIBLE.sub("", cluster)) > 1:
            if joined := bundled_font("emoji").joined(cluster):
                return [(bundled_font("emoji"), joined)]
        elif first >= "\U0001f300" and bundled_font("emoji").has(first):
            return [(bundled_font("emoji"), first)]
        glyphs = []
        for char in cluster:
            if unicodedata.category(char) == "Cf" or _INVISIBLE.match(char):
                continue
            char = " " if char.isspace() else char
            font = next((font for font in self._chain(style) if font.has(char)), None)
            if font is None or unsupported_script(char):
                return None
            glyphs.append((font, char))
        return glyphs

    def _chain(self, style: Style) -> Iterator[Font]:
        """Fonts in order of preference. A bundled one is opened only when it is reached."""
        if Style.TITLE in style:
            roles = ["title", "bold"]
        elif Style.BOLD in style:
            roles = ["bold_italic" if Style.ITALIC in style else "bold"]
        else:
            roles = ["italic" if Style.ITALIC in style else "text"]
        for role in roles:
            if role in self._own:
                yield self._own[role]
            yield bundled_font(role)
        yield from (self._own[role] for role in ("fallback", "text") if role in self._own)
        yield bundled_font("symbols")
        yield bundled_font("emoji")
        yield from self._own.values()

    def _open(self, file: NamedFile) -> Font | None:
        try:
            with LOCK:
                font = _own_font(file.path.read_bytes())
        except Exception:  # reportlab meets a damaged font with errors of every kind.
            message = f'the font "{file.name}" cannot be embedded in a PDF'
            fix = "Use a TrueType (.ttf) font that allows embedding. Most .otf files will not do."
            self.problems.append(Problem(file.place, message, fix))
            return None
        if font.is_hairline:
            message = f'the font "{file.name}" is a variable font, and prints at its thinnest'
            fix = 'Use the "Regular" file from its "static" folder.'
            self.problems.append(Problem(file.place, message, fix, "warning"))
        return font


def unsupported_script(char: str) -> str:
    """Why no font would set this character correctly, or nothing if one could."""
    if unicodedata.bidirectional(char) in ("R", "AL", "AN"):
        return "right-to-left text"
    return "a script whose letters join or stack" if _NEEDS_SHAPING.match(char) else ""


def bundled_font(role: str) -> Font:
    # Two threads must not each open a copy, since one PDF could then be given both.
    with LOCK:
        return _bundled_font(role)


@cache
def _bundled_font(role: str) -> Font:
    return Font((FOLDER / BUNDLED[role]).read_bytes(), BUNDLED[role].removesuffix(".ttf"))


@lru_cache(maxsize=8)
def _own_font(data: bytes) -> Font:
    font = Font(data, f"Deck-{sha256(data).hexdigest()[:12]}")
    font.try_embedding()
    return font
