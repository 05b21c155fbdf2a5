"""Reading users' files as bytes and as text."""

import re
from dataclasses import dataclass
from pathlib import Path

from magicnumbers.base.problems import InputError, Place, Problem, UsageError

MAX_FILE_BYTES = 10 * 1024 * 1024
WINDOWS_1252 = "cp1252"

#: The lowest is trusted most, and the library breaks a tie. Left to rank them all, it takes UTF-8
#: that is full of symbols for cp1252.
_TRUST = {"utf_8": 0, "utf_32": 1, "utf_16": 2, WINDOWS_1252: 3, "utf_16_le": 4, "utf_16_be": 4}
#: Any text of ours has some ASCII in it, and no NUL.
_TEXT = re.compile(r"\ufeff*|(?=.*?[\t-~])[^\0]*+", re.DOTALL)
_HOW_TO_SAVE = 'Open it in a text editor, choose "Save As", and pick UTF-8 as the encoding.'


@dataclass(frozen=True)
class Decoded:
    name: str
    #: With the file's own line ends.
    as_saved: str
    #: What turns `as_saved` back into the file's bytes.
    codec: str

    @property
    def text(self) -> str:
        """With every line ending in \\n."""
        return self.as_saved.replace("\r\n", "\n").replace("\r", "\n")

    def doubts(self) -> list[Problem]:
        """Nearly any bytes can be read as Windows-1252, so only a person can judge it."""
        if self.codec != WINDOWS_1252:
            return []
        words = (
            (sum(not char.isascii() for char in word[0]), -row, word.start(), word[0][:40])
            for row, line in enumerate(self.text.split("\n"), 1)
            if not line.isascii()
            for word in re.finditer(r"[\w\x80-\uffff]+", line)
        )
        _, row, column, oddest = max(words)
        message = (
            "this file is not UTF-8, so its letters are ambiguous; "
            f'as Windows-1252, this word reads "{oddest}"'
        )
        place = Place(self.name, -row, column + 1)
        return [Problem(place, message, _HOW_TO_SAVE, "warning")]


def decode(data: bytes, name: str) -> Decoded:
    """Raises UsageError if the bytes are not text."""
    from charset_normalizer import from_bytes

    # No threshold, since a short deck of symbols looks like noise.
    matches = from_bytes(data, cp_isolation=[*_TRUST], threshold=100, preemptive_behaviour=False)
    texts = (match for match in matches if _TEXT.fullmatch(str(match)))
    match = min(texts, key=lambda match: _TRUST[match.encoding], default=None)
    if match is None:
        raise UsageError(f"Cannot read {name}: it is not text in a usual encoding. {_HOW_TO_SAVE}")
    codec = "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    return Decoded(name, str(match).lstrip("\ufeff"), codec)


def read_bytes(path: Path) -> bytes:
    """A user's file, refused if it is over the size limit."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "that is not a usable file name"
        raise UsageError(f"Cannot read {path}: {reason}.") from error
    check_size(data, str(path))
    return data


def check_size(data: bytes, name: str) -> None:
    if len(data) > MAX_FILE_BYTES:
        message = "this file is larger than the limit of 10 MB"
        raise InputError([Problem(Place(name), message, "Split it into smaller files.")])


def read_file(path: Path) -> Decoded:
    return decode(read_bytes(path), str(path))


def read_text(path: Path) -> str:
    return read_file(path).text
