"""Decoding files, and the small jobs on words that every part shares."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from itertools import zip_longest

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN_PUNCTUATION = str.maketrans("‘’‚‛ʼ´`“”„‟‐‑‒–—−\u00a0\u202f", "'''''''\"\"\"\"------  ")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252 bytes, with every line ending in \\n.

    Raises UnicodeDecodeError when the bytes are none of these.
    """
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    text = data.decode(encoding or "utf-8", errors="strict" if encoding else "surrogateescape")
    if encoding is None:
        # Byte by byte, since a line pasted from another editor leaves a file half in each.
        text = re.sub("[\udc80-\udcff]+", _as_windows_1252, text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _as_windows_1252(stray: re.Match[str]) -> str:
    return stray[0].encode("utf-8", "surrogateescape").decode("cp1252")


def straighten(text: str) -> str:
    """Typographic quotes, dashes and spaces made plain. Every character keeps its offset."""
    return text.translate(_PLAIN_PUNCTUATION)


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, quotes and last punctuation."""
    plain = " ".join(straighten(unicodedata.normalize("NFKC", straighten(name))).split()).casefold()
    return plain.rstrip(" .!?,;:") or plain


def is_slip(typed: str, meant: str) -> bool:
    """Whether one letter is wrong, missing or extra, or two neighbours are swapped."""
    pairs = enumerate(zip_longest(typed, meant))
    same = next((at for at, (one, other) in pairs if one != other), len(typed))
    one, other = typed[same:], meant[same:]
    is_swap = one[:2] == other[:2][::-1] and one[2:] == other[2:]
    return one != other and (is_swap or one[1:] in (other, other[1:]) or one == other[1:])


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Items as a person lists them: "a, b and c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last
