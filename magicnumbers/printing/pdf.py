"""Paints designs into a PDF."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from magicnumbers.base.files import SIGNATURE
from magicnumbers.printing.colors import Color
from magicnumbers.printing.fonts import LOCK, Run, bundled_font
from magicnumbers.printing.pictures import Picture
from magicnumbers.printing.rosettes import MAX_REACH
from magicnumbers.printing.shapes import (
    Box,
    Clipped,
    Design,
    Lettering,
    Mark,
    Ornament,
    Photo,
    Shape,
)
from magicnumbers.printing.sizes import Size
from magicnumbers.printing.typesetting import CAP_HEIGHT, LABEL_PADDING, Inline

# Binary streams are a fifth smaller than ASCII ones, and far quicker to write.
rl_config.useA85 = 0

Matrix = tuple[float, float, float, float, float, float]


class Pdf:
    """A document that comes out byte for byte the same each time."""

    def __init__(self, page: Size, title: str = "", *, compress: bool = True) -> None:
        # Left to itself, reportlab names Helvetica in every file, and does not embed it.
        font = bundled_font("text").embedded
        registerFont(font)
        options: dict[str, Any] = {"pageCompression": compress, "initialFontName": font.fontName}
        self._canvas: Any = Canvas(BytesIO(), page, invariant=1, **options)
        self._canvas.setCreator(SIGNATURE)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self.ask_printer("PrintScaling", "None")
        self._document = self._canvas._doc  # type: ignore[attr-defined]
        self._write = self._canvas.addLiteral
        self._forms: dict[str, str] = {}
        self._encoded: dict[Run, list[tuple[str, str]]] = {}

    def ask_printer(self, setting: str, value: str) -> None:
        self._canvas.setViewerPreference(setting, value)

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        with LOCK:
            return bytes(self._canvas.getpdfdata())

    @contextmanager
    def transformed(self, matrix: Matrix) -> Iterator[None]:
        self._write("q {:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(*matrix))
        yield
        self._write("Q")

    def card(self, design: Design, size: Size, *, bleed: float = 0, corner: float = 0) -> None:
        """A design with its trimmed corner at the origin."""
        edge = Box(0, 0, *size).inset(-bleed).outline(corner)
        self.paint([Shape(edge, design.ground), Clipped(edge, design.marks)])

    def paint(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            match mark:
                case Shape():
                    self._shape(mark)
                case Lettering():
                    self._lettering(mark)
                case Ornament():
                    self._ornament(mark)
                case Photo():
                    self._photo(mark)
                case Clipped():
                    self._write(f"q {mark.path} W n")
                    self.paint(mark.marks)
                    self._write("Q")

    def _shape(self, shape: Shape) -> None:
        fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
        stroke = f"{_rgb(shape.stroke)} RG {shape.weight:.2f} w " if shape.stroke else ""
        operator = "B" if fill and stroke else "f" if fill else "S"
        self._write(f"{fill}{stroke}{shape.path} {operator}")

    def _ornament(self, ornament: Ornament) -> None:
        if ornament.paths not in self._forms:
            with self._new_form(ornament.paths):
                self._write(ornament.paths)
        radius = ornament.radius
        with self.transformed((radius, 0, 0, radius, *ornament.centre)):
            color = _rgb(ornament.color)
            self._write(f"{color} rg {color} RG {ornament.weight / radius:.5f} w")
            self._canvas.doForm(self._forms[ornament.paths])

    def _photo(self, photo: Photo) -> None:
        picture, box = photo
        if picture.digest not in self._forms:
            with self._new_form(picture.digest):
                self._canvas.drawImage(ImageReader(BytesIO(picture.data)), 0, 0, 1, 1, mask="auto")
        with self.transformed((box.width, 0, 0, box.height, box.left, box.bottom)):
            self._canvas.doForm(self._forms[picture.digest])

    @contextmanager
    def _new_form(self, key: str) -> Iterator[None]:
        self._forms[key] = f"art{len(self._forms)}"
        self._canvas.beginForm(self._forms[key], *Box(0, 0, 0, 0).inset(-MAX_REACH))
        yield
        self._canvas.endForm()

    def _lettering(self, lettering: Lettering) -> None:
        block, box, color, centred, label, _ = lettering
        size = block.size
        for line, y in block.baselines(box.centre[1] + block.height / 2):
            x = box.left + (box.width - line.width * size) / 2 * centred + line.indent * size
            if line.number:
                start = x - line.number.width * size
                self._line(line.number.runs, start, y, lettering, label[1] if label else color)
            runs: list[Run | Inline] = []
            for at, word in enumerate(line.words):
                if at and word.space:
                    runs.append(word.space)
                if word.is_label and label:
                    tag, letters = label
                    if tag:
                        middle = y + CAP_HEIGHT / 2 * size
                        pill = Box(
                            x, middle - 0.56 * size, x + word.width * size, middle + 0.56 * size
                        )
                        self._shape(Shape(pill.outline(0.25 * size), tag))
                    self._line(word.runs, x + LABEL_PADDING * size, y, lettering, letters)
                    x += word.width * size
                else:
                    runs += word.runs
            self._line(runs, x, y, lettering, color)

    def _line(
        self, runs: Iterable[Run | Inline], x: float, y: float, lettering: Lettering, color: Color
    ) -> None:
        size = lettering.block.size
        letters: list[Run] = []
        for run in runs:
            if isinstance(run, Run):
                letters.append(run)
                continue
            self._show(letters, x, y, size, color)
            x += sum(each.width for each in letters) * size
            self._inline(run, x, y, lettering, color)
            x, letters = x + run.width * size, []
        self._show(letters, x, y, size, color)

    def _inline(
        self, inline: Inline, x: float, y: float, lettering: Lettering, color: Color
    ) -> None:
        size, ground = lettering.block.size, lettering.ground
        height, middle = inline.height * size, y + CAP_HEIGHT / 2 * size
        if isinstance(drawing := inline.drawing, Picture):
            width = height * drawing.width / drawing.height
            box = Box.around(x + inline.width * size / 2, middle, width, height)
            self._photo(Photo(drawing, box))
            return
        if inline.color:
            color = inline.color.legible_on(ground) if ground else inline.color
        baseline = y if inline.is_word else middle - CAP_HEIGHT / 2 * height
        self._show(drawing, x, baseline, height, color)

    def _show(self, runs: Iterable[Run], x: float, y: float, size: float, color: Color) -> None:
        """Written out here because reportlab's own text calls cannot kern."""
        operators, current = [f"BT {_rgb(color)} rg {x:.2f} {y:.2f} Td"], ""
        for run in runs:
            for font, glyphs in self._encoded.get(run) or self._encode(run):
                if font != current:
                    operators.append(f"{'] TJ ' if current else ''}{font} {size:.2f} Tf [")
                    current = font
                operators.append(glyphs)
        if current:
            self._write(" ".join(operators) + "] TJ ET")

    def _encode(self, run: Run) -> list[tuple[str, str]]:
        """A run as pairs of a font subset's name and its kerned glyph codes."""
        font: Any = run.font.embedded
        kerning, encoded = iter(run.kerning), []
        for subset, codes in font.splitString(run.text, self._document):
            glyphs = "".join(
                f"{code:02x}> {-gap * 1000:.0f} <" if (gap := next(kerning, 0)) else f"{code:02x}"
                for code in codes
            )
            name = font.getSubsetInternalName(subset, self._document)
            encoded.append((name, f"<{glyphs}>".removesuffix("<>")))
        self._encoded[run] = encoded
        return encoded


@lru_cache(maxsize=1024)
def _rgb(color: Color) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*color)
