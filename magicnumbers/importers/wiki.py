"""The source of a deck's page on the Dvorak wiki."""

import re
from collections import defaultdict

import mwparserfromhell
from mwparserfromhell.nodes import Heading, Tag, Template, Text
from mwparserfromhell.wikicode import Wikicode

from magicnumbers.base.problems import InputError, Place, Problem
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.findings import Entry, Findings
from magicnumbers.importers.wiki_text import Plain, finished, template_name

_OPENING = r"\{\{\s*(?:template:\s*)?"
_CARD = re.compile(rf"{_OPENING}card\s*(?:\||<!--)", re.IGNORECASE)
_ANY_PART = re.compile(rf"{_OPENING}(?:card|subpage|infobox(?:-\w+)?)\s*(?:\||<!--)", re.IGNORECASE)
_SIGNATURE = re.compile(r"\[\[\s*User:([^]|]+)(?:\|([^]]*))?]].*\d\d:\d\d, .*\(\w+\)", re.DOTALL)

_BRACKET = re.compile(r"\{\{|}}|\[\[|]]|\{\||\|}(?!})|</?[A-Za-z]\w{0,20}")
_OPENERS = {"}}": "{{", "]]": "[[", "|}": "{|"}
_NEVER_CLOSED = ("<br", "<hr")
_MOST_LEFT_OPEN, _REREADING_BUDGET = 200, 20_000_000

_FIELDS = {
    **{name: name for name in ("title", "type", "text", "creator", "image")},
    "flavortext": "flavor",
    "flavourtext": "flavor",
    "cornervalue": "corner",
    "bgcolor": "color",
}
#: These ask the wiki for more room, which printing finds by itself.
_LAYOUT = ("longtitle", "longtext")


def is_wiki(text: str) -> bool:
    return _ANY_PART.search(text) is not None


def read_wiki(name: str, text: str, findings: Findings) -> list[Entry]:
    _check_brackets(name, text)
    page = _Page(name, text, findings)
    try:
        # Unpaired '' is common on cards, and would otherwise run on into the next one.
        page.read(mwparserfromhell.parse(text, skip_style_tags=True), 0)
    except RecursionError as error:
        problem = Problem(Place(name), "this page's markup is nested too deeply to read")
        raise InputError([problem]) from error
    page.end_section()
    return page.entries


def _check_brackets(name: str, text: str) -> None:
    """The parser reads to the end of the page for each thing left open, which can take hours."""
    opened: defaultdict[str, list[int]] = defaultdict(list)
    for mark in _BRACKET.finditer(text):
        kind = _OPENERS.get(mark[0], mark[0]).replace("/", "").casefold()
        if mark[0] not in _OPENERS and not mark[0].startswith("</"):
            opened[kind].append(mark.start())
        elif opened[kind]:
            opened[kind].pop()
    left = [at for kind, starts in opened.items() if kind not in _NEVER_CLOSED for at in starts]
    if len(left) > _MOST_LEFT_OPEN or sum(len(text) - at for at in left) > _REREADING_BUDGET:
        place = Place(name, text.count("\n", 0, min(left)) + 1)
        message = f"{len(left):,} brackets or tags are never closed, starting on this line"
        raise InputError([Problem(place, message, "Close them, or import the page in parts.")])


class _Page:
    def __init__(self, name: str, text: str, findings: Findings) -> None:
        self._name, self._text, self._findings = name, text, findings
        self.entries: list[Entry] = []
        self._prose: list[str] = []
        #: A heading belongs to the description only if prose follows it.
        self._heading = ""
        self._counted = (0, 1)

    def read(self, code: Wikicode, offset: int) -> None:
        for node in code.nodes:
            source = str(node)
            if isinstance(node, Template):
                self._read_template(node, offset)
            elif isinstance(node, Heading):
                self.end_section()
                self._heading = Plain().text(node.title)
            elif isinstance(node, Tag) and node.contents and _holds_cards(node):
                self.read(node.contents, offset + source.find(str(node.contents)))
            else:
                self._read_prose(node, offset)
            offset += len(source)

    def end_section(self) -> None:
        if prose := finished("".join(self._prose)).strip():
            self._findings.prose += [*filter(None, [self._heading]), prose]
        self._prose, self._heading = [], ""

    def _read_prose(self, node: mwparserfromhell.nodes.Node, offset: int) -> None:
        if isinstance(node, Text):
            for broken in _CARD.finditer(str(node)):
                fix = 'End it with "}}", and close every [[ and {{ inside it.'
                self._findings.refuse(
                    self._place(offset + broken.start()), "this card is not closed", fix
                )
        plain = Plain()
        self._prose.append(plain.node(node))
        self._findings.notes += [f"Picture on the page: {name}" for name in plain.pictures]
        for oddity in plain.oddities:
            self._findings.warn(self._place(offset), f"the page holds {oddity}")

    def _read_template(self, template: Template, offset: int) -> None:
        name, findings = template_name(template), self._findings
        if name == "card":
            self._read_card(template, self._place(offset))
        elif name.startswith("infobox"):
            self._read_infobox(template)
        elif name == "subpage":
            if template.has("page", ignore_empty=True):
                findings.subpages.append(Plain().text(template.get("page").value))
        elif _CARD.search(source := str(template)):
            for parameter in template.params:
                self.read(parameter.value, offset + source.find(str(parameter.value)))
        elif name not in ("clear", "-"):
            findings.notes.append(source)
            findings.warn(self._place(offset), f"the template {shortened(source)} was left out")

    def _read_infobox(self, template: Template) -> None:
        findings, designers = self._findings, []
        for parameter in template.params:
            key, value = str(parameter.name).strip().casefold(), Plain().text(parameter.value)
            if key == "title":
                findings.name = findings.name or value
            elif value and re.fullmatch(r"designers?\d?", key):
                designers.append(value)
            elif value:
                findings.notes.append(f"{key.capitalize()}: {value}")
        findings.credits = findings.credits or ", ".join(designers)

    def _read_card(self, template: Template, place: Place) -> None:
        entry, plain = Entry(place, {}, value_in_corner=True), Plain()
        others = []
        for parameter in template.params:
            key, value = Plain().text(parameter.name).casefold(), plain.text(parameter.value)
            if key == "creator" and (signed := _SIGNATURE.search(str(parameter.value)[:500])):
                value = Plain().text(mwparserfromhell.parse(signed[2] or signed[1]))
            if key in _FIELDS:
                entry.fields[_FIELDS[key]] = value
            elif value and not parameter.showkey:
                # The wiki hides it too, but what is left of the text may not be what was meant.
                others.append(f'"{value}", cut off by a |')
                entry.fields["manual"] = "yes"
            elif value and key not in _LAYOUT:
                others.append(f"{key}={value}")
        if plain.pictures and not entry.fields.get("image"):
            entry.fields["image"] = plain.pictures.pop(0)
        others += [f"the picture {name}" for name in plain.pictures]
        title = shortened(entry.fields.get("title", "")) or "this card"
        for oddity in [*plain.oddities, *(f"{shortened(o)}, which was left out" for o in others)]:
            self._findings.warn(place, f"{title} holds {oddity}")
        entry.notes += [*plain.oddities, *others]
        if not any(entry.fields.values()):
            self._findings.warn(place, "this card is empty, and was left out")
            return
        if self._heading and not "".join(self._prose).strip():
            if not re.fullmatch("(the )?cards?( list)?", self._heading, re.IGNORECASE):
                entry.notes.insert(0, self._heading)
            self._heading = ""
        self.entries.append(entry)

    def _place(self, offset: int) -> Place:
        done, line = self._counted if offset >= self._counted[0] else (0, 1)
        line += self._text.count("\n", done, offset)
        self._counted = (offset, line)
        return Place(self._name, line, offset - self._text.rfind("\n", 0, offset))


def _holds_cards(tag: Tag) -> bool:
    is_shown = str(tag.tag).strip().casefold() not in ("nowiki", "pre")
    return is_shown and _ANY_PART.search(str(tag.contents)) is not None
