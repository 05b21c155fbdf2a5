"""What the designs of one deck share: its theme and fonts, and the problems met on the way."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from magicnumbers.base.problems import InputError, Place, Problem, has_errors, in_order
from magicnumbers.base.text import listed, name_key
from magicnumbers.deck import Deck
from magicnumbers.printing.colors import Color, Palette, palette
from magicnumbers.printing.deck_folder import UnusableFile, file_in_folder
from magicnumbers.printing.fonts import Fonts, unsupported_script
from magicnumbers.printing.icons import Glyph, Icon, braced_words, with_icons
from magicnumbers.printing.keywords import Keywords
from magicnumbers.printing.markup import Paragraphs, Span, Style, plain
from magicnumbers.printing.pictures import Picture, load_picture
from magicnumbers.printing.shapes import Box
from magicnumbers.printing.sizes import INCH, POKER, Size
from magicnumbers.printing.theme import read_theme
from magicnumbers.printing.typesetting import Block, Inline, Text, Typesetter, letterspaced

_CARRY_ON = "To go ahead all the same, run print or export with --carry-on."
_FEWEST_DPI = 150


class Source(NamedTuple):
    """Where some words come from, for naming them in a problem: 'the title of "Teapot"'."""

    name: str
    place: Place


class Studio:
    def __init__(self, deck: Deck, size: Size | None = None, *, low_ink: bool = False) -> None:
        self.deck, self.low_ink = deck, low_ink
        self.theme, problems = read_theme(deck)
        fonts = Fonts(self.theme.fonts)
        self.problems = [*problems, *fonts.problems]
        self.icons: dict[str, Inline] = {}
        self.typesetter = Typesetter(fonts, self.icons)
        for name, icon in self.theme.icons.items():
            if inline := self._inline(name, icon, fonts):
                self.icons[name] = inline
        self.keywords = Keywords(deck)
        self.size = size or self.theme.card_size
        self.card = Box(0, 0, *self.size)
        #: Designs are measured for a poker card, and multiplied by this.
        self.scale = min(self.size.width / POKER.width, self.size.height / POKER.height)
        self.smallest = self.theme.sizes["smallest"]
        self.caption_size = max(self.smallest, self.points("type") * 0.92)

    def points(self, role: str) -> float:
        """The size at which text starts. On a small card, small text gives up less than large."""
        size = self.theme.sizes[role]
        scale = self.scale**0.6 if self.scale < 1 and size < 12 else self.scale
        return max(self.smallest, size * scale)

    def palette(self, main: Color) -> Palette:
        colors = self.theme.colors
        return palette(main, colors["paper"], colors["ink"], low_ink=self.low_ink)

    def text(self, paragraphs: Iterable[Sequence[Span]], source: Source) -> Text:
        text = self.typesetter.text(paragraphs)
        by_script: dict[str, list[str]] = {}
        for char in dict.fromkeys(text.refused):
            by_script.setdefault(unsupported_script(char), []).append(char)
        for script, chars in by_script.items():
            named = listed([*map(_code_point, chars[:3]), *(["others"] if chars[3:] else [])])
            if script:
                message = f"{source.name} holds {script} ({named}), which would print wrongly"
                fix = "Write it in another script, or make it a picture."
            else:
                message = f"no font has {named}, in {source.name}"
                fix = (
                    "Put a TrueType font that has it in the deck's folder, and name it:\n"
                    "theme: {fonts: {fallback: MyFont.ttf}}"
                )
            self.problems.append(Problem(source.place, message, fix))
        return text

    def prose(self, paragraphs: Paragraphs, source: Source) -> Text:
        """Like `text`, for words among which there may be icons."""
        return self.text(with_icons(paragraphs, self.icons), source)

    def caption(self, name: str, source: Source) -> Text:
        """The name of a number, in capitals, as one word."""
        capitals = "\u00a0".join(name.upper().split())
        return letterspaced(self.text(plain(capitals, Style.BOLD), source), 0.02)

    def icon_called(self, name: str) -> str | None:
        return key if name and (key := name_key(name)) in self.icons else None

    def icons_in(self, *texts: str) -> dict[str, object]:
        """What each {word} in some texts looks like, for a print record."""
        looks: dict[str, object] = {}
        for name in (name_key(word) for text in texts for word in braced_words(text)):
            icon, inline = self.theme.icons.get(name), self.icons.get(name)
            if inline and isinstance(inline.drawing, Picture):
                looks[name] = inline.drawing.digest
            else:
                looks[name] = (icon.text, icon.color) if inline and isinstance(icon, Glyph) else ""
        return looks

    def fit(self, text: Text, box: Box, largest: float, leading: float, source: Source) -> Block:
        block = text.fit(box.width, box.height, largest, self.smallest, leading)
        return self.within(block, box, source)

    def within(self, block: Block, box: Box, source: Source) -> Block:
        """The block; or, if it overflows the box, a problem and as much of it as fits."""
        if not block.lines or block.height <= box.height + 1e-6:
            return block
        message = f"{source.name} does not fit, even at {self.smallest:g} points"
        share = max(1, round(100 * (1 - len(block.head(box.height).lines) / len(block.lines))))
        fix = f"Shorten it by about {share}%, or use larger cards."
        self.problems.append(Problem(source.place, message, fix))
        return self.typesetter.cut_short(block, box.width, box.height)

    def picture(self, name: str, source: Source) -> Picture | None:
        try:
            return load_picture(file_in_folder(self.deck, name))
        except UnusableFile as error:
            message = f'{source.name}, "{name}", {error.reason}'
            self.problems.append(
                Problem(source.place, message, error.fix, "warning" if error.absent else "error")
            )
            return None

    def check_sharpness(self, picture: Picture, scale: float, source: Source) -> None:
        """`scale` is the size at which one of its pixels is printed, in points."""
        if (dpi := round(INCH / scale)) < _FEWEST_DPI:
            size = f"{picture.width} x {picture.height} pixels"
            message = f"{source.name} has a low resolution, and will look blurred"
            fix = (
                f"Its {size} print at {dpi} dots an inch. "
                f"Use one at least {ceil(picture.width * scale * _FEWEST_DPI / INCH)} pixels wide."
            )
            self.problems.append(Problem(source.place, message, fix, "warning"))

    def verdict(self, *, carry_on: bool) -> tuple[Problem, ...]:
        """The problems so far as warnings. Raises InputError for errors, unless carrying on."""
        problems = in_order(self.problems)
        if has_errors(problems) and not carry_on:
            *others, last = problems
            raise InputError([*others, replace(last, fix=f"{last.fix}\n{_CARRY_ON}".strip())])
        return tuple(replace(problem, severity="warning") for problem in problems)

    def _inline(self, name: str, icon: Icon, fonts: Fonts) -> Inline | None:
        """None for an icon that cannot be drawn, whose word is then printed."""
        source = Source(f'the icon for "{name}"', icon.place)
        if not isinstance(icon, Glyph):
            picture = self.picture(icon.name, source)
            return Inline.of_picture(picture) if picture else None
        if self.text(plain(icon.text, Style.BOLD), source).refused:
            return None
        runs, _ = fonts.runs(icon.text, Style.BOLD)
        return Inline(runs, sum(run.width for run in runs), 1, icon.color)


def _code_point(char: str) -> str:
    return f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
