"""Turns entries into cards: loose cells made regular, and identical cards made copies."""

import re
from dataclasses import dataclass, replace

from PIL import ImageColor

from magicnumbers.base.problems import InputError
from magicnumbers.deck import MAGIC_NUMBERS, Card
from magicnumbers.deck.cards import card_fields, make_card
from magicnumbers.deck.fields import CONTROL_CHARACTER, key_of, shortened, whole_number
from magicnumbers.deck.loader import MAX_CARDS
from magicnumbers.deck.titles import MAX_VALUE, read_title
from magicnumbers.importers import kinds
from magicnumbers.importers.columns import is_nothing, stat_in
from magicnumbers.importers.findings import Entry, Findings

#: A card is still the same card without these, so a bad one is set aside and does not stop us.
_DISPENSABLE = ("color", "value")
_TICKS = {
    "x": "yes",
    "y": "yes",
    "1": "yes",
    "✓": "yes",
    "✔": "yes",
    "n": "no",
    "0": "no",
    "-": "no",
}
# As our own exports write it, where a format has one place for all three.
_FULL_CORNER = re.compile(
    r"(?P<corner>.*?)(?:, value (?P<value>\d+))?(?P<stats>(?:(?:^|, )[^\W\d][\w ]{0,39}: -?\d+)*)",
    re.DOTALL,
)


@dataclass
class Arrival:
    """A card on its way into a deck, and the entry it first came from."""

    card: Card
    entry: Entry
    #: The fields that its source stated, as opposed to those left blank or worked out.
    given: set[str]


def gather_cards(findings: Findings, game: str) -> list[Arrival]:
    """The distinct cards, in order. What is wrong with them goes to `findings`."""
    arrivals: dict[object, Arrival] = {}
    _tell_of_guesses(findings)
    size = 0
    for entry in findings.entries:
        if entry.value_in_corner:
            _split_corner(entry)
        given = {key for key, text in entry.fields.items() if text.strip()}
        if (card := _card(entry, findings)) is None:
            continue
        for doubt in entry.doubts:
            title = shortened(card.title) or "a blank card"
            fix = 'Mend it, and remove its "draft: true".'
            findings.warn(entry.place, f"{title} is a draft, since {doubt}", fix)
        if (size := size + max(card.copies, 1)) > MAX_CARDS:
            message = f"with this card the deck passes the limit of {MAX_CARDS:,}, copies counted"
            findings.refuse(entry.place, message, "Use fewer copies, or split the file.")
            break
        if game == MAGIC_NUMBERS and entry.value_in_corner:
            card = _with_value_from_corner(card, entry, findings)
        card = _with_extras(card, entry)
        # A corner may have become the value, and a bad color a comment.
        given = given - {"corner", *_DISPENSABLE} | card_fields(card).keys() - {"type", "copies"}
        card = replace(card, draft=card.draft or bool(entry.doubts))
        identity = (replace(card, copies=1), *entry.doubts)
        first = arrivals.setdefault(identity, Arrival(card, entry, given))
        if first.entry is not entry:
            first.card = replace(card, copies=first.card.copies + card.copies)
            first.given.add("copies")
            first.entry.notes += entry.notes
    return list(arrivals.values())


def _tell_of_guesses(findings: Findings) -> None:
    """Where no card has a type, a guess is all that there can be. One gap among many is a slip."""
    untyped = [entry for entry in findings.entries if not entry.fields.get("type", "").strip()]
    if len(untyped) < len(findings.entries):
        for entry in untyped:
            entry.doubts.append("it has no type")
    elif untyped:
        titles = [shortened(entry.fields.get("title", ""), 30) or "a blank" for entry in untyped]
        shown = ", ".join(titles[:8]) + ", ..." * (len(titles) > 8)
        message = f"no type is given, so it was guessed, for: {shown}"
        findings.warn(untyped[0].place, message, 'Check each "type:" in the deck.')


def _split_corner(entry: Entry) -> None:
    """A cost that is shown in the corner is still a cost."""
    corner = entry.fields.get("corner", "")
    if len(corner) < 200 and (parts := _FULL_CORNER.fullmatch(corner)):
        stats = parts["stats"].removeprefix(", ")
        found = {"value": parts["value"], "stats": stats}
        entry.fields |= {"corner": parts["corner"]} | {k: v for k, v in found.items() if v}


def _with_extras(card: Card, entry: Entry) -> Card:
    """Whole numbers become stats. Anything else may be a rule that the card would play without."""
    stats = dict(card.stats)
    for heading, cell in entry.extras:
        stat = stat_in(heading, cell)
        if stat and key_of(stat[0]) not in map(key_of, stats):
            stats[stat[0]] = stat[1]
        elif not is_nothing(cell):
            entry.notes.append(f"{heading}: {cell}")
            entry.doubts.append(f'its {heading}, "{shortened(cell, 40)}", may be part of its rules')
    return replace(card, stats=stats)


def _card(entry: Entry, findings: Findings) -> Card | None:
    fields = _regular(entry, findings)
    title = shortened(fields["title"]) or "a blank card"
    try:
        return make_card(fields)
    except InputError as error:
        problems = [problem for problem in error.problems if problem.severity == "error"]
    for problem in problems:
        key = problem.place.file
        message = f'{title}: {problem.message}, and is "{shortened(fields.get(key, ""), 30)}"'
        if key in _DISPENSABLE:
            findings.warn(entry.place, f"{message}, which is kept only in a comment")
            entry.keep(key, fields.pop(key, ""), may_be_rules=key == "value")
        else:
            is_long = "limit" in problem.message
            findings.refuse(entry.place, f"{title}: {problem.message}" if is_long else message)
    return make_card(fields) if all(p.place.file in _DISPENSABLE for p in problems) else None


def _regular(entry: Entry, findings: Findings) -> dict[str, str]:
    # Word and Excel put a vertical tab for a line break inside a paragraph.
    fields = {"title": ""} | {key: text.replace("\v", "\n") for key, text in entry.fields.items()}
    for key, text in fields.items():
        if CONTROL_CHARACTER.search(text):
            findings.warn(
                entry.place, f"an invisible control character in the {key} became a space"
            )
            fields[key] = CONTROL_CHARACTER.sub(" ", text)
    if not fields.get("type", "").strip():
        fields["type"] = kinds.guessed(fields.get("text", ""))
        entry.notes.append("Its type was not given, and is a guess.")
    if subtype := fields.pop("subtype", "").strip():
        fields["type"] += f" - {subtype}"
    for key in fields.keys() & {"copies", "value"}:
        if number := re.fullmatch(r"[x×]? ?(\d+)(?:[.,]0{1,2})? ?[x×]?", fields[key].strip(), re.I):
            fields[key] = number[1]
    if fields.get("stats", "").strip() and not _are_stats(fields["stats"]):
        entry.keep("Stats", fields.pop("stats"), may_be_rules=True)
    for key in fields.keys() & {"manual", "draft"}:
        fields[key] = _TICKS.get(fields[key].strip().casefold(), fields[key])
    if (color := fields.get("color", "").replace(" ", "").casefold()) in ImageColor.colormap:
        fields["color"] = bytes(ImageColor.getrgb(color)).hex()
    return fields


def _are_stats(text: str) -> bool:
    try:
        return bool(make_card({"title": "", "type": "Thing", "stats": text}).stats)
    except InputError:
        return False


def _with_value_from_corner(card: Card, entry: Entry, findings: Findings) -> Card:
    """In Magic Numbers the corner shows the value, so a number there is the value."""
    value, in_title = whole_number(card.corner), read_title(card.title).value
    if value is None or card.value is not None or not 0 <= value <= MAX_VALUE:
        return card
    if in_title not in (None, value):
        message = f"{shortened(card.title)} is worth the {value:,} in its corner, not {in_title:,}"
        findings.warn(entry.place, message, 'Remove its "value:" to go by the title.')
    return replace(card, corner="", value=None if value == in_title else value)
