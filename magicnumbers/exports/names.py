"""Names that are safe in every file system, and that stay apart."""

import re
from collections.abc import Iterable

from anyascii import anyascii

#: What stands for the title of a card that has none, where a format needs one.
BLANK = "Blank card"

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def slug(text: str, fallback: str) -> str:
    """Lower-case letters, digits and hyphens: fit for a file name, an address or a command."""
    words = re.findall("[a-z0-9]+", anyascii(text).lower().replace("'", ""))
    name = "-".join(words)[:40].rstrip("-") or fallback
    return f"{name}-{fallback}" if _WINDOWS_DEVICES.fullmatch(name) else name


def distinct(names: Iterable[str], pattern: str, *, taken: Iterable[str] = ()) -> list[str]:
    """`names`, with each repeat numbered as `pattern` says. Letter case makes no difference."""
    names = list(names)
    used = {name.casefold() for name in taken}
    # A number is never given if another card was written with it.
    written = {name.casefold() for name in names}
    numbers: dict[str, int] = {}
    result = []
    for name in names:
        key, choice = name.casefold(), name
        while choice.casefold() in used or (choice != name and choice.casefold() in written):
            numbers[key] = numbers.get(key, 1) + 1
            choice = pattern.format(name, numbers[key])
        used.add(choice.casefold())
        result.append(choice)
    return result
