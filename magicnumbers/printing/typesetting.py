"""Breaks styled text into lines that fit a box."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from magicnumbers.printing.colors import Color
from magicnumbers.printing.fonts import Fonts, Run
from magicnumbers.printing.markup import Span, Style
from magicnumbers.printing.pictures import Picture

#: In ems: the room on each side of a label, the gap between paragraphs, and a capital's height.
LABEL_PADDING = 0.35
PARAGRAPH_GAP = 0.4
CAP_HEIGHT = 0.7
#: Display fonts have spaces so narrow that words run together at the size of a card.
_LEAST_SPACE = 0.25
#: In ems: the height of an icon that is a picture, the most it may be wide, and the room beside it.
_ICON_HEIGHT, _ICON_WIDTH, _ICON_PADDING = 1.1, 3, 0.04
#: As shares of the text's size.
_SMALL_ICON, ASIDE = 0.62, 0.85

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．：；！？）」』】〉》ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,;:!?)"
_NEVER_LAST = "（「『【〈《("
_SPACE = "[^\\S\u00a0\u202f]"
#: A line may end at a space, at a dash in a long word, and between Chinese or Japanese letters.
_BREAK = re.compile(
    f"({_SPACE}+|(?<=\u200b)|(?<=\\S{{8}}[-–—/])(?=\\S{{8}})"
    f"|(?<=[{_WIDE}])(?<![{_NEVER_LAST}])(?=[^\\s{_NEVER_FIRST}])"
    f"|(?<=[^\\s{_NEVER_LAST}])(?=[{_WIDE}])(?![{_NEVER_FIRST}]))"
)


class Inline(NamedTuple):
    """An icon among words, or a word in a size of its own. Its measures are in ems."""

    drawing: Picture | tuple[Run, ...]
    width: float
    #: A picture's height, or the size of the letters.
    height: float
    color: Color | None = None
    #: An icon is centred on the capitals beside it, but a word shares their baseline.
    is_word: bool = False

    @classmethod
    def of_picture(cls, picture: Picture) -> "Inline":
        scale = min(_ICON_HEIGHT / picture.height, _ICON_WIDTH / picture.width)
        return cls(picture, picture.width * scale + 2 * _ICON_PADDING, picture.height * scale)

    def scaled(self, by: float) -> "Inline":
        return self._replace(width=self.width * by, height=self.height * by)


class Word(NamedTuple):
    """What stays together on a line. Widths are in ems."""

    runs: tuple[Run | Inline, ...]
    width: float
    #: The space before it, unless it starts a line.
    space: Run | None = None
    is_label: bool = False


class Line(NamedTuple):
    words: Sequence[Word]
    width: float
    starts_paragraph: bool
    #: In a numbered list: the room for the numbers, in ems, and this line's if it has one.
    indent: float = 0
    number: Word | None = None


class Block(NamedTuple):
    """Lines at a size in points. `leading` is in ems."""

    lines: Sequence[Line]
    size: float
    leading: float

    @property
    def height(self) -> float:
        gaps = sum(line.starts_paragraph for line in self.lines[1:])
        return (len(self.lines) * self.leading + gaps * PARAGRAPH_GAP) * self.size

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0) * self.size

    def baselines(self, top: float) -> Iterator[tuple[Line, float]]:
        """Each line with its baseline, which centres capitals in the line's height."""
        y = top + (self.leading - CAP_HEIGHT) / 2 * self.size
        for number, line in enumerate(self.lines):
            gap = PARAGRAPH_GAP if number and line.starts_paragraph else 0
            y -= (self.leading + gap) * self.size
            yield line, y

    def head(self, height: float) -> "Block":
        """As many of the first lines as fit."""
        descent = (self.leading - CAP_HEIGHT) / 2 * self.size
        count = sum(y - descent >= -1e-6 for _, y in self.baselines(height))
        return self._replace(lines=self.lines[:count])


class Text(NamedTuple):
    paragraphs: list[list[Word]]
    #: The characters that could not be set.
    refused: str

    def widest_word(self) -> float:
        return max((word.width for words in self.paragraphs for word in words), default=0)

    def wrap(self, width: float, size: float, leading: float) -> Block:
        """A word that is wider than a line is broken wherever it must be."""
        ems = width / size
        return Block([line for p in self.paragraphs for line in _fill(p, ems)], size, leading)

    def balance(self, width: float, size: float, leading: float) -> Block:
        """As many lines as `wrap` gives, but of even length, with no word left dangling."""
        lines = [line for words in self.paragraphs for line in _even(words, width / size)]
        return Block(lines, size, leading)

    def fit(
        self, width: float, height: float, largest: float, smallest: float, leading: float
    ) -> Block:
        """The largest setting that fits with its words whole, or else the smallest allowed."""
        whole = width / (self.widest_word() or 1) - 1e-6
        for size in shrinking(min(largest, whole), smallest):
            if self.wrap(width, size, leading).height <= height:
                break
        return self.balance(width, size, leading)


def shrinking(largest: float, smallest: float) -> Iterator[float]:
    size = largest
    while size > smallest:
        yield size
        size -= max(0.25, size / 24)
    yield smallest


class Typesetter:
    """Measures text in a theme's fonts, each distinct word once."""

    def __init__(self, fonts: Fonts, icons: Mapping[str, Inline]) -> None:
        self._fonts, self._icons = fonts, icons
        self._words: dict[Style, dict[str, tuple[Word, str]]] = {}
        self._spaces: dict[Style, Run] = {}

    def text(self, paragraphs: Iterable[Sequence[Span]]) -> Text:
        measured, refused = [], ""
        for spans in paragraphs:
            words: list[Word] = []
            space, attached = None, False
            for text, style in spans:
                known = self._words.setdefault(style, {})
                is_icon = Style.ICON in style
                parts = [text] if is_icon else _BREAK.split(unicodedata.normalize("NFC", text))
                for at, part in enumerate(parts):
                    if at % 2:
                        attached = False
                        if part:
                            space = self._spaces.get(style) or self._space(style)
                    elif part:
                        word, missing = known.get(part) or self._measure(part, style)
                        refused += missing
                        if attached:
                            last = words.pop()
                            word = Word(last.runs + word.runs, last.width + word.width, last.space)
                        elif space:
                            word = Word(word.runs, word.width, space, word.is_label)
                        words.append(word)
                        space, attached = None, True
            if words:
                measured.append(words)
        return Text(measured, refused)

    def cut_short(self, block: Block, width: float, height: float) -> Block:
        """What fits of a block, ending in an ellipsis to show that there was more."""
        if not (lines := block.head(height).lines):
            return block._replace(lines=[])
        ellipsis = self._measure("…", Style.PLAIN)[0]
        room = width / block.size - ellipsis.width
        last = next(_fill(lines[-1].words, room))
        ended = Line(
            [*last.words, ellipsis], last.width + ellipsis.width, lines[-1].starts_paragraph
        )
        return block._replace(lines=[*lines[:-1], ended])

    def _space(self, style: Style) -> Run:
        [space], _ = self._fonts.runs(" ", style)
        if space.width < _LEAST_SPACE:
            space = space._replace(kerning=(_LEAST_SPACE - space.width,), width=_LEAST_SPACE)
        self._spaces[style] = space
        return space

    def _measure(self, text: str, style: Style) -> tuple[Word, str]:
        scale = _SMALL_ICON if Style.SMALL in style else ASIDE if Style.ASIDE in style else 1
        if Style.ICON in style:
            icon = self._icons[text].scaled(scale)
            return Word((icon,), icon.width), ""
        runs, refused = self._fonts.runs(text, style)
        if scale != 1:
            small = Inline(runs, sum(run.width for run in runs), 1, is_word=True).scaled(scale)
            return Word((small,), small.width), refused
        is_label = Style.LABEL in style
        width = sum(run.width for run in runs) + 2 * LABEL_PADDING * is_label
        measured = Word(runs, width, None, is_label), refused
        self._words.setdefault(style, {})[text] = measured
        return measured


def letterspaced(text: Text, ems: float) -> Text:
    """The text with room between its letters, as small capitals need."""

    def spaced(word: Word) -> Word:
        runs = tuple(
            Run(
                run.font,
                run.text,
                tuple(k + ems for k in run.kerning),
                run.width + ems * len(run.kerning),
            )
            if isinstance(run, Run)
            else run
            for run in word.runs
        )
        return Word(runs, sum(run.width for run in runs), word.space)

    return Text([[spaced(word) for word in words] for words in text.paragraphs], text.refused)


def _fill(words: Iterable[Word], ems: float) -> Iterator[Line]:
    line: list[Word] = []
    used, first = 0.0, True
    for whole in words:
        for word in (whole,) if whole.width <= ems else _letters(whole):
            needed = word.width + (word.space.width if line and word.space else 0)
            if line and used + needed > ems:
                yield Line(line, used, first)
                line, used, first, needed = [], 0, False, word.width
            line.append(word)
            used += needed
    yield Line(line, used, first)


def _even(words: Sequence[Word], ems: float) -> list[Line]:
    best = list(_fill(words, ems))
    if len(best) > 1:
        average = sum(line.width for line in best) / len(best)
        narrow, wide = min(ems, max(average, *(word.width for word in words))), ems
        for _ in range(4):
            middle = (narrow + wide) / 2
            if len(lines := list(_fill(words, middle))) <= len(best):
                best, wide = lines, middle
            else:
                narrow = middle
    return best


def _letters(word: Word) -> Iterator[Word]:
    space = word.space
    for run in word.runs:
        pieces: Sequence[Run | Inline] = [run]
        if isinstance(run, Run):
            pieces = [Run(run.font, char, (), run.font.advance(char)) for char in run.text]
        for piece in pieces:
            yield Word((piece,), piece.width, space)
            space = None
