"""**Bold**, *italic* and the "Action:" label in card text. All else is printed as typed."""

import re
from enum import Flag, auto


class Style(Flag):
    PLAIN = 0
    BOLD = auto()
    ITALIC = auto()
    TITLE = auto()
    LABEL = auto()


Span = tuple[str, Style]

# Stars count only at the outer edges of words, so "2 * 3" and "2*3*4" keep theirs.
_EMPHASIS = re.compile(
    r"(?<![A-Za-z0-9*])(\*{1,3})(?=[^\s*])(.+?)(?<=\S)(?<!\s\*)\1(?![A-Za-z0-9*])"
)
_LABEL = re.compile(r"(?:^|(?<=[.!?)] ))(\*{0,2})(action ?:|action(?=\*+:))\1:?\s*", re.IGNORECASE)
_BY_STARS = {1: Style.ITALIC, 2: Style.BOLD, 3: Style.BOLD | Style.ITALIC}


def plain(text: str, style: Style) -> list[list[Span]]:
    """A paragraph for each line, with no markup read."""
    return [[(line, style)] for line in text.splitlines() if line.strip()]


def emphasised(text: str, style: Style = Style.PLAIN) -> list[list[Span]]:
    return [_spans(line, style) for line in text.splitlines() if line.strip()]


def rules_text(text: str) -> list[list[Span]]:
    """Like `emphasised`, but each "Action:" ability starts a paragraph, under its label."""
    paragraphs = []
    for line in text.splitlines():
        before, *abilities = _LABEL.split(line.strip())
        paragraphs += emphasised(before)
        for label, ability in zip(abilities[1::3], abilities[2::3], strict=True):
            tag = (label.rstrip(" :") + ":", Style.BOLD | Style.LABEL)
            paragraphs.append([tag, (" ", Style.PLAIN), *_spans(ability, Style.PLAIN)])
    return paragraphs


def _spans(text: str, style: Style) -> list[Span]:
    spans, done = [], 0
    for found in _EMPHASIS.finditer(text):
        spans.append((text[done : found.start()], style))
        # Italic inside italic is upright, as in any book.
        spans += _spans(found[2], style ^ _BY_STARS[len(found[1])])
        done = found.end()
    return [*spans, (text[done:], style)]
