"""Tells which column of a table holds which field of a card."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.deck.fields import key_of, whole_number
from magicnumbers.deck.loader import CARD_KEYS
from magicnumbers.deck.stats import is_stat_name
from magicnumbers.deck.titles import MAX_VALUE

#: The usual headings for each field. Where a table has two of them, the earlier one wins.
HEADINGS = {
    "title": "title, name, card, titel, titre, titulo, nombre, nom",
    "type": "type, kind, thing or action, action or thing, thing action, action thing, template, "
    "category, typ, tipo",
    "text": "text, rules text, rule text, rules, main text, effect, effect text, effects, ability, "
    "ability text, abilities, special ability, game text, body, body text, rule, what it does, "
    "description, texte, texto",
    "plays_as": "plays as",
    "flavor": "flavor, flavour, flavor text, flavour text, subtext, quote, fluff",
    "copies": "copies, quantity, qty, count, number of copies, no of copies, num copies, "
    "how many, amount, anzahl, cantidad",
    "value": "value, worth",
    "stats": "stats",
    "corner": "corner, corner value, corner text",
    "creator": "creator, author, created by, designer, by, written by, contributor, credit, "
    "credits, your name",
    "color": "color, colour, bgcolor, background color, background colour",
    "image": "image, picture, art, artwork, illustration, image path, img",
    "manual": "manual",
    "draft": "draft",
    "subtype": "subtype, subtypes",
}
#: These say something about a card, and never what it does.
_BOOKKEEPING = (
    "id, no, nr, row, index, serial, set, set name, deck, expansion, edition, rarity, version, "
    "date, date added, added, created, updated, modified, timestamp, year, email, email address, "
    "artist, illustrator, art by, license, licence, source, url, link, image file, sound"
)
_RULES_WORD = re.compile("(?<!flavor)(?<!flavour)(?<!sub)(?<!con)(?<!alt)text$|abilit|effect|rules")


def heading_key(heading: str) -> str:
    """What "Card Name", "card_name" and "CARDNAME:" share."""
    plain = unicodedata.normalize("NFKD", heading[:100]).casefold()
    return re.sub(r"[\W_]+", "", re.sub(r"(?<=\w)\s*\(.*\)\W*$", "", plain))


_FIELDS = {
    prefix + heading_key(heading): (field, rank)
    for field, headings in HEADINGS.items()
    for rank, heading in enumerate(headings.split(","))
    for prefix in ("card", "")
}


def field_of(heading: str) -> str:
    """The field that a heading usually names, if any."""
    return _FIELDS.get(heading_key(heading), ("", 0))[0]


@lru_cache(maxsize=256)
def is_bookkeeping(heading: str) -> bool:
    known = map(heading_key, _BOOKKEEPING.split(","))
    is_known = heading.strip() == "#" or heading_key(heading).removeprefix("card") in known
    return is_known or field_of(heading) in ("flavor", "creator", "color", "image")


def stat_in(heading: str, cell: str) -> tuple[str, int] | None:
    """The stat that a cell of some other column is, if it holds a whole number."""
    name, number = " ".join(heading.lower().strip(":").split()), whole_number(cell)
    if number is None or abs(number) > MAX_VALUE or not is_stat_name(name):
        return None
    return name, number


def is_nothing(cell: str) -> bool:
    return re.fullmatch(r"[-–—]*|n/?a|none", cell, re.IGNORECASE) is not None


def checked_mapping(columns: Mapping[str, str]) -> dict[str, str]:
    for field in columns:
        if key_of(field) not in HEADINGS:
            fix = did_you_mean(field, CARD_KEYS)
            raise UsageError(f'A card has no field "{field}". {fix} Write --column FIELD=HEADING.')
    return {key_of(field): heading for field, heading in columns.items()}


def match_columns(
    cells: Sequence[str], mapping: Mapping[str, str], hidden: Collection[int] = ()
) -> dict[str, int]:
    """The column of each field that these cells would name, were they the headings.

    A hidden column counts only if `mapping` asks for it.
    """
    keys = [heading_key(cell) for cell in cells]
    typed = [cell.strip().casefold() for cell in cells]
    found: dict[str, int] = {}
    for field, heading in mapping.items():
        if heading.strip() and heading.strip().casefold() in typed:
            found[field] = typed.index(heading.strip().casefold())
        elif heading_key(heading) and heading_key(heading) in keys:
            found[field] = keys.index(heading_key(heading))
    keys = ["" if at in hidden else key for at, key in enumerate(keys)]
    usual = sorted((_FIELDS[key][::-1], at) for at, key in enumerate(keys) if key in _FIELDS)
    for (_, field), at in usual:
        if field not in mapping and at not in found.values():
            found.setdefault(field, at)
    spare = [
        at for at, key in enumerate(keys) if at not in found.values() and _RULES_WORD.search(key)
    ]
    if len(found) > 1 and len(spare) == 1 and "text" not in mapping:
        found.setdefault("text", spare[0])
    return found


def column_letters(at: int) -> str:
    """What a spreadsheet calls the column, counting from 0: A, B, and on to AA."""
    return (column_letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def column_at(name: str) -> int | None:
    """The column that "3" or "C" means, counting from 0."""
    if re.fullmatch("[1-9][0-9]{0,2}", name):
        return int(name) - 1
    return ord(name.upper()) - ord("A") if re.fullmatch("[A-Za-z]", name) else None
