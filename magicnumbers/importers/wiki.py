"""The source of a deck's page on the Dvorak wiki."""

import re
from collections import defaultdict

from mwparserfromhell.nodes import Comment, Heading, Node, Tag, Template, Text
from mwparserfromhell.wikicode import Wikicode

from magicnumbers.base.problems import InputError, Place, Problem
from magicnumbers.importers.findings import Entry, Findings
from magicnumbers.importers.rule_text import is_rules_heading, rule_lines
from magicnumbers.importers.wiki_card import read_card
from magicnumbers.importers.wiki_text import Plain, finished, parse, source_of, template_name

_OPENING = r"\{\{\s*(?:template:\s*)?"
_CARD = re.compile(rf"{_OPENING}card\s*(?:\||<!--)", re.IGNORECASE)
_ANY_PART = re.compile(
    rf"{_OPENING}(?:card|subpage|infobox(?:-\w+)?)\s*(?:\||<!--)|(?:\[\[|\{{\{{)/\w", re.IGNORECASE
)
_TITLE = re.compile(r"\|\s*title\s*=([^|}]*)", re.IGNORECASE)
_SUBPAGE = re.compile(
    r":?(?:[^:/]*[ _](?:deck|card[ _]set))?/([^#]*[^#/])/*(?:#.*)?", re.IGNORECASE
)

_BRACKET = re.compile(r"\{\{|}}|\[\[|]]|\{\||\|}(?!})|</?(?:nowiki|pre|ref|math|gallery)\b(?!\s*/)")
_OPENERS = {"}}": "{{", "]]": "[[", "|}": "{|"}
_MOST_LEFT_OPEN, _REREADING_BUDGET = 200, 20_000_000


def is_wiki(text: str) -> bool:
    return _ANY_PART.search(text) is not None


def read_wiki(name: str, text: str, findings: Findings) -> list[Entry]:
    _check_brackets(name, text)
    page = _Page(name, text, findings)
    try:
        page.read(parse(text), 0)
    except RecursionError as error:
        problem = Problem(Place(name), "this page's markup is nested too deeply to read")
        raise InputError([problem]) from error
    page.end_section()
    page.list_struck(len(text))
    return page.entries


def _check_brackets(name: str, text: str) -> None:
    """The parser reads to the end of the page for each thing left open, which can take hours."""
    opened: defaultdict[str, list[int]] = defaultdict(list)
    for mark in _BRACKET.finditer(text):
        kind = _OPENERS.get(mark[0], mark[0]).replace("/", "")
        if mark[0] not in _OPENERS and not mark[0].startswith("</"):
            opened[kind].append(mark.start())
        elif opened[kind]:
            opened[kind].pop()
    left = [at for starts in opened.values() for at in starts]
    if len(left) > _MOST_LEFT_OPEN or sum(len(text) - at for at in left) > _REREADING_BUDGET:
        place = Place(name, text.count("\n", 0, min(left)) + 1)
        message = f"{len(left):,} brackets or tags are never closed, starting on this line"
        raise InputError([Problem(place, message, "Close them, or import the page in parts.")])


class _Page:
    def __init__(self, name: str, text: str, findings: Findings) -> None:
        self._name, self._text, self._findings = name, text, findings
        self.entries: list[Entry] = []
        self._prose: list[str] = []
        #: One for the whole page, since a tag that strikes out may span many cards.
        self._plain = Plain()
        #: A heading belongs to the description only if prose follows it.
        self._heading = ""
        #: Within the special rules: the heading at each level, from theirs down.
        self._rule_headings: dict[int, str] = {}
        self._section = Place(name)
        self._counted = (0, 1)

    def read(self, code: Wikicode, offset: int) -> None:
        for node in code.nodes:
            source = str(node)
            if isinstance(node, Comment):
                self._list_cards(source, offset, "is in a comment")
            elif self._plain.hiding and _CARD.search(source) and not isinstance(node, Text):
                self._list_cards(source, offset, "is struck out or hidden")
            elif isinstance(node, Template) and not self._plain.hiding:
                self._read_template(node, offset)
            elif isinstance(node, Heading):
                self.end_section()
                self._start_section(node, offset)
            elif isinstance(node, Tag) and node.contents and _holds_cards(node):
                self.read(node.contents, offset + source.find(str(node.contents)))
            else:
                self._read_prose(node, offset)
            offset += len(source)

    def end_section(self) -> None:
        prose, headings = finished("".join(self._prose)).strip(), [*self._rule_headings.values()]
        if headings:
            self._findings.rules += rule_lines(prose.split("\n"), self._section, headings)
        elif prose:
            self._findings.prose += [*filter(None, [self._heading]), prose]
        self._prose, self._heading = [], ""

    def _start_section(self, heading: Heading, offset: int) -> None:
        self._heading = finished(self._plain.markup(heading.title))
        self._section = self._place(offset)
        above = {level: h for level, h in self._rule_headings.items() if level < heading.level}
        is_rules = above or is_rules_heading(self._heading)
        self._rule_headings = above | {heading.level: self._heading} if is_rules else {}

    def list_struck(self, offset: int) -> None:
        for words in filter(None, map(finished, self._plain.struck)):
            self._findings.leave_out(self._place(offset), words, "is struck out or hidden")
        self._plain.struck = []

    def _list_cards(self, source: str, offset: int, why: str) -> None:
        """A page keeps blank cards in comments, to be copied. Those are not worth a word."""
        for found in _TITLE.finditer(source):
            if title := finished(source_of(found[1])):
                self._findings.leave_out(self._place(offset + found.start()), title, why)

    def _read_prose(self, node: Node, offset: int) -> None:
        findings, plain = self._findings, self._plain
        if isinstance(node, Text):
            for broken in _CARD.finditer(str(node)):
                fix = 'End it with "}}", and close every [[ and {{ inside it.'
                findings.refuse(
                    self._place(offset + broken.start()), "this card is not closed", fix
                )
            if self.entries and "}}" in node and "{{" not in node:
                self.entries[-1].doubts.append("a stray }} may have ended it early")
        self._prose.append(plain.node(node))
        if self._rule_headings:
            # A picture may stand for a word, and the rule must not be read without it.
            self._prose += [f"(picture: {name})" for name in plain.pictures]
        findings.notes += [f"Picture on the page: {name}" for name in plain.pictures]
        findings.subpages += [page[1] for page in map(_SUBPAGE.fullmatch, plain.links) if page]
        plain.pictures, plain.links = [], []
        if not plain.hiding:
            self.list_struck(offset)

    def _read_template(self, template: Template, offset: int) -> None:
        name, findings = template_name(template), self._findings
        if name == "card":
            self._read_card(template, self._place(offset))
        elif name.startswith("infobox"):
            self._read_infobox(template)
        elif name == "subpage":
            if template.has("page", ignore_empty=True):
                findings.subpages.append(Plain().text(template.get("page").value))
        elif name.startswith(("/", ":")):
            findings.subpages.append(str(template.name).strip().lstrip(":").rpartition("/")[2])
        elif _CARD.search(source := str(template)):
            for parameter in template.params:
                self.read(parameter.value, offset + source.find(str(parameter.value)))
        elif self._rule_headings:
            self._prose.append(self._plain.node(template))
        elif name not in ("clear", "-"):
            findings.leave_out(
                self._place(offset), source_of(source), "is a template of the wiki's"
            )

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
        if (entry := read_card(template, place, self._findings)) is None:
            return
        if self._heading and not finished("".join(self._prose)):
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
