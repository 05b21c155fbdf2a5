"""Wiki markup as the plain text that a reader of the page sees."""

import html
import re
from html.entities import html5

import mwparserfromhell
from mwparserfromhell.nodes import Comment, ExternalLink, Heading, Node, Tag, Template, Wikilink
from mwparserfromhell.wikicode import Wikicode

from magicnumbers.deck.fields import shortened
from magicnumbers.importers.scripts import in_script

_STRUCK_OUT = "s|strike|del|includeonly"
_INLINE = "b|i|u|em|strong|big|small|span|font|tt|code|abbr|cite|ins|noinclude|onlyinclude"
_BLOCKS = "p|div|center|blockquote|ul|ol|li|dl|dt|dd|table|tr|td|th|hr|h[1-6]"
#: The wiki takes these whole before it splits a template. To it, any other tag is plain text.
_TAKEN_WHOLE = "nowiki|pre|ref|math|gallery"
_SYMBOLS = {"!": "&#124;", "=": "&#61;", "clear": "", "-": ""}
# These stand for a line break, until the source's own line ends are dealt with, and for the < of
# a tag, which the parser must not pair with another. No text holds them.
_BREAK, _LESS = "\0", "\ufdd0"

_OPENING = re.compile(rf"<(?!!--|/?(?:{_TAKEN_WHOLE})\b)", re.IGNORECASE)
_COMMENT_OR_NOWIKI = re.compile(r"<!--.*?(-->|\Z)|<(nowiki|pre)>.*?(</\2>|\Z)", re.I | re.DOTALL)
_TAG = re.compile(rf"<(/?)({_STRUCK_OUT}|{_INLINE}|{_BLOCKS})\b([^<>]*)>", re.IGNORECASE)
_HIDING_STYLE = re.compile(r"line-through|display\s*:\s*none|visibility\s*:\s*hidden", re.I)
#: Our own export shows an icon's name, and marks it so.
_ICON = re.compile(r'<span class="rules-icon"> ?([^<>]*?) ?</span>')
_SCRIPT = re.compile(r"<(sup|sub)\b[^<>]*>(.*?)(?:</\1\s*>|$)", re.IGNORECASE | re.MULTILINE)


def parse(text: str) -> Wikicode:
    """Splits as the wiki does. Every character keeps its offset."""
    found = list(_COMMENT_OR_NOWIKI.finditer(text))
    # A comment that is never closed hides the rest of the page.
    ending = "-->" if found and found[-1][1] == "" else ""
    # Unpaired '' is common on cards, and would otherwise run on into the next one.
    return mwparserfromhell.parse(_OPENING.sub(_LESS, text) + ending, skip_style_tags=True)


def source_of(code: object) -> str:
    return str(code).replace(_LESS, "<")


class Plain:
    """Renders markup, and keeps what it met that plain text cannot hold."""

    def __init__(self) -> None:
        self.pictures: list[str] = []
        self.links: list[str] = []
        #: What is struck out or hidden.
        self.struck: list[str] = []
        #: What may make the text mean something else. Each is a phrase that follows "holds".
        self.oddities: list[str] = []
        #: The tag that hides what follows, once for each time that it is open.
        self.hiding: list[str] = []

    def text(self, code: Wikicode) -> str:
        text = finished(self.markup(code))
        if self.hiding:
            self.oddities.append(f"a <{self.hiding[0]}> that is never closed")
        self.hiding = []
        return text

    def markup(self, code: Wikicode) -> str:
        """Half-way text, whose entities and white space are still as in the source."""
        parts = ""
        for node in code.nodes:
            pictures = len(self.pictures)
            part = self.node(node)
            if len(self.pictures) > pictures and re.search(r"[\w,] *$", parts[-40:]):
                self.oddities.append(f"the picture {self.pictures[-1]} inside a sentence")
            parts += part
        return parts

    def node(self, node: Node) -> str:
        if isinstance(node, Comment):
            return ""
        if self.hiding and not isinstance(node, mwparserfromhell.nodes.Text):
            return self._shown(source_of(node).replace("<", "&lt;"))
        if isinstance(node, Wikilink):
            return self._link(node)
        if isinstance(node, ExternalLink):
            url = self._shown(source_of(node.url))
            return f"{self.markup(node.title)} ({url})" if node.title else url
        if isinstance(node, Heading):
            return f"\n\n{self.markup(node.title)}\n\n"
        if isinstance(node, Tag):
            return self._tag(node)
        if isinstance(node, Template):
            if (name := template_name(node)) in _SYMBOLS:
                return _SYMBOLS[name]
            self.oddities.append(f"the template {shortened(source_of(node))}")
        return self._shown(source_of(node))

    def _shown(self, text: str) -> str:
        """`text` without what is struck out. A tag may be closed by a later call."""
        shown, done = [], 0
        for tag in [*_TAG.finditer(text), None]:
            words = text[done : tag.start() if tag else None]
            if not self.hiding:
                shown.append(words)
            elif words:
                self.struck[-1] += words
            if tag is None:
                break
            done, name = tag.end(), tag[2].casefold()
            if self.hiding:
                if name == self.hiding[0]:
                    self.hiding = self.hiding[1:] if tag[1] else [*self.hiding, name]
            elif not tag[1] and (re.fullmatch(_STRUCK_OUT, name) or _HIDING_STYLE.search(tag[3])):
                self.hiding = [name]
                self.struck.append("")
            else:
                shown.append(tag[0])
        return "".join(shown)

    def _link(self, link: Wikilink) -> str:
        title = source_of(link.title)
        space, _, page = title.strip().partition(":")
        if space.casefold() in ("file", "image"):
            self.pictures.append(page.strip())
            return ""
        if space.casefold() == "category":
            return ""
        self.links.append(title.strip())
        return self.markup(link.text) if link.text else title.lstrip(":")

    def _tag(self, tag: Tag) -> str:
        name, inside = str(tag.tag).strip().casefold(), source_of(tag.contents or "")
        if name in ("nowiki", "pre"):
            return re.sub("[<'_]", lambda found: f"&#{ord(found[0])};", inside)
        if tag.wiki_markup in ("*", "#"):
            return f"{_BREAK}• "
        if re.fullmatch(_BLOCKS, name):
            return f"\n\n{self.markup(tag.contents)}\n\n" if tag.contents else _BREAK
        if name == "ref":
            self.oddities.append(f'the footnote "{shortened(inside)}"')
            return f" ({self.markup(tag.contents)})" if inside else ""
        self.oddities.append(f"<{name}>")
        return source_of(tag)


def finished(markup: str) -> str:
    """Entities are decoded last, so that what they spell is never taken for markup."""
    text = "\n".join(map(_without_emphasis, _ICON.sub(r"{\1}", markup).split("\n")))
    inline = rf"</?(?:{_INLINE}|{_STRUCK_OUT})\b[^<>]*>|__[A-Z]+__"
    text = _SCRIPT.sub(_in_script, re.sub(inline, "", text, flags=re.IGNORECASE))
    text = re.sub(r"</li\s*>|<[uo]l\b[^<>]*>(?=\s*<li)", "", text, flags=re.IGNORECASE)
    text = re.sub(r"<li\b[^<>]*>", f"{_BREAK}• ", text, flags=re.IGNORECASE)
    text = re.sub(rf"(</?(?:{_BLOCKS})\b[^<>]*>\s*)+", "\n\n", text, flags=re.IGNORECASE)
    text = re.sub(r"</?br\b[^<>]*>", _BREAK, text, flags=re.IGNORECASE)
    text = re.sub(r"[ \t\n]+", lambda gap: "\n\n" if gap[0].count("\n") > 1 else " ", text)
    text = re.sub(f"(\n\n|^) ?{_BREAK}(?=• )", r"\1", text.strip(" \n"))
    text = re.sub(f" ?{_BREAK} ?", "\n", text)
    return re.sub(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w+);", _decoded, text)


def template_name(template: Template) -> str:
    name = re.sub("<!--.*?-->", "", str(template.name), flags=re.DOTALL).strip().casefold()
    return name.removeprefix("template:").strip()


def _without_emphasis(line: str) -> str:
    """As on the wiki, ''Pot'''s has no bold: with both kinds unpaired, one is an apostrophe."""
    parts = re.split("(''+)", line)
    runs = {at: len(parts[at]) for at in range(1, len(parts), 2)}
    for at, length in runs.items():
        parts[at] = "'" * (length == 4 or max(length - 5, 0))
    bold = [at for at, length in runs.items() if length in (3, 4)]
    italics = sum(length not in (3, 4) for length in runs.values())
    if bold and italics % 2 and sum(length > 2 for length in runs.values()) % 2:
        # It prefers one after a single letter, as in l'amour, then one after a word.
        ends = {at: f"xx{parts[at - 1]}"[-2:] for at in bold}
        parts[min(bold, key=lambda at: (ends[at][1] == " ", ends[at][0] != " "))] += "'"
    return "".join(parts)


def _in_script(tag: re.Match[str]) -> str:
    return in_script(tag[2], "superscript" if tag[1].casefold() == "sup" else "subscript")


def _decoded(entity: re.Match[str]) -> str:
    is_known = entity[1].startswith("#") or f"{entity[1]};" in html5
    return html.unescape(entity[0]) if is_known else entity[0]
