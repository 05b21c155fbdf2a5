"""**Bold**, *italic* and the "Action:" label in card text. All else is printed as typed."""

import re
from collections.abc import Iterator
from enum import Flag, auto


class Style(Flag):
    PLAIN = 0
    BOLD = auto()
    ITALIC = auto()
    TITLE = auto()
    LABEL = auto()
    #: The span's text is the name of an icon, which may be set small.
    ICON = auto()
    SMALL = auto()
    #: Reminder text, which is smaller than the words round it.
    ASIDE = auto()


Span = tuple[str, Style]
Paragraphs = list[list[Span]]

# Stars count only at the outer edges of words, so "2 * 3", "2*3*4" and "(*)" keep theirs.
_STARS = re.compile(r"(?<!\*)\*{1,3}(?!\*)")
_OPENS = re.compile(r"(?<![A-Za-z0-9])\*+[^\s*)\],;:!?/]")
_CLOSES = re.compile(r"(?<=[^\s(\[/])\*+(?![A-Za-z0-9*])")
_LABEL = re.compile(r"(?:^|(?<=[.!?)] ))(\*{0,2})(action ?:|action(?=\*+:))\1:?\s*", re.IGNORECASE)


def plain(text: str, style: Style) -> Paragraphs:
    """A paragraph for each line, with no markup read."""
    return [[(line, style)] for line in text.splitlines() if line.strip()]


def emphasised(text: str, style: Style = Style.PLAIN) -> Paragraphs:
    return [_spans(line, style) for line in text.splitlines() if line.strip()]


def rules_text(text: str) -> Paragraphs:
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
    for at, stars in sorted(_paired_stars(text)):
        spans.append((text[done:at], style))
        # Italic inside italic is upright, as in any book.
        style ^= Style.BOLD if stars == 2 else Style.ITALIC
        done = at + stars
    return [*spans, (text[done:], style)]


def _paired_stars(text: str) -> Iterator[tuple[int, int]]:
    """The offset and length of every * or ** that has a partner."""
    unclosed: list[range] = []
    for found in _STARS.finditer(text):
        stars = range(*found.span())
        if unclosed and _CLOSES.match(text, stars.start):
            while unclosed and stars:
                opening = unclosed.pop()
                count = min(2, len(opening), len(stars))
                yield from ((opening[-count], count), (stars[0], count))
                stars = stars[count:]
                if opening[:-count]:
                    unclosed.append(opening[:-count])
        elif _OPENS.match(text, stars.start):
            unclosed.append(stars)
