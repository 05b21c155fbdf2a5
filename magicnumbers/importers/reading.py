"""Tells what kind of file it has been given, and hands it to that kind's reader."""

import re
from dataclasses import replace
from pathlib import Path

from magicnumbers.base.problems import InputError, Place, Problem, UsageError
from magicnumbers.base.reading import check_size, decode, read_bytes
from magicnumbers.deck import parse_deck
from magicnumbers.deck.cards import card_fields, field_text
from magicnumbers.deck.yaml_masks import without_fence
from magicnumbers.importers.chat_list import count_listed, read_chat_list
from magicnumbers.importers.delimited import find_table, read_delimited
from magicnumbers.importers.findings import Entry, Findings, Options, RuleLine, Upload
from magicnumbers.importers.lackey import is_lackey, read_lackey
from magicnumbers.importers.pasted_page import count_pasted, read_pasted_page
from magicnumbers.importers.wiki import is_wiki, read_wiki
from magicnumbers.importers.workbooks.reading import read_workbook

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DECK_FILE = re.compile(r"^cards *:\s*+(#.*+\s*+)*+[-\[]", re.IGNORECASE | re.MULTILINE)
_OTHER_FORMATS = re.compile(r"\s*(%PDF|\{\\rtf|<!doctype html|<html)", re.IGNORECASE)


def read_source(source: Path | Upload, options: Options, findings: Findings) -> None:
    """Add what one file holds to `findings`."""
    path = source if isinstance(source, Path) else None
    upload = source if isinstance(source, Upload) else Upload(str(source), read_bytes(source))
    check_size(upload.data, upload.name)
    subpages, problems = len(findings.subpages), len(findings.problems)
    kind, entries = _read(upload, path, options, findings)
    is_refused = any(p.severity == "error" for p in findings.problems[problems:])
    if not entries and not is_refused and len(findings.subpages) == subpages:
        findings.refuse(Place(upload.name), f"this was read as {kind}, but holds no cards")
    for entry in entries:
        entry.folder = path.parent if path else None
    findings.kinds.append(kind)
    findings.entries += entries


def _read(
    upload: Upload, path: Path | None, options: Options, findings: Findings
) -> tuple[str, list[Entry]]:
    name, mapping = upload.name, dict(options.columns)
    if upload.data.startswith(_WORKBOOK_MARKS):
        return "a workbook", read_workbook(name, upload.data, options, findings)
    if options.sheet is not None:
        raise UsageError(f"{name} is not a workbook, so it has no sheets.")
    text = without_fence(_decoded(upload, options.encoding, findings))
    table = find_table(name, text, mapping)
    # A cell may quote wiki source, and a page may have a line that looks like headings.
    is_surely_table = table and table[1].at == 0 and len(table[1].columns) > 1
    if not is_surely_table or "{{" in text.lstrip().partition("\n")[0]:
        if _DECK_FILE.search(text):
            return "a deck", _read_deck(name, text, findings)
        if is_wiki(text):
            return "wiki source", read_wiki(name, text, findings)
        if (table is None or len(table[1].columns) == 1) and not mapping:
            listed, pasted = count_listed(text), count_pasted(text)
            if listed > pasted:
                return "a list", read_chat_list(name, text, findings)
            if pasted:
                return "a pasted wiki page", read_pasted_page(name, text, findings)
    if table is None:
        raise InputError([_nothing_found(name, text)])
    if is_lackey(table[1]):
        return "a Lackey table", read_lackey(*table, options, path, findings)
    return "a table", read_delimited(*table, options, findings)


def _decoded(upload: Upload, encoding: str | None, findings: Findings) -> str:
    try:
        file = decode(
            upload.data.decode(encoding).encode() if encoding else upload.data, upload.name
        )
    except LookupError as error:
        message = f'There is no encoding called "{encoding}". Try cp1251 or mac-roman.'
        raise UsageError(message) from error
    except ValueError as error:
        raise UsageError(f"Cannot read {upload.name}: it is not text in {encoding}.") from error
    if _OTHER_FORMATS.match(file.text):
        raise UsageError(f"Cannot read {upload.name}: it is neither a workbook nor plain text.")
    advice = "\nOr name its own encoding, as in --encoding mac-roman or --encoding cp1251."
    findings.problems += [replace(doubt, fix=doubt.fix + advice) for doubt in file.doubts()]
    return file.text.removesuffix("\x1a")


def _read_deck(name: str, text: str, findings: Findings) -> list[Entry]:
    deck = parse_deck(text, Path(name))
    findings.problems += deck.problems
    findings.name, findings.game = findings.name or deck.name, findings.game or deck.game
    findings.credits = findings.credits or deck.credits
    findings.prose += filter(None, [deck.description])
    findings.rules += [RuleLine(rule.text, rule.place()) for rule in deck.special_rules]
    findings.deck = findings.deck or deck
    return [
        Entry(card.place(), {key: field_text(value) for key, value in card_fields(card).items()})
        for card in deck.cards
    ]


def _nothing_found(name: str, text: str) -> Problem:
    row, line = next(((at, t) for at, t in enumerate(text.split("\n"), 1) if t.strip()), (1, ""))
    return Problem(
        Place(name, row, 1, len(line), line),
        "no cards were found: there is no column of titles, no {{card}} and no Thing or Action"
        if line
        else "this file is empty",
        "A table needs headings such as Title, Type and Text. For other headings, or none, add\n"
        'options such as --column "title=Card heading" or --column title=A.' * bool(line),
    )
