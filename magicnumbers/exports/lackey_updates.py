"""The two files that let Lackey install and update a plugin from a web address."""

from array import array
from collections.abc import Mapping
from datetime import date

from magicnumbers.base.bundled import template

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


def update_files(
    files: Mapping[str, bytes], *, name: str, url: str, images: str, day: date
) -> dict[str, bytes]:
    """version.txt and updatelist.txt, for a plugin whose `files` will be served under `url`."""
    version = template("exports/version.xml.j2").render(name=name, url=url, day=day).encode()
    lines = [
        f"{name}\t{day:%m-%d-%y}",
        # Faces are listed too. One fetched only when missing would stay stale after an edit.
        *(
            f"plugins/{name}/{path}\t{url}{path}\t{checksum(data)}"
            for path, data in {**files, "version.txt": version}.items()
        ),
        "CardGeneralURLs:",
        f"{url}{images}/",
    ]
    return {"version.txt": version, "updatelist.txt": "".join(f"{x}\n" for x in lines).encode()}
