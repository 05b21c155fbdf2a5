"""How cards look: templates/theme.yaml, with whatever a deck's `theme:` overrides."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import yaml

from magicnumbers.base.bundled import TEMPLATES, YAML_LOADER
from magicnumbers.base.icon_words import NAME
from magicnumbers.base.problems import Problem, UsageError, did_you_mean, in_order
from magicnumbers.base.text import name_key
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.fields import Reader, is_absent, key_of, shortened
from magicnumbers.deck.nodes import Mapping as Pairs
from magicnumbers.deck.nodes import Node, Scalar
from magicnumbers.printing.colors import Color
from magicnumbers.printing.deck_folder import NamedFile, UnusableFile, file_in_folder
from magicnumbers.printing.icons import Glyph, Icon
from magicnumbers.printing.sizes import Size, card_size
from magicnumbers.printing.tokens import token_cards

_MIN_POINTS, _MAX_POINTS, _MAX_FLOOR = 4, 48, 12
_MAX_TOKENS, _MAX_GLYPH = 100, 3
_SIDES = {"left": (0, 0), "right": (0, 1), "top": (1, 0), "bottom": (1, 1)}
#: What joins or alters the characters of an emoji, and takes no room of its own.
_WIDTHLESS = re.compile("\u200d.|[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")


class Focus(NamedTuple):
    """A point in a picture, as shares of its width and height from the top left."""

    across: float
    down: float


@dataclass
class Theme:
    card_size: Size
    colors: dict[str, Color]
    sizes: dict[str, float]
    align: str
    pictures: str
    fonts: dict[str, NamedFile] = field(default_factory=dict)
    back_text: str = ""
    back_image: NamedFile | None = None
    tokens: int = 0
    #: These three are by `name_key`.
    type_colors: dict[str, Color] = field(default_factory=dict)
    icons: dict[str, Icon] = field(default_factory=dict)
    focus: dict[str, Focus] = field(default_factory=dict)

    @property
    def files(self) -> list[NamedFile]:
        named = (*self.fonts.values(), self.back_image, *self.icons.values())
        return [file for file in named if isinstance(file, NamedFile)]

    def color_of_type(self, card: Card) -> Color | None:
        names = _type_names(card) if self.type_colors else ()
        return next((self.type_colors[name] for name in names if name in self.type_colors), None)

    def color_of(self, card: Card) -> Color:
        if card.color:
            return Color.from_hex(card.color)
        role = (card.kind or ("other" if card.type else "rules")).lower()
        return self.color_of_type(card) or self.colors[role]

    def focus_of(self, card: Card) -> Focus | None:
        if not (self.focus and card.image):
            return None
        return self.focus.get(name_key(card.title)) or self.focus.get(name_key(card.image))


def theme_problems(deck: Deck) -> tuple[Problem, ...]:
    """What is wrong with a deck's `theme:`, found without opening any font or picture."""
    return in_order((*read_theme(deck)[1], *unused_names(deck)))


def unused_names(deck: Deck) -> list[Problem]:
    """A warning for each color or focus that is for no card, as happens after a renaming."""
    reader, warnings = Reader([]), Reader([])
    given = reader.fields(deck.nodes.get("theme"), "the theme", _defaults())
    if not given.keys() & {"type_colors", "focus"}:
        return []
    cards = [*deck.cards, *token_cards(deck, 1)]
    types = {name for card in cards for name in _type_names(card)}
    written = dict.fromkeys(name for card in cards for name in card.written_types)
    for key, _ in reader.pairs(given.get("type_colors"), "type_colors"):
        if name_key(key.text) not in types:
            message = f'no card has the type "{shortened(key.text)}"'
            warnings.report(key, message, did_you_mean(key.text, written), "warning")
    pictured = {name_key(n): n for card in cards if card.image for n in (card.title, card.image)}
    for key, _ in reader.pairs(given.get("focus"), "focus"):
        if name_key(key.text) not in pictured:
            message = f'"{shortened(key.text)}" is neither a card with a picture, nor its picture'
            warnings.report(key, message, did_you_mean(key.text, pictured.values()), "warning")
    return warnings.problems


def _type_names(card: Card) -> Iterator[str]:
    """Narrowest first: its subtypes from the last back, then what the rules say these are."""
    written = [name for name in card.written_types if name != card.kind]
    for name in map(name_key, filter(None, (*reversed(written), *card.subtypes, card.kind))):
        yield from (
            name,
            f"{name}s",
            f"{name}es",
            re.sub("y$", "ies", name),
            name.removesuffix("s"),
        )


def read_theme(deck: Deck) -> tuple[Theme, tuple[Problem, ...]]:
    """The deck's theme. A setting with a problem keeps its default."""
    defaults, reader = _defaults(), Reader([])
    given = reader.fields(deck.nodes.get("theme"), "the theme", defaults)

    def section(name: str) -> Iterator[tuple[str, Node]]:
        nodes = reader.fields(given.get(name), f'the theme\'s "{name}"', defaults[name])
        return ((key, node) for key, node in nodes.items() if not is_absent(node))

    def choice(name: str, *options: str) -> str:
        return reader.choice(given.get(name), name, options) or str(defaults[name])

    theme = Theme(
        _card_size(reader, given.get("card_size")) or card_size(defaults["card_size"]),
        {key: Color.from_hex(text) for key, text in defaults["colors"].items()},
        {key: float(text) for key, text in defaults["sizes"].items()},
        choice("align", "auto", "left", "center"),
        choice("pictures", "auto", "fill", "whole"),
    )
    for key, node in _colors(reader, given.get("colors"), deck).items():
        theme.colors[key] = _color(reader, node) or theme.colors[key]
    for name, node in reader.pairs(given.get("type_colors"), "type_colors"):
        if color := _color(reader, node):
            theme.type_colors[name_key(name.text)] = color
    for name, node in reader.pairs(given.get("icons"), "icons"):
        if icon := _icon(reader, name, node, deck):
            theme.icons[name_key(name.text)] = icon
    for name, node in reader.pairs(given.get("focus"), "focus"):
        if focus := _focus(reader, node):
            theme.focus[name_key(name.text)] = focus
    tokens = reader.number(given.get("tokens"), "tokens", 0, _MAX_TOKENS)
    theme.tokens = int(defaults["tokens"]) if tokens is None else tokens
    for key, node in section("sizes"):
        most = _MAX_FLOOR if key == "smallest" else _MAX_POINTS
        theme.sizes[key] = _points(reader, node, most) or theme.sizes[key]
    for key, node in section("fonts"):
        if font := _file(reader, node, deck, "the font"):
            theme.fonts[key] = font
    for key, node in section("back"):
        if key == "text":
            theme.back_text = reader.text(node, "the back's text")
        else:
            theme.back_image = _file(reader, node, deck, "the picture")
    return theme, tuple(reader.problems)


@cache
def _defaults() -> Mapping[str, Any]:
    text = (TEMPLATES / "theme.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, YAML_LOADER))


def _card_size(reader: Reader, node: Node | None) -> Size | None:
    if node is None or not (text := reader.optional_text(node, "the card size")):
        return None
    try:
        return card_size(text)
    except UsageError as error:
        reader.report(node, "this card size cannot be used", str(error))
        return None


def _colors(reader: Reader, node: Node | None, deck: Deck) -> dict[str, Node]:
    """A type's color is easily put here, so that mistake has a fix of its own."""
    known, misplaced = _defaults()["colors"], []
    for key, _ in Reader([]).pairs(node, "colors"):
        name = name_key(key.text)
        if key_of(name) not in known and any(name in _type_names(card) for card in deck.cards):
            fix = f'Write, under "theme:": type_colors: {{{key.text}: "#006633"}}'
            reader.report(key, 'the color of a type belongs under "type_colors"', fix)
            misplaced.append(key_of(key.text))
    found = reader.fields(node, "colors", [*known, *misplaced])
    return {key: value for key, value in found.items() if key in known}


def _icon(reader: Reader, name: Scalar, node: Node, deck: Deck) -> Icon | None:
    if not re.fullmatch(NAME, name.text):
        message = f'"{shortened(name.text)}" cannot be the name of an icon'
        reader.report(name, message, "Use the word that it stands for, without braces.")
        return None
    sign, color = node, None
    if isinstance(node, Pairs):
        fields = reader.fields(node, "an icon", ("glyph", "color"))
        if "glyph" not in fields:
            fix = 'Write, for example: {glyph: "♥", color: "#c8412d"}'
            reader.report(node, "this icon has no glyph", fix)
            return None
        sign, color = (
            fields["glyph"],
            _color(reader, fields["color"]) if "color" in fields else None,
        )
    known = len(reader.problems)
    text = reader.optional_text(sign, "an icon").strip()
    if len(reader.problems) > known:
        return None
    if sign is node and re.search(r"\.\w{2,4}$|.[/\\].", text):
        return _file(reader, node, deck, "the picture")
    if 0 < len(_WIDTHLESS.sub("", text)) <= _MAX_GLYPH and "\n" not in text:
        return Glyph(text, color, sign.place)
    message = f"an icon must be a picture's file, or a glyph of 1 to {_MAX_GLYPH} characters"
    reader.report(sign if text else name, message, 'Write, for example, art/heart.png or "♥".')
    return None


def _focus(reader: Reader, node: Node) -> Focus | None:
    if (scalar := reader.scalar(node, "a focus")) is None:
        return None
    words = re.split(r"[\s,]+|(?<=[a-z])-", scalar.text.strip().lower())
    shares = [re.fullmatch(r"(100|\d?\d(?:\.\d+)?)%", word) for word in words]
    if len(shares) == 2 and shares[0] and shares[1]:
        return Focus(float(shares[0][1]) / 100, float(shares[1][1]) / 100)
    sides = [word for word in words if word not in ("center", "centre", "middle")]
    if len(point := dict(_SIDES[side] for side in sides if side in _SIDES)) == len(sides):
        return Focus(point.get(0, 0.5), point.get(1, 0.5))
    fix = 'Give how far across and down it is, as in "30% 20%", or write "top", "left" or "center".'
    reader.report(node, "a focus must be a point in the picture", fix)
    return None


def _color(reader: Reader, node: Node) -> Color | None:
    text = reader.optional_text(node, "the color").strip()
    if re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", text):
        return Color.from_hex(text)
    if text:
        reader.report(node, "a color must be 3 or 6 hex digits", 'Write, for example: "#006633"')
    return None


def _points(reader: Reader, node: Node, most: int) -> float | None:
    found = re.fullmatch(r"(\d{1,3}(?:\.\d+)?) ?(?:pt)?", reader.text(node, "the size").strip())
    if found and _MIN_POINTS <= float(found[1]) <= most:
        return float(found[1])
    message = f"this size must be a number of points from {_MIN_POINTS} to {most}"
    reader.report(node, message, "Write it in digits, such as 9.5.")
    return None


def _file(reader: Reader, node: Node, deck: Deck, what: str) -> NamedFile | None:
    if not (name := reader.text(node, what).strip()):
        return None
    try:
        return NamedFile(name, file_in_folder(deck, name), node.place)
    except UnusableFile as error:
        reader.report(node, f'{what} "{name}" {error.reason}', error.fix)
        return None
