"""A deck's page, to paste on the Dvorak wiki."""

import re
from pathlib import PureWindowsPath

from magicnumbers.base.bundled import template
from magicnumbers.base.files import SIGNATURE
from magicnumbers.base.icon_words import NAME
from magicnumbers.deck import Card, Deck
from magicnumbers.exports.changes import Changes, Field
from magicnumbers.exports.names import distinct
from magicnumbers.exports.tabletop import corner

#: Past these lengths a card asks the wiki's template for more room.
_LONG_TITLE, _LONG_TEXT = 24, 220

_MARKUP = re.compile(
    r"""
      [][{}|<>] | &(?=\S)          # templates, links, tags and entities
    | '(?=') | (?<=')' | ^' | '$   # bold and italics; the template's own may stand next to ours
    | ~(?=~) | _(?=_) | :(?=//)    # signatures, switches such as __TOC__, and bare links
    | ^[-*#:;=]                    # rules, lists and headings
    | [^\S ] | ^[ ] | [ ]$ | (?<=[ ])[ ]  # white space that the wiki would trim or squeeze
    """,
    re.VERBOSE,
)
_NAMED = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_ICON = re.compile(rf"(?<!&#123;)&#123;({NAME})&#125;(?!&#125;)")


def page(deck: Deck, changes: Changes) -> bytes:
    paragraphs = re.split(r"\n{2,}", deck.description.strip("\n"))
    pictures = _pictures(deck, changes)
    return (
        template("exports/deck.wiki.j2")
        .render(
            signature=SIGNATURE,
            title=escaped(deck.name),
            designer=escaped(deck.credits),
            paragraphs=[_prose(paragraph) for paragraph in paragraphs if paragraph],
            rules=[_prose(" ".join(rule.text.split())) for rule in deck.special_rules],
            cards=[(_parameters(card, pictures), card.copies) for card in deck.cards],
        )
        .encode()
    )


def escaped(text: str) -> str:
    """Wiki source that shows exactly `text`."""
    return "<br>".join(
        _MARKUP.sub(lambda found: _NAMED.get(found[0], f"&#{ord(found[0])};"), line)
        for line in text.split("\n")
    )


def _prose(text: str) -> str:
    """An icon shows as its word, in a tag by which an import knows it again."""

    def word(icon: re.Match[str]) -> str:
        before, after = icon.string[: icon.start()], icon.string[icon.end() :]
        lead = " " * (before[-1:].isalnum() or before.endswith("&#125;"))
        return f'<span class="rules-icon">{lead}{icon[1]}{" " * after[:1].isalnum()}</span>'

    return _ICON.sub(word, escaped(text))


def _parameters(card: Card, pictures: dict[str, str]) -> dict[str, str]:
    optional = {
        "flavortext": _prose(card.flavor),
        "cornervalue": escaped(corner(card)),
        "creator": escaped(card.creator),
        "bgcolor": escaped(card.color.removeprefix("#")),
        "image": pictures.get(card.image, ""),
        "longtitle": "true" if len(card.title) > _LONG_TITLE else "",
        "longtext": "true" if len(card.text + card.flavor) > _LONG_TEXT else "",
    }
    return {
        "title": escaped(card.title),
        "type": escaped(card.type),
        "text": re.sub("(^|<br>)Action:(?= )", r"\1'''Action:'''", _prose(card.text)),
        **{name: value for name, value in optional.items() if value},
    }


def _pictures(deck: Deck, changes: Changes) -> dict[str, str]:
    """The wiki's name for each picture. It has no folders to keep two of one name apart."""
    cards = {card.image: card for card in deck.cards if card.image}
    # Entities would not help here: these characters cannot be in a wiki file's name at all.
    plain = (re.sub(r"[][{}|<>#:&~%\t\n]|''+|__+", "-", PureWindowsPath(x).name) for x in cards)
    names = dict(zip(cards, distinct(plain, "{1}-{0}"), strict=True))
    for image, name in names.items():
        reason = "wiki source names its pictures, but cannot hold them"
        changes.note(Field(cards[image], "image"), reason, f'upload {image} as "File:{name}"')
    return names
