"""A Tabletop Simulator saved object, and the sheets of card faces that it is cut from."""

import hashlib
import itertools
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

from magicnumbers.base.files import SIGNATURE
from magicnumbers.deck import Card, Deck
from magicnumbers.exports.changes import Changes, Field
from magicnumbers.exports.tabletop import merged, set_aside
from magicnumbers.printing.images import CardImages, encode

_COLUMNS, _ROWS = 10, 7
#: The last cell of a sheet is what others see of a card in a hand, so no card may have it.
_PER_SHEET = _COLUMNS * _ROWS - 1
_LONGEST_SIDE = 4096
_WIDTH = 405
_THUMBNAIL = 256
#: A card's number is 100 times its sheet's, and must fit 32 bits. Hand-made decks use low ones.
_SHEET_NUMBERS = range(10_000, 10_000_000)

# The game styles names and descriptions with tags such as [b] and [ff0000].
_TAG = re.compile(
    r"\[(/?(?:[biusc]|sub|sup|url(?:=[^]]*)?)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\]", re.I
)

Json = dict[str, object]


@dataclass(frozen=True)
class SavedObject:
    json: bytes
    thumbnail: bytes
    #: The sheets and the back, by file name.
    pictures: dict[str, bytes]


def saved_object(deck: Deck, changes: Changes, *, url: str, carry_on: bool) -> SavedObject:
    """`url`, ending in a slash, is where the game will find the pictures."""
    deck = merged(deck)
    images = _images(deck, carry_on)
    faces, back = images.faces(deck.cards), images.back()
    pictures: dict[str, bytes] = {}

    def keep(stem: str, image: Image.Image) -> str:
        data = encode(image)
        # The game caches a picture by its address, so a changed one needs a new name.
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        pictures[name] = data
        return url + name

    back_url = keep("back", back)
    sheets: dict[str, Json] = {}
    ids: dict[Card, int] = {}
    for number, start in enumerate(range(0, len(deck.cards), _PER_SHEET), 1):
        cards = deck.cards[start : start + _PER_SHEET]
        sheet = _sheet(list(itertools.islice(faces, len(cards))), back)
        face_url = keep(f"sheet{number}", sheet)
        key = _sheet_number(face_url, back_url)
        while str(key) in sheets:
            key += 1
        ids |= {card: 100 * key + slot for slot, card in enumerate(cards)}
        sheets[str(key)] = {
            "FaceURL": face_url,
            "BackURL": back_url,
            "NumWidth": sheet.width // back.width,
            "NumHeight": sheet.height // back.height,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,
        }
    changes.include(images.problems)

    aside, objects = set_aside(deck), _Objects(ids, sheets, changes)
    piles = [objects.pile(deck, [card for card in deck.cards if card not in aside], aside=False)]
    if aside:
        piles.append(objects.pile(deck, [card for card in deck.cards if card in aside], aside=True))
    document = {"SaveName": deck.name, "Note": f"{SIGNATURE}.", "ObjectStates": piles}
    back.thumbnail((_THUMBNAIL, _THUMBNAIL))
    thumbnail = Image.new("RGBA", (_THUMBNAIL, _THUMBNAIL))
    thumbnail.paste(back, ((_THUMBNAIL - back.width) // 2, (_THUMBNAIL - back.height) // 2))
    return SavedObject(json.dumps(document, indent=2).encode(), encode(thumbnail), pictures)


def _sheet_number(*urls: str) -> int:
    """The game knows a sheet by its number, so decks that meet on a table must not share one."""
    digest = hashlib.sha256(" ".join(url.rpartition("/")[2] for url in urls).encode()).digest()
    return _SHEET_NUMBERS[int.from_bytes(digest) % len(_SHEET_NUMBERS)]


def _images(deck: Deck, carry_on: bool) -> CardImages:
    images = CardImages(deck, width=_WIDTH, carry_on=carry_on)
    width, height = images.size
    if height * _ROWS <= _LONGEST_SIDE:
        return images
    return CardImages(deck, width=width * (_LONGEST_SIDE // _ROWS - 1) // height, carry_on=carry_on)


def _sheet(faces: list[Image.Image], back: Image.Image) -> Image.Image:
    """The faces edge to edge, since the game cuts evenly, with the back in every spare cell."""
    cells = len(faces) + 1
    rows = min(_ROWS, max(2, math.isqrt(cells)))
    columns = max(2, math.ceil(cells / rows))
    sheet = Image.new("RGB", (columns * back.width, rows * back.height))
    for slot in range(rows * columns):
        row, column = divmod(slot, columns)
        image = faces[slot] if slot < len(faces) else back
        sheet.paste(image, (column * back.width, row * back.height))
    return sheet


class _Objects:
    """Makes the game's objects, each with an identity of its own."""

    def __init__(self, ids: dict[Card, int], sheets: dict[str, Json], changes: Changes) -> None:
        self._ids, self._sheets, self._changes = ids, sheets, changes
        self._guids: Iterator[int] = itertools.count(0xA00001)

    def pile(self, deck: Deck, cards: list[Card], *, aside: bool) -> Json:
        """The draw pile, face down, or the cards set aside, face up beside it."""
        place = {
            "posX": 3 if aside else 0,
            "posY": 1,
            "posZ": 0,
            "rotX": 0,
            "rotY": 180,
            "rotZ": 0 if aside else 180,
            "scaleX": 1,
            "scaleY": 1,
            "scaleZ": 1,
        }
        copies = [card for card in cards for _ in range(card.copies)]
        contained = [self._card(card, place) for card in copies]
        if len(contained) == 1:  # The game has no deck of one.
            return contained[0]
        return {
            "Name": "DeckCustom",
            "GUID": f"{next(self._guids):06x}",
            "Transform": place,
            "Nickname": "Set aside" if aside else self._text(Field(deck, "name")),
            "Description": "" if aside else self._text(Field(deck, "description")),
            "DeckIDs": [self._ids[card] for card in copies],
            "CustomDeck": self._sheets_of(cards),
            "ContainedObjects": contained,
        }

    def _card(self, card: Card, place: dict[str, int]) -> Json:
        return {
            "Name": "Card",
            "GUID": f"{next(self._guids):06x}",
            "Transform": place,
            "Nickname": self._text(Field(card, "title")),
            "Description": self._text(Field(card, "text")),
            "CardID": self._ids[card],
            "CustomDeck": self._sheets_of([card]),
            "Hands": True,
            "HideWhenFaceDown": True,
        }

    def _sheets_of(self, cards: list[Card]) -> dict[str, Json]:
        keys = (str(self._ids[card] // 100) for card in cards)
        return {key: self._sheets[key] for key in keys}

    def _text(self, field: Field) -> str:
        for tag in _TAG.finditer(field.text):
            reason = "Tabletop Simulator reads some words in square brackets as styles"
            self._changes.note(field, reason, f'"{tag[0]}" became "({tag[1]})" in the tooltip')
        return _TAG.sub(r"(\1)", field.text)
