"""One {{card}} of a wiki page."""

import re

from mwparserfromhell.nodes import Template

from magicnumbers.base.problems import Place
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.columns import is_bookkeeping
from magicnumbers.importers.findings import Entry, Findings
from magicnumbers.importers.wiki_text import Plain, finished, parse, source_of

_SIGNATURE = re.compile(r"\[\[\s*User:([^]|]+)(?:\|([^]]*))?]].*\d\d:\d\d, .*\(\w+\)", re.DOTALL)
_FIELDS = {
    **{name: name for name in ("title", "type", "text", "creator", "image")},
    "flavortext": "flavor",
    "flavourtext": "flavor",
    "cornervalue": "corner",
    "bgcolor": "color",
}
#: These ask the wiki for more room, which printing finds by itself.
_LAYOUT = ("longtitle", "longtext")
_LOOKS = ("imgback", "minicard")


def read_card(template: Template, place: Place, findings: Findings) -> Entry | None:
    """The card, unless it is empty or its whole title is struck out."""
    entry = Entry(place, {}, value_in_corner=True)
    pictures: list[str] = []
    struck: list[str] = []
    for key, source in _parameters(template, entry).items():
        if key == "creator" and (signed := _SIGNATURE.search(source[:500])):
            source = signed[2] or signed[1]
        plain = Plain()
        value = plain.text(parse(source))
        if key == "title" and plain.struck and not value:
            findings.leave_out(place, source_of(template), "is struck out")
            return None
        pictures, struck = pictures + plain.pictures, struck + plain.struck
        oddities = [f"its {key} holds {oddity}" for oddity in plain.oddities]
        if key in ("text", "type", "cornervalue"):
            entry.doubts += oddities
        else:
            entry.notes += [f"{oddity[0].upper()}{oddity[1:]}." for oddity in oddities]
        if key in _FIELDS:
            entry.fields[_FIELDS[key]] = value
        elif value and key not in _LAYOUT:
            entry.keep(key, value, may_be_rules=key not in _LOOKS and not is_bookkeeping(key))
    if pictures and not entry.fields.get("image"):
        entry.fields["image"] = pictures.pop(0)
    for name in pictures:
        findings.leave_out(place, name, "is a second picture on its card")
    for words in filter(None, map(finished, struck)):
        findings.leave_out(place, words, "is struck out")
    if any(entry.fields.values()) or entry.extras:
        return entry
    findings.warn(place, "this card is empty, and was left out")
    return None


def _parameters(template: Template, entry: Entry) -> dict[str, str]:
    """The source of each parameter, with what a stray bar cut off it put back."""
    found: dict[str, str] = {}
    last = ""
    for parameter in template.params:
        key = Plain().text(parameter.name).casefold()
        is_named = parameter.showkey and re.fullmatch(r"[\w-]+", key) is not None
        if not is_named and not Plain().text(parse(source_of(parameter))):
            continue
        if not is_named and last in ("title", "text", "flavortext", "flavourtext"):
            found[last] += f"|{source_of(parameter)}"
            rest = shortened(source_of(parameter), 40)
            entry.doubts.append(f'on the wiki a | cuts "{rest}" off its {last}')
            continue
        if found.get(key, "").strip() not in ("", source_of(parameter.value).strip()):
            entry.notes.append(f"An earlier {key}, which the wiki hides: {found[key]}")
        found[last := key] = source_of(parameter.value)
    return found
