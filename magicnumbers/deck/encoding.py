"""Changes parts of a text file, and keeps the bytes of all the rest."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from magicnumbers.base.text import decode

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_UTF_8_CHARACTER = re.compile("[^\x00-\x7f\udc80-\udcff]")


class Splice(NamedTuple):
    """Puts `text` in the place of `start:end`, which are offsets into the decoded file."""

    start: int
    end: int
    text: str = ""


def spliced(data: bytes, splices: Iterable[Splice]) -> bytes:
    """`data` with the splices made, in the file's own encoding and line ends."""
    codec, raw = _undecoded(data)
    lead = len(raw) - len(raw.lstrip("\ufeff"))
    pairs = [found.start() - lead - at for at, found in enumerate(re.finditer("\r\n", raw))]
    newline = Counter(re.findall("\r\n?|\n", raw) or ["\n"]).most_common(1)[0][0]
    is_narrow = is_windows_1252(data)
    pieces, done = [], 0
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        start, end = (at + lead + bisect_left(pairs, at) for at in splice[:2])
        text = splice.text.replace("\n", newline)
        pieces += [raw[done:start], _in_windows_1252(text) if is_narrow else text]
        done = max(done, end)
    return "".join([*pieces, raw[done:]]).encode(codec, "surrogateescape")


def is_windows_1252(data: bytes) -> bool:
    raw = "" if 0 in data else data.decode("utf-8", "surrogateescape")
    return bool(_STRAY_BYTE.search(raw)) and not _UTF_8_CHARACTER.search(raw)


def _undecoded(data: bytes) -> tuple[str, str]:
    """The codec, and a text that gives back `data` exactly: one character for each decoded one."""
    if 0 in data:
        text = decode(data)
        for codec in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
            with suppress(UnicodeDecodeError):
                raw = data.decode(codec)
                if re.sub("\r\n?", "\n", raw.lstrip("\ufeff")) == text:
                    return codec, raw
    return "utf-8", data.decode("utf-8", "surrogateescape")


def _in_windows_1252(text: str) -> str:
    """`text` as Windows-1252 bytes. If those would be misread, it stays UTF-8."""
    with suppress(UnicodeEncodeError):
        if decode(data := text.encode("cp1252")) == decode(text.encode()):
            return data.decode("ascii", "surrogateescape")
    return text
