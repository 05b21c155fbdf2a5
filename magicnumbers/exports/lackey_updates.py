"""What lets Lackey install a plugin from a web address, and notice every change to it."""

import re
from array import array
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from hashlib import sha256

from magicnumbers.base.bundled import template

#: A file of the export that is being replaced, by its path; empty if there is none.
Earlier = Callable[[str], bytes]

_MODULUS = 100_000_000


def checksum(data: bytes) -> int:
    """Lackey's checksum: signed bytes but line ends, summed with C's remainder, less one."""
    total = 0
    for byte in array("b", data.translate(None, b"\r\n")):
        total += byte
        if total >= _MODULUS:
            total -= _MODULUS
        elif total <= -_MODULUS:
            total += _MODULUS
    return total - 1


def updatable(
    files: Mapping[str, bytes], earlier: Earlier, *, name: str, url: str, images: str, today: date
) -> dict[str, bytes]:
    """The plugin's `files` as they must be served under `url`, with the two that list them."""
    digest = sha256(b"".join(sha256(data).digest() for data in files.values()))
    edition = f"edition {digest.hexdigest()[:12]}"
    day = _day(earlier("version.txt"), edition, today)
    version = template("exports/version.xml.j2").render(
        name=name, url=url, day=day, edition=edition
    )
    served = {
        path: _told_apart(data, earlier(path))
        for path, data in {**files, "version.txt": version.encode()}.items()
    }
    lines = [
        f"{name}\t{day:%m-%d-%y}",
        # Faces are listed too. One fetched only when missing would stay stale after an edit.
        *(f"plugins/{name}/{path}\t{url}{path}\t{checksum(data)}" for path, data in served.items()),
        "CardGeneralURLs:",
        f"{url}{images}/",
    ]
    return {**served, "updatelist.txt": "".join(f"{line}\n" for line in lines).encode()}


def _day(earlier: bytes, edition: str, today: date) -> date:
    """A version is only a date, so a second edition in one day takes the next day's."""
    if found := re.search(rb"<lastupdateYYMMDD>(\d{6})<", earlier):
        with suppress(ValueError):
            last = datetime.strptime(found[1].decode(), "%y%m%d").date()
            return last if edition.encode() in earlier else max(today, last + timedelta(days=1))
    return today


def _told_apart(data: bytes, earlier: bytes) -> bytes:
    """The file, with a space at its end if it has changed and its checksum has not."""
    body = data.removesuffix(b"\n")
    spaced = body + b" " + data[len(body) :]
    if earlier in (data, spaced):
        return earlier
    return spaced if checksum(data) == checksum(earlier) else data
