"""Putting a picture in a deck's folder, and saying which part of it a card shows."""

import re
from pathlib import Path, PurePath

from magicnumbers.base.files import write_file
from magicnumbers.base.problems import InputError, Place, Problem, UsageError
from magicnumbers.base.reading import MAX_FILE_BYTES
from magicnumbers.base.text import name_key
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.editor import DeckFile
from magicnumbers.deck.fields import key_of
from magicnumbers.deck.settings import as_if_set, values_of

_FOLDER, _FOCUS = "art", ("theme", "focus")
_POINT = re.compile(r"(100|\d?\d)% (100|\d?\d)%")


def add_picture(file: DeckFile, name: str, data: bytes) -> str:
    """Keep a picture beside a deck, and give its path from there.

    It is written afresh, upright and no larger than a printer can use, so that nothing but the
    picture is kept: a photograph would otherwise tell whoever gets the deck where it was taken.
    """
    from anyascii import anyascii

    from magicnumbers.printing.deck_folder import UnusableFile
    from magicnumbers.printing.pictures import picture_from

    file.check_editable()
    if len(data) > MAX_FILE_BYTES:
        raise UsageError("That is larger than the limit of 10 MB.")
    try:
        picture = picture_from(data)
    except UnusableFile as error:
        raise UsageError(f"{name} {error.reason}. {error.fix}") from error
    words = re.findall("[a-z0-9]+", anyascii(PurePath(name).stem).lower())
    stem = f"{'-'.join(words)[:40] or 'picture'}-{picture.digest[:6]}"
    path = f"{_FOLDER}/{stem}.{'png' if b'PNG' in picture.data[:4] else 'jpg'}"
    folder = file.path.parent.resolve()
    if not (folder / path).resolve().is_relative_to(folder):
        raise UsageError(f'The "{_FOLDER}" folder leads outside the deck\'s own.')
    write_file(folder / path, picture.data)
    return path


def picture_data(deck: Deck, name: str) -> bytes:
    """A picture in the deck's folder, as PNG or JPEG. No other kind of file can be had so."""
    from magicnumbers.printing.deck_folder import UnusableFile, file_in_folder
    from magicnumbers.printing.pictures import load_picture

    try:
        return load_picture(file_in_folder(deck, name)).data
    except UnusableFile as error:
        raise UsageError(f"{Path(name).name} {error.reason}.") from error


def focuses(deck: Deck) -> list[str]:
    """For each card, the point that its picture is cropped about, as in "30% 20%", or ""."""
    from magicnumbers.printing.theme import read_theme

    points = map(read_theme(deck)[0].focus_of, deck.cards)
    return [f"{point.across:.0%} {point.down:.0%}" if point else "" for point in points]


def focused(deck: Deck, card: Card, focus: str) -> Deck:
    """The deck in which to draw a card that has not been saved with this focus."""
    if not card.image:
        return deck
    deck = as_if_set(deck, _path_of(deck, card.title or card.image), None)
    return as_if_set(deck, _path_of(deck, card.image), _checked(focus) or None)


def with_focus(file: DeckFile, index: int | None, old: Card | None, focus: str) -> DeckFile:
    """`file` has just had `old` replaced by the card at `index`. With no `index`, it was removed.

    A focus goes by the picture, and so outlasts a new title, unless other cards share the picture.
    """
    cards, before = file.deck.cards, focuses(file.deck)
    others = [card for at, card in enumerate(cards) if at != index and card.image]
    taken = {name_key(name) for card in others for name in (card.title, card.image)}
    card = None if index is None else cards[index]
    keep = {name_key(card.title), name_key(card.image)} if card and card.image else set()
    for name in (old.title, old.image) if old and old.image else ():
        if name_key(name) not in taken | keep:
            file = file.with_setting(_path_of(file.deck, name), None)
    if index is None or not card or not card.image or before[index] == _checked(focus):
        return file
    free = [name for name in (card.image, card.title) if name and name_key(name) not in taken]
    for name in free:
        file = file.with_setting(_path_of(file.deck, name), None)
    if focuses(file.deck)[index] == focus:
        return file
    # What is shared can be overruled but not taken away, and the middle is the nearest to none.
    return file.with_setting(_path_of(file.deck, next(iter(free), card.image)), focus or "50% 50%")


def _path_of(deck: Deck, name: str) -> tuple[str, ...]:
    """The file may spell a title with other quotes or stops."""
    given = (path for path in values_of(deck) if path[:-1] == _FOCUS)
    return next((p for p in given if name_key(p[-1]) == name_key(key_of(name))), (*_FOCUS, name))


def _checked(focus: str) -> str:
    if focus and not _POINT.fullmatch(focus):
        raise InputError([Problem(Place("focus"), "a focus must be a point in the picture")])
    return focus
