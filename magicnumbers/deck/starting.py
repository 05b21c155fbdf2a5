"""Starts a deck file, with the schemas beside it that let a text editor complete its keys."""

import re
from contextlib import suppress
from pathlib import Path

from magicnumbers.base.bundled import TEMPLATES, template
from magicnumbers.base.files import replace_file, write_file
from magicnumbers.base.problems import UsageError
from magicnumbers.base.reading import decode
from magicnumbers.deck.editor import is_installed

SCHEMAS = ("deck.schema.json", "playtest.schema.json")
_SCHEMA_FOLDER = ".magicnumbers"
_SCHEMA_LINE = "# yaml-language-server: $schema="


def starter_cards(game: str) -> str:
    """The YAML of a small deck for `game`, which can be played as it is."""
    return template("starter.yaml.j2").render(game=game)


def name_from(path: Path) -> str:
    """A deck's name from its file's: "tea-party.yaml" gives "Tea Party"."""
    words = re.findall(r"[^\W_]+(?:['’]\w+)?", path.name.split(".")[0])
    return " ".join(word[0].upper() + word[1:] for word in words) or "My Deck"


def check_free(path: Path, *, force: bool) -> None:
    """Refuse to start a deck where something already is. A deck is the user's, whoever wrote it."""
    try:
        if is_installed(path):
            raise UsageError(f"Cannot write {path}: it is inside the installed program.")
        if path.is_dir():
            raise UsageError(f"{path} is a folder. Name a file, such as {path / 'deck.yaml'}.")
        if path.exists() and not force:
            raise UsageError(
                f"{path} is already there. Choose another name, or add --force to replace it."
            )
    except (OSError, ValueError, RuntimeError) as error:
        raise UsageError(f"Cannot write {path}: that is not a usable file name.") from error


def start_file(path: Path, data: bytes, *, force: bool) -> None:
    check_free(path, force=force)
    file = decode(data, str(path))
    if _SCHEMA_LINE not in file.text:
        newline = "\r\n" if "\r\n" in file.as_saved else "\n"
        line = f"{_SCHEMA_LINE}{_SCHEMA_FOLDER}/{SCHEMAS[0]}{newline}"
        data = (line + file.as_saved).encode(file.codec)
    replace_file(path, data)
    for name in SCHEMAS:
        # The deck is whole without them, so failing to write one is no error.
        with suppress(UsageError):
            write_file(path.parent / _SCHEMA_FOLDER / name, (TEMPLATES / name).read_bytes())
