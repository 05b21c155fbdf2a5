"""Words in braces, which stand for icons."""

import re

NAME = r"[^\W\d_](?:[\w '’-]{0,38}\w)?"
BRACED = re.compile(rf"(?<!\{{)\{{({NAME})\}}(?!\}})")


def with_word(before: str, word: str, after: str) -> str:
    """An icon needs no space round it, and its word does."""
    return before + " " * before[-1:].isalnum() + word + " " * after[:1].isalnum() + after


def spelt_out(text: str) -> str:
    """Each {word} as the plain word, just as a card prints it when the deck has no such icon."""
    plain, *rest = BRACED.split(text)
    for word, after in zip(rest[::2], rest[1::2], strict=True):
        plain = with_word(plain, word, after)
    return plain
