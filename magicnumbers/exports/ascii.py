"""Plain ASCII for other characters, which must never read as something else: 2³ is not 23."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from anyascii import anyascii

from magicnumbers.base.text import straighten

#: Signs that have a usual ASCII form. Any other is given by its name.
_SIGNS = {
    "×": "*",
    "·": "*",
    "⋅": "*",
    "÷": "/",
    "⁄": "/",
    "∕": "/",
    "±": "+/-",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "≈": "~",
    "→": "->",
    "←": "<-",
    "⇒": "=>",
    "‰": " per mille",
    "†": "(dagger)",
    "¥": "JPY",
    "©": "(C)",
    "®": "(R)",
}
_LEVELS = {"<super>": "^", "<sub>": "_"}


def pieces(text: str) -> Iterator[tuple[str, str]]:
    """The whole text in pieces, each with the printable ASCII, tabs and line breaks for it."""
    text, at = unicodedata.normalize("NFC", text), 0
    for level, group in groupby(text, _level):
        for piece in ["".join(group)] if level else group:
            before, after = text[at - 1 : at], text[at + len(piece) : at + len(piece) + 1]
            yield piece, _raised(piece, level) if level else _plain(piece, before, after)
            at += len(piece)


def _level(char: str) -> str:
    # Neither ™ nor the º of an ordinal is a power.
    if char.isascii() or unicodedata.category(char) in ("So", "Lo"):
        return ""
    return _LEVELS.get(unicodedata.decomposition(char).partition(" ")[0], "")


def _raised(piece: str, level: str) -> str:
    plain = anyascii(piece)
    return level + (plain if len(plain) == 1 or plain.isdigit() else f"({plain})")


def _plain(char: str, before: str, after: str) -> str:
    if re.fullmatch(r"[ -~\t\n]", straight := straighten(char)):
        return straight
    if char.isspace():
        return " "
    if char in _SIGNS:
        return _SIGNS[char]
    if char == "π" and not (before.isalpha() or after.isalpha()):
        return "pi"
    category, plain = unicodedata.category(char), re.sub("[^ -~]", "", anyascii(char))
    if category == "Cf":
        return ""
    if category in ("No", "Nl") and plain:
        return " " * before.isnumeric() + plain + " " * after.isdecimal()
    # One look-alike says too little of a symbol: ✓ is not "v", nor ⚀ "1".
    is_symbol = category in ("Sm", "So", "Sc") and "<wide>" not in unicodedata.decomposition(char)
    if is_symbol and not re.search("[A-Za-z]{2}", plain):
        return _named(char)
    # Accents and skin tones have no width to keep.
    return plain if plain or category[0] in "LM" or category == "Sk" else _named(char)


def _named(char: str) -> str:
    return f"({unicodedata.name(char, '').lower() or f'U+{ord(char):04X}'})"
