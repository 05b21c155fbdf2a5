"""Lackey's card table, in the Dvorak wiki's eight columns and one for each stat."""

import re
from base64 import b32encode
from dataclasses import dataclass, replace
from hashlib import sha256

from magicnumbers.deck import MAGIC_NUMBERS, Card, Deck
from magicnumbers.exports.changes import Changes, Field
from magicnumbers.exports.names import BLANK, distinct, slug
from magicnumbers.exports.tabletop import corner

COLUMNS = ("Name", "Set", "ImageFile", "Type", "CornerValue", "Text", "FlavorText", "Creator")
#: Lackey acts on what a column of either name holds.
_RESERVED = ("Sound", "Script")


@dataclass(frozen=True)
class Entry:
    """A card with the two names that the plugin's files know it by."""

    card: Card
    name: str
    image: str


def set_name(deck: Deck) -> str:
    return slug(deck.name, "deck").replace("-", "_")


def entries(deck: Deck, changes: Changes, *, stamped: bool) -> list[Entry]:
    """If `stamped`, a picture's name changes whenever its card does.

    Lackey's checksum is a plain sum, which two cards that swap their numbers would leave as it was.
    """
    titles = [cell(Field(card, "title"), changes) or BLANK for card in deck.cards]
    names = distinct(titles, "{} ({})")
    images = distinct(
        (slug(title, "card") for title in titles), "{}-{}", taken=("cardback", "spawned")
    )
    if stamped:
        images = [f"{image}-{_stamp(card)}" for image, card in zip(images, deck.cards, strict=True)]
    for card, title, name in zip(deck.cards, titles, names, strict=True):
        if name != title or not card.title:
            reason = "LackeyCCG needs a different name for each card"
            changes.note(Field(card, "title"), reason, f'listed as "{name}"')
    return list(map(Entry, deck.cards, names, images))


def _stamp(card: Card) -> str:
    return b32encode(sha256(repr(card).encode()).digest())[:16].decode().lower()


def table(deck: Deck, cards: list[Entry], changes: Changes) -> bytes:
    """One row for each card, however many copies the .dek gives it."""
    stats = [_stats(deck, entry.card) for entry in cards]
    given = dict.fromkeys(name for each in stats for name in each)
    names = list(dict.fromkeys([*filter(given.__contains__, deck.glossary.stats), *given]))
    plain = (cell(Field(deck, "cards"), changes, name).title() for name in names)
    rows = [(*COLUMNS, *distinct(plain, "{} {}", taken=(*COLUMNS, *_RESERVED)))]
    for entry, own in zip(cards, stats, strict=True):
        rows.append((*_row(deck, entry, changes), *(str(own.get(name, "")) for name in names)))
    return "".join("\t".join(row) + "\n" for row in rows).encode("ascii")


def cell(field: Field, changes: Changes, text: str | None = None) -> str:
    """The table has no way to escape a tab or a line break, so they become spaces."""
    plain = changes.ascii(field, text).strip()
    if re.search("[\t\n]", plain):
        reason = "LackeyCCG's card table keeps a card on one line"
        changes.note(field, reason, "line breaks and tabs became spaces, but not in the picture")
    return re.sub(r" *[\t\n]\s*", " ", plain)


def _stats(deck: Deck, card: Card) -> dict[str, int]:
    """Only those that the card states, so a cost that is left out stays blank."""
    called = deck.glossary.stat_called
    in_corner = deck.glossary.corner_of((*card.subtypes, card.kind or "")) if card.corner else ()
    in_text = deck.glossary.stat_lines.get(card.rules_text, {})
    stated = {*map(called, card.stats), *in_corner, *in_text}
    return {called(name): n for name, n in card.all_stats.items() if called(name) in stated}


def _row(deck: Deck, entry: Entry, changes: Changes) -> tuple[str, ...]:
    card = entry.card
    if deck.game == MAGIC_NUMBERS and not card.corner:
        card = replace(card, value=deck.value_of(card))
    return (
        entry.name,
        set_name(deck),
        entry.image,
        cell(Field(card, "type"), changes),
        cell(Field(card, "corner"), changes, corner(replace(card, stats={}))),
        *(cell(Field(card, key), changes) for key in ("text", "flavor", "creator")),
    )
