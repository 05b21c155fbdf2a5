"""How cards look: templates/theme.yaml, with whatever a deck's `theme:` overrides."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from magicnumbers.base.bundled import TEMPLATES, YAML_LOADER
from magicnumbers.base.problems import Place, Problem, UsageError
from magicnumbers.deck import Deck
from magicnumbers.deck.fields import Reader, is_absent
from magicnumbers.deck.nodes import Node
from magicnumbers.printing.colors import Color
from magicnumbers.printing.deck_folder import UnusableFile, file_in_folder
from magicnumbers.printing.sizes import Size, card_size

_MIN_POINTS, _MAX_POINTS, _MAX_FLOOR = 4, 48, 12


class NamedFile(NamedTuple):
    name: str
    path: Path
    place: Place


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


def theme_problems(deck: Deck) -> tuple[Problem, ...]:
    """What is wrong with a deck's `theme:`, found without opening any font or picture."""
    return read_theme(deck)[1]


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
    for key, node in reader.fields(given.get("colors"), "colors", defaults["colors"]).items():
        theme.colors[key] = _color(reader, node) or theme.colors[key]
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
