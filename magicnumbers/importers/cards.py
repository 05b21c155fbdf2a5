"""Turns entries into cards: loose cells made regular, and identical cards made copies."""

import re
from dataclasses import dataclass, replace

from PIL import ImageColor

from magicnumbers.base.problems import InputError
from magicnumbers.deck import ACTION, MAGIC_NUMBERS, THING, Card
from magicnumbers.deck.cards import make_card
from magicnumbers.deck.fields import CONTROL_CHARACTER, shortened, whole_number
from magicnumbers.deck.loader import MAX_CARDS
from magicnumbers.deck.titles import MAX_VALUE, read_title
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


@dataclass
class Arrival:
    """A card on its way into a deck, and the entry it first came from."""

    card: Card
    entry: Entry


def gather_cards(findings: Findings, game: str) -> list[Arrival]:
    """The distinct cards, in order. What is wrong with them goes to `findings`."""
    arrivals: dict[Card, Arrival] = {}
    untyped = [entry for entry in findings.entries if not entry.fields.get("type", "").strip()]
    if untyped:
        titles = ", ".join(
            shortened(e.fields.get("title", ""), 30) or "a blank" for e in untyped[:8]
        )
        message = (
            f"no type is given, so it was guessed, for: {titles}{', ...' * (len(untyped) > 8)}"
        )
        findings.warn(untyped[0].place, message, 'Check each "type:" in the deck.')
    size = 0
    for entry in findings.entries:
        if (card := _card(entry, findings)) is None:
            continue
        if (size := size + max(card.copies, 1)) > MAX_CARDS:
            message = f"with this card the deck passes the limit of {MAX_CARDS:,}, copies counted"
            findings.refuse(entry.place, message, "Use fewer copies, or split the file.")
            break
        if game == MAGIC_NUMBERS and entry.value_in_corner:
            card = _with_value_from_corner(card, entry, findings)
        first = arrivals.setdefault(replace(card, copies=1), Arrival(card, entry))
        if first.entry is not entry:
            first.card = replace(card, copies=first.card.copies + card.copies)
            first.entry.notes += entry.notes
    return list(arrivals.values())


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
            findings.warn(entry.place, f"{message}, which was left out")
            entry.notes.append(f"{key}: {fields.pop(key, '')}")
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
        text = fields.get("text", "").strip().casefold()
        lasts = not text or re.search(r"^action\b|^when|^while|^at the (start|end)|in play", text)
        fields["type"] = THING if lasts else ACTION
        entry.notes.append("Its type was not given, and is a guess.")
    if subtype := fields.pop("subtype", "").strip():
        fields["type"] += f" - {subtype}"
    for key in fields.keys() & {"copies", "value"}:
        if number := re.fullmatch(r"[x×]? ?(\d+)(?:[.,]0{1,2})? ?[x×]?", fields[key].strip(), re.I):
            fields[key] = number[1]
    for key in fields.keys() & {"manual", "draft"}:
        fields[key] = _TICKS.get(fields[key].strip().casefold(), fields[key])
    if (color := fields.get("color", "").replace(" ", "").casefold()) in ImageColor.colormap:
        fields["color"] = bytes(ImageColor.getrgb(color)).hex()
    return fields


def _with_value_from_corner(card: Card, entry: Entry, findings: Findings) -> Card:
    """In Magic Numbers the corner shows the value, so a number there is the value."""
    value, in_title = whole_number(card.corner), read_title(card.title).value
    if value is None or card.value is not None or not 0 <= value <= MAX_VALUE:
        return card
    if in_title not in (None, value):
        message = f"{shortened(card.title)} is worth the {value:,} in its corner, not {in_title:,}"
        findings.warn(entry.place, message, 'Remove its "value:" to go by the title.')
    return replace(card, corner="", value=None if value == in_title else value)
