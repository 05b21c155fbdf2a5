"""A deck's pictures, turned upright and reduced to what a printer can use."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from magicnumbers.printing.deck_folder import UnusableFile

#: Over 400 dots an inch along a whole poker card.
MAX_PIXELS = 1500
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")


class Picture(NamedTuple):
    #: Of the file, so that two copies of one picture are stored once.
    digest: str
    data: bytes
    width: int
    height: int
    transparent: bool


def load_picture(path: Path) -> Picture:
    with _refusing():
        status = path.stat()
        return _load(path, status.st_mtime_ns, status.st_size)


def picture_from(data: bytes) -> Picture:
    with _refusing():
        return _decoded(data)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise UnusableFile("has too many pixels", "Save a smaller copy of it.") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise UnusableFile("cannot be read as a picture", "Save it as PNG or JPEG.") from error


@lru_cache(maxsize=128)
def _load(path: Path, modified: int, size: int) -> Picture:
    return _decoded(path.read_bytes())


def _decoded(data: bytes) -> Picture:
    with warnings.catch_warnings():
        warnings.simplefilter("error", Image.DecompressionBombWarning)
        image: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
    is_photo = image.format in ("JPEG", "MPO")
    image.draft(None, (MAX_PIXELS, MAX_PIXELS))
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        # Converting 16-bit grey clips it to white, unless it is scaled first.
        image = image.convert("I").point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    image.thumbnail((MAX_PIXELS, MAX_PIXELS), Image.Resampling.LANCZOS)
    # Or a JPEG's comment would be written out again.
    image.info.pop("comment", None)
    file = BytesIO()
    if is_photo:
        image.save(file, "JPEG", quality=92)
    else:
        image.save(file, "PNG", compress_level=1)
    return Picture(
        sha256(data).hexdigest()[:24], file.getvalue(), *image.size, image.mode == "RGBA"
    )
