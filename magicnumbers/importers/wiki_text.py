"""Wiki markup as the plain text that a reader of the page sees."""

import html
import re
from html.entities import html5

from mwparserfromhell.nodes import Comment, ExternalLink, Heading, Node, Tag, Template, Wikilink
from mwparserfromhell.wikicode import Wikicode

from magicnumbers.deck.fields import shortened

_INLINE = "b|i|u|em|strong|big|small|sub|sup|span|font|tt|code|abbr|cite|noinclude|onlyinclude"
_BLOCKS = "p|div|center|blockquote|ul|ol|li|dl|dt|dd|table|tr|td|th|hr|h[1-6]"
_STRUCK_OUT = ("s", "strike", "del")
_SYMBOLS = {"!": "&#124;", "=": "&#61;", "clear": "", "-": ""}
# Stands for a line break until the source's own line ends are dealt with. No text holds it.
_BREAK = "\0"


class Plain:
    """Renders markup, and keeps what it met that plain text cannot hold."""

    def __init__(self) -> None:
        self.pictures: list[str] = []
        #: Each is a phrase that follows "holds".
        self.oddities: list[str] = []

    def text(self, code: Wikicode) -> str:
        return finished(self.markup(code))

    def markup(self, code: Wikicode) -> str:
        """Half-way text, whose entities and white space are still as in the source."""
        return "".join(map(self.node, code.nodes))

    def node(self, node: Node) -> str:
        if isinstance(node, Comment):
            return ""
        if isinstance(node, Wikilink):
            return self._link(node)
        if isinstance(node, ExternalLink):
            return f"{self.markup(node.title)} ({node.url})" if node.title else str(node.url)
        if isinstance(node, Heading):
            return f"\n\n{self.markup(node.title)}\n\n"
        if isinstance(node, Tag):
            return self._tag(node)
        if isinstance(node, Template):
            if (name := template_name(node)) in _SYMBOLS:
                return _SYMBOLS[name]
            self.oddities.append(f"the template {shortened(str(node))}, kept as it was written")
        return str(node)

    def _link(self, link: Wikilink) -> str:
        space, _, page = str(link.title).strip().partition(":")
        if space.casefold() in ("file", "image"):
            self.pictures.append(page.strip())
            return ""
        if space.casefold() == "category":
            return ""
        return self.markup(link.text) if link.text else str(link.title).lstrip(":")

    def _tag(self, tag: Tag) -> str:
        name = str(tag.tag).strip().casefold()
        if name in ("nowiki", "pre"):
            return re.sub("[<'_]", lambda found: f"&#{ord(found[0])};", str(tag.contents))
        if name in _STRUCK_OUT:
            self.oddities.append(f'struck-out words, left out: "{shortened(str(tag.contents))}"')
            return ""
        if tag.wiki_markup in ("*", "#"):
            return f"{_BREAK}• "
        if re.fullmatch(_BLOCKS, name):
            return f"\n\n{self.markup(tag.contents)}\n\n" if tag.contents else _BREAK
        return self.markup(tag.contents) if re.fullmatch(_INLINE, name) else str(tag)


def finished(markup: str) -> str:
    """Entities are decoded last, so that what they spell is never taken for markup."""
    text = re.sub(rf"</?(?:{_INLINE})\b[^<>]*>|__[A-Z]+__", "", markup, flags=re.IGNORECASE)
    text = re.sub(rf"</?(?:br|{_BLOCKS})\b[^<>]*>", _BREAK, text, flags=re.IGNORECASE)
    text = re.sub("''+", lambda run: "'" * (len(run[0]) == 4), text)
    text = re.sub(r"[ \t\n]+", lambda gap: "\n\n" if gap[0].count("\n") > 1 else " ", text)
    text = re.sub(f"(\n\n|^) ?{_BREAK}(?=• )", r"\1", text.strip(" \n"))
    text = re.sub(f" ?{_BREAK} ?", "\n", text)
    return re.sub(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w+);", _decoded, text)


def template_name(template: Template) -> str:
    name = re.sub("<!--.*?-->", "", str(template.name), flags=re.DOTALL).strip().casefold()
    return name.removeprefix("template:").strip()


def _decoded(entity: re.Match[str]) -> str:
    is_known = entity[1].startswith("#") or f"{entity[1]};" in html5
    return html.unescape(entity[0]) if is_known else entity[0]
