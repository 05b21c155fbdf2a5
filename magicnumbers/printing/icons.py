"""Icons: how a theme names them, and where they stand in a text."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from magicnumbers.base.icon_words import BRACED, with_word
from magicnumbers.base.problems import Place
from magicnumbers.base.text import name_key
from magicnumbers.printing.colors import Color
from magicnumbers.printing.deck_folder import NamedFile
from magicnumbers.printing.markup import Paragraphs, Span, Style


class Glyph(NamedTuple):
    text: str
    #: None for the colour of the words round it.
    color: Color | None
    place: Place


Icon = Glyph | NamedFile


def braced_words(text: str) -> list[str]:
    return BRACED.findall(text)


def with_icons(paragraphs: Paragraphs, known: Container[str]) -> Paragraphs:
    """Each {word} becomes its icon, or else the plain word."""
    return [[part for span in spans for part in _split(span, known)] for spans in paragraphs]


def _split(span: Span, known: Container[str]) -> Iterator[Span]:
    text, style = span
    words, *rest = BRACED.split(text)
    for name, after in zip(rest[::2], rest[1::2], strict=True):
        if name_key(name) in known:
            # An amount must not be left at the end of a line without its icon.
            yield re.sub(r"(?<=\d) $", "\u00a0", words), style
            yield name_key(name), Style.ICON | style & Style.ASIDE
            words = after
        else:
            words = with_word(words, name, after)
    yield words, style
