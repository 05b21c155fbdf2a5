"""A LackeyCCG card table, such as the Dvorak wiki exports."""

import html
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from magicnumbers.base.problems import Place
from magicnumbers.base.reading import read_text
from magicnumbers.importers.columns import heading_key
from magicnumbers.importers.delimited import Delimited, checked_rows
from magicnumbers.importers.findings import Entry, Findings, Options
from magicnumbers.importers.tables import Headings, Row, read_table

_FIRST_COLUMNS = ["name", "set", "imagefile"]
_TOKENS = re.compile(r'<superzone name="Tokens">.*?(?:</superzone>|\Z)', re.DOTALL | re.IGNORECASE)
_SMALL_WORDS = {"a", "an", "and", "for", "in", "of", "on", "or", "the", "to"}


def is_lackey(headings: Headings) -> bool:
    return [heading_key(name) for name in headings.names[:3]] == _FIRST_COLUMNS


def read_lackey(
    table: Delimited,
    headings: Headings,
    options: Options,
    path: Path | None,
    findings: Findings,
) -> list[Entry]:
    rows, headings = checked_rows(table, headings, options, findings)
    # Its decks count the copies, so a column called Count is something on the card.
    columns = {f: at for f, at in headings.columns.items() if f != "copies" or f in options.columns}
    headings = replace(headings, columns=columns, has_escapes=False)
    body = rows[headings.at + 1 :]
    sets = Counter(row.cells[1].strip() for row in body if len(row.cells) > 1)
    if len(sets) == 1:
        findings.name = findings.name or _deck_name(next(iter(sets)))
    spare = {2, *([1] if len(sets) == 1 else [])} - set(headings.columns.values())
    if 2 in spare and any(_has_own_picture(row, headings) for row in body):
        message = "the pictures in ImageFile were left out, since Lackey's show the whole card"
        fix = "If they are only artwork, add --column image=ImageFile."
        findings.warn(Place(table.name, rows[headings.at].place.line), message, fix)
    kept = [
        replace(row, cells=["" if at in spare else cell for at, cell in enumerate(row.cells)])
        for row in body
        if row.cells != headings.names
    ]
    entries = read_table([*rows[: headings.at + 1], *kept], headings, options, findings)
    for entry in entries:
        entry.value_in_corner = True
    if path is not None and "copies" not in headings.columns:
        _count_copies(entries, path, findings)
    return entries


def _has_own_picture(row: Row, headings: Headings) -> bool:
    """The wiki names each picture after the card's type, which tells us nothing new."""
    cells = dict(enumerate(row.cells))
    picture, type_ = cells.get(2, ""), cells.get(headings.columns.get("type", -1), "")
    return heading_key(picture) not in ("", re.sub("[^a-z0-9]", "", type_.lower()))


def _deck_name(set_name: str) -> str:
    if not set_name.islower():
        return set_name.replace("_", " ")
    words = set_name.replace("_", " ").split()
    return " ".join(
        word if at and word in _SMALL_WORDS else word.capitalize() for at, word in enumerate(words)
    )


def _count_copies(entries: list[Entry], path: Path, findings: Findings) -> None:
    """A plugin's table lists a card once. If the plugin has just one deck, that has the counts."""
    folder = path.resolve().parent
    decks = list((folder.parent / "decks").glob("*.dek")) if folder.name.lower() == "sets" else []
    # Beside harbour.dek, an export may have harbour-for-the-others.dek or harbour-for-3-or-4.dek.
    decks = [d for d in decks if not any(d.stem.startswith(f"{o.stem}-for-") for o in decks)]
    if len(decks) > 1:
        message = "this plugin has several decks, so its cards come in once each"
        findings.warn(Place(str(path)), message, 'Add "copies:" where you want more.')
    elif decks:
        dek = read_text(decks[0])
        listed, dealt = _counted(dek), _counted(_TOKENS.sub("", dek))
        rows = Counter(entry.fields["title"] for entry in entries)
        for entry in entries:
            if rows[title := entry.fields["title"]] == 1 and listed[title]:
                entry.fields["copies"] = str(dealt[title])
                entry.notes += ["A token, so it is never dealt."] * (not dealt[title])


def _counted(dek: str) -> Counter[str]:
    names = re.findall(r"<card>\s*<name\b[^<>]*>([^<]*)</name>", dek)
    return Counter(html.unescape(name).strip() for name in names)
