"""A Tabletop Simulator saved object, and the sheets of card faces that it is cut from."""

import hashlib
import itertools
import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PIL import Image

from magicnumbers.base.files import SIGNATURE
from magicnumbers.base.icon_words import spelt_out
from magicnumbers.deck import Card, Deck
from magicnumbers.exports.changes import Changes, Field
from magicnumbers.exports.tabletop import laid_out, merged, rules_text
from magicnumbers.printing.images import CardImages, encode
from magicnumbers.printing.tokens import token_cards

_COLUMNS, _ROWS = 10, 7
#: The last cell of a sheet is what others see of a card in a hand, so no card may have it.
_PER_SHEET = _COLUMNS * _ROWS - 1
_LONGEST_SIDE = 4096
_WIDTH = 405
_THUMBNAIL = 256
_TOKENS_OF_A_KIND = 20
#: From the middle of one pile to that of the next.
_SPACING = 3
_PILES_IN_A_ROW = 8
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
    layout, tokens = laid_out(deck), token_cards(deck, _TOKENS_OF_A_KIND)
    deck = replace(deck, cards=(*deck.cards, *tokens))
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

    objects = _Objects(ids, sheets, changes)
    name = objects.text(Field(deck, "name"))
    rules = objects.text(Field(deck, "description"), spelt_out(rules_text(deck)))
    stacks = [
        (name, False, layout.drawn),
        *((pile.name.capitalize(), pile.face_up, pile.cards) for pile in layout.piles),
        ("Set aside", True, layout.aside),
        *((f"{token.title} tokens", True, (token,)) for token in tokens),
    ]
    piles = [
        objects.pile(cards, at, label, "" if at else rules, face_up=face_up)
        for at, (label, face_up, cards) in enumerate(stack for stack in stacks if stack[2])
    ]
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

    def pile(self, cards: Sequence[Card], at: int, name: str, about: str, *, face_up: bool) -> Json:
        """The piles lie in rows, and `at` counts along them."""
        row, column = divmod(at, _PILES_IN_A_ROW)
        place = {
            "posX": _SPACING * column,
            "posY": 1,
            "posZ": -(_SPACING + 1) * row,
            "rotX": 0,
            "rotY": 180,
            "rotZ": 0 if face_up else 180,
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
            "Nickname": name,
            "Description": about,
            "DeckIDs": [self._ids[card] for card in copies],
            "CustomDeck": self._sheets_of(cards),
            "ContainedObjects": contained,
        }

    def _card(self, card: Card, place: dict[str, int]) -> Json:
        return {
            "Name": "Card",
            "GUID": f"{next(self._guids):06x}",
            "Transform": place,
            "Nickname": self.text(Field(card, "title")),
            "Description": self.text(Field(card, "text")),
            "CardID": self._ids[card],
            "CustomDeck": self._sheets_of([card]),
            "Hands": True,
            "HideWhenFaceDown": True,
        }

    def _sheets_of(self, cards: Sequence[Card]) -> dict[str, Json]:
        keys = (str(self._ids[card] // 100) for card in cards)
        return {key: self._sheets[key] for key in keys}

    def text(self, field: Field, text: str | None = None) -> str:
        """The field's text, or `text` from it, with nothing that the game takes for a style."""
        text = field.text if text is None else text
        for tag in _TAG.finditer(text):
            reason = "Tabletop Simulator reads some words in square brackets as styles"
            self._changes.note(field, reason, f'"{tag[0]}" became "({tag[1]})" in the tooltip')
        return _TAG.sub(r"(\1)", text)
