"""Cards as people post them in a chat or an email, one to a line: Title (Type) - text."""

import re

from magicnumbers.base.problems import Place
from magicnumbers.deck import Card
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.findings import Entry, Findings

_LONGEST_LINE = 2_500
_KIND = r"(?i:thing|action)"
# A time and a name, as chat programs put them before a copied message; then any bullet or number.
_LEAD = re.compile(
    r"(?:(?:\[[^]]*\d:\d\d[^]]*]|[\d/., ]+\d:\d\d(?: ?[AaPp][Mm])? -) ?(?P<by>[^:]{1,40}): )?"
    r"(?:[-*•>] +|\d{1,3}[.)] +)?"
)
_SHAPES = [
    re.compile(rf"(?P<title>\S.{{0,100}}?){shape}")
    for shape in (
        rf" *[(\[](?P<type>{_KIND}\b[^()\[\]]{{0,40}})[)\]][*_]*(?: *[-–—:]+| |$) *(?P<text>.*)",
        rf" +[-–—] +(?P<type>{_KIND})(?:(?: +[-–—]|:) +(?P<text>.*))?",
        r" *[(\[](?P<type>[A-Z][\w -]{0,30})[)\]][*_]* *[-–—:]+ +(?P<text>.*)",
    )
]


def count_listed(text: str) -> int:
    """How many lines are Things or Actions in this form."""
    cards = filter(None, map(_fields, text.split("\n")))
    return sum(Card("", fields["type"]).kind is not None for fields in cards)


def read_chat_list(name: str, text: str, findings: Findings) -> list[Entry]:
    entries: list[Entry] = []
    above: Entry | None = None
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        place, lead = Place(name, number), _LEAD.match(line)
        if fields := _fields(line):
            entries.append(above := Entry(place, fields))
        elif line and above and not (lead and lead["by"]):
            if above.fields["text"]:
                above.doubts.append(f'"{shortened(line, 40)}" may or may not be part of its text')
            above.fields["text"] = f"{above.fields['text']}\n{line}".strip()
        else:
            above = None
            if line:
                findings.leave_out(place, line, "is not a card")
    return entries


def _fields(line: str) -> dict[str, str] | None:
    if len(line := line.strip()) > _LONGEST_LINE or not (lead := _LEAD.match(line)):
        return None
    matches = (shape.fullmatch(line, lead.end()) for shape in _SHAPES)
    # A text may mention "(Thing)" too, so the shortest title is the right one.
    if not (found := min(filter(None, matches), key=lambda m: len(m["title"]), default=None)):
        return None
    return {
        "title": re.sub(r"^(\*+|_+)(.+?)\1?$", r"\2", found["title"].rstrip(" -–—")),
        "type": found["type"],
        "text": found["text"] or "",
        "creator": lead["by"] or "",
    }
