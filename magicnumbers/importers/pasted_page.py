"""A deck's page on the Dvorak wiki, as copied from a browser: a title, a type, then the text."""

import re
from itertools import pairwise
from typing import NamedTuple

from magicnumbers.base.problems import Place
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.credits import names_in
from magicnumbers.importers.findings import Entry, Findings
from magicnumbers.importers.rule_text import is_rules_heading, rule_lines

_KIND = r"(?i:thing|action|objeto|acci[oó]n)"
# "Thing - Tall Ship" is a type; "Action - Draw a card" and "Action: Draw" are texts.
_SUBTYPES = r"(?:[\w'’]+|[A-Z][\w'’]*(?:[-+,/& ]{1,3}(?:[A-Z][\w'’]*|of|the)){1,4})"
_TYPE = re.compile(rf"{_KIND}(?: ?[-–—+/(] ?{_SUBTYPES}\)?)?|(?i:thing): {_SUBTYPES}")
_TYPE_RULE = re.compile(
    r"\b((?:[A-Z]\w+(?:,? and |, | )){1,12})(?:cards )?are (?:Things|Actions)\b"
)
_CORNER = re.compile(r"[-+$£]?\d{1,7}(?:/\d{1,7}){,5}")
_EDIT = re.compile(r" ?\[edit[^]]{,20}]$")
_TITLE_CASE = re.compile(r"[A-Z][\w'’-]*(?: (?:[A-Z\d][\w'’-]*|of|the|and|a|to|in|for|[-–—&])){,5}")
_CREATOR = re.compile(r"Card by:? (.+)", re.IGNORECASE)
_SECTION = re.compile(
    r"(the )?(cards?( list)?|things|actions|(thing|action) cards):?|.{,80}\[edit[^]]{,20}]",
    re.IGNORECASE,
)
_FOOTER = re.compile(r"Retrieved from\b|Categor(y|ies):|Navigation menu$|This page was last ")
_INFOBOX = re.compile(r"(Designers?|Date|Players)(?::\s*|\s+)(.+)")
#: The wiki's own words round every deck.
_FURNITURE = re.compile(
    r"""
      From\ Dvorak\b.* | Jump\ to\b.* | The\ printable\ version\ is\ no\ longer.*
    | To\ play\ Dvorak:.* | Contents(\ ?\[hide])? | [\w ]+\.(gif|png)
    | (\S+\.gif\ )?(Print\ this\ deck | Generate\ (MUSHcode|Lackey\ export|Dvorax.*))
    | This\ deck\ (has\ not\ been\ categorised | is\ under\ construction | is\ locked).*
    """,
    re.VERBOSE,
)


class _Line(NamedTuple):
    number: int
    text: str


def count_pasted(text: str) -> int:
    """How many cards there are in this form."""
    return len(_type_lines(_lines(text)))


def read_pasted_page(name: str, text: str, findings: Findings) -> list[Entry]:
    lines = _lines(text)
    types = _type_lines(lines)
    footer = (at for at in range(types[-1], len(lines)) if _FOOTER.match(lines[at].text))
    end = next(footer, len(lines))
    starts = [
        _card_start(lines, at, before) for before, at in zip([-1, *types], types, strict=False)
    ]
    top = lines[: starts[0]]
    rules = next((at for at, line in enumerate(top) if _heads_rules(line.text)), len(top))
    _read_top([line.text for line in top[:rules]], findings)
    _read_rules(name, top[rules:], findings)
    entries = []
    for start, at, stop in zip(starts, types, [*starts[1:], end], strict=True):
        above = [line.text for line in lines[start:at]]
        entry = Entry(Place(name, lines[at - 1].number), {}, value_in_corner=True)
        while len(above) > 1 and _SECTION.fullmatch(above[0]):
            entry.notes.append(above.pop(0))
        corner = above.pop(0 if _CORNER.fullmatch(above[0]) else 1) if len(above) > 1 else ""
        body = [line.text for line in lines[at + 1 : stop]]
        creator = _CREATOR.fullmatch(body[-1]) if body else None
        body = body[:-1] if creator else body
        entry.fields = {
            "title": above[0],
            "type": lines[at].text,
            "text": "\n".join(body),
            "corner": corner,
            "creator": creator[1] if creator else "",
        }
        # The title and the type of a card that is no Thing or Action would be such lines.
        if loose := [line for line in body[:-1] if line[-1].isalnum()]:
            entry.doubts.append(f'"{shortened(loose[0], 40)}" may not be part of its text')
        elif len(body) > 1:
            findings.warn(
                entry.place,
                f"all {len(body)} lines under {shortened(above[0])} were taken as its text",
                "A pasted page does not show flavor, or cards of other types. Its source does.",
            )
        entries.append(entry)
    return entries


def _lines(text: str) -> list[_Line]:
    stripped = (_Line(at, line.strip()) for at, line in enumerate(text.split("\n"), 1))
    return [line for line in stripped if line.text]


def _type_lines(lines: list[_Line]) -> list[int]:
    """Where the types are. Each has a title above it, and a title may look like a type."""
    found: list[int] = []
    own = _own_types(lines)
    for at in range(1, len(lines)):
        text = lines[at].text
        is_own = re.split(" ?[-–—] ?", text)[0] in own and not _is_heading(lines, at)
        if len(text) > 80 or not (is_own or _TYPE.fullmatch(text)):
            continue
        if not found or found[-1] < at - 1:
            found.append(at)
        elif re.fullmatch(_KIND, lines[at].text) and len(found) > 1 and found[-2] < at - 2:
            found[-1] = at
    return found


def _own_types(lines: list[_Line]) -> set[str]:
    """The types that the page's own rules make Things or Actions, with every likely singular."""
    lists = (found[1] for line in lines for found in _TYPE_RULE.finditer(line.text))
    names = {name.strip() for each in lists for name in re.split(",? and |, ", each)}
    endings = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
    return {name.removesuffix(old) + new for name in names for old, new in endings}


def _is_heading(lines: list[_Line], at: int) -> bool:
    """A type's name may also head its rules or its cards. Then no title stands above it."""
    above = lines[at - 1].text
    return above.endswith(".") or _heads_rules(above) or bool(_SECTION.fullmatch(above))


def _heads_rules(line: str) -> bool:
    return is_rules_heading(_EDIT.sub("", line))


def _read_rules(name: str, lines: list[_Line], findings: Findings) -> None:
    """The first line is their heading. A pasted page does not show the levels of the others."""
    while lines and _SECTION.fullmatch(lines[-1].text):
        lines.pop()
    texts = [_EDIT.sub("", line.text) for line in lines]
    starts = [at for at, text in enumerate(texts) if not at or _is_short_heading(text, lines[at])]
    end = len(lines)
    for at in starts[1:]:
        if at == len(lines) - 1 or _SECTION.fullmatch(texts[at]):
            end = min(end, at)
        # These two may be the title and the type of a card, whose text is no rule.
        if at > 1 and not texts[at - 1].endswith(tuple('.:)"”')):
            end = min(end, at - 1)
    for start, stop in pairwise([*(at for at in starts if at < end), end]):
        headings = [texts[0], texts[start]] if start else texts[:1]
        place = Place(name, lines[start].number)
        findings.rules += rule_lines(texts[start + 1 : stop], place, headings)
    findings.prose += texts[end:]


def _is_short_heading(text: str, line: _Line) -> bool:
    return text != line.text or any(form.fullmatch(text) for form in (_SECTION, _TITLE_CASE))


def _card_start(lines: list[_Line], type_at: int, last_type_at: int) -> int:
    """The card's first line: its title, or a corner value or a heading above that."""
    start = type_at - 1
    if start - 1 > last_type_at and _CORNER.fullmatch(lines[start - 1].text):
        start -= 1
    while start - 1 > last_type_at >= 0 and _SECTION.fullmatch(lines[start - 1].text):
        start -= 1
    return start


def _read_top(lines: list[str], findings: Findings) -> None:
    lines = [line for line in lines if not _FURNITURE.fullmatch(line)]
    name = lines[0] if lines and len(lines[0]) <= 60 and not _SECTION.fullmatch(lines[0]) else ""
    if name.endswith(".") or _INFOBOX.fullmatch(name):
        name = ""
    short_name = re.sub(r" (deck|card set)$", "", name)
    findings.name = findings.name or short_name
    while lines and _SECTION.fullmatch(lines[-1]):
        lines.pop()
    in_infobox = True
    for line in lines:
        if line in (name, short_name):
            continue
        if in_infobox and (fact := _INFOBOX.fullmatch(line)):
            if fact[1].startswith("Designer"):
                findings.credits = findings.credits or names_in(fact[2])
                findings.notes += [line] * (findings.credits != fact[2])
                continue
            if len(fact[2]) <= 30 and not fact[2].endswith("."):
                findings.notes.append(f"{fact[1]}: {fact[2]}")
                continue
        in_infobox = False
        findings.prose.append(_EDIT.sub("", line))
