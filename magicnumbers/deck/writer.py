"""Decks and cards as tidy YAML, which any YAML reader takes as it was meant."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from textwrap import wrap
from typing import NamedTuple

import yaml

from magicnumbers.base.bundled import template
from magicnumbers.deck.cards import Field, card_fields
from magicnumbers.deck.loader import FORMAT
from magicnumbers.deck.model import Card, Deck
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.deck.yaml_errors import quoted

_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`“”„‘\s]|[:\s]$|: | #|^[\d.+_,eExo]+$""")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}?:“”„‘]")


class Style(NamedTuple):
    """What a file that is being added to asks of new text."""

    json: bool = False
    windows_1252: bool = False
    quotes: bool = False

    def can_show(self, text: str) -> bool:
        """Whether `text` can stand in the file with no escapes."""
        is_lost = self.windows_1252 and len(text.encode("cp1252", "ignore")) < len(text)
        return text.isprintable() and not is_lost


_USUAL = Style()


def deck_yaml(
    deck: Deck,
    *,
    heading: Iterable[str] = (),
    notes: Mapping[int, Iterable[str]] | None = None,
    offered: Iterable[str] = (),
) -> str:
    """A whole deck file. `heading`, `notes` (by card number) and `offered` rules are comments."""
    usual = asdict(DEFAULTS[deck.game])
    about: dict[str, Field] = {
        "format": FORMAT,
        "name": deck.name,
        "game": deck.game,
        "credits": deck.credits,
        "description": deck.description,
    }
    return template("deck.yaml.j2").render(
        heading=comment(heading),
        about=[field_yaml(key, value) for key, value in about.items() if value],
        rules=[
            field_yaml(key, "none" if value is None else value)
            for key, value in asdict(deck.rules).items()
            if value != usual[key]
        ],
        special_rules=[scalar_yaml(rule.text) for rule in deck.special_rules],
        offered=list(map(scalar_yaml, offered)),
        counters=[scalar_yaml(name, in_brackets=True) for name in deck.counters],
        cards=[
            "\n".join([*comment((notes or {}).get(at, ()), 2), card_yaml(card, indent=2)])
            for at, card in enumerate(deck.cards)
        ],
    )


def card_yaml(card: Card, *, indent: int = 0, step: int = 2, style: Style = _USUAL) -> str:
    """A list item with a line for each field. `step` is how far the keys stand from the dash."""
    fields = (field_yaml(*field, indent + step, style) for field in card_fields(card).items())
    return " " * indent + "-".ljust(step) + ("\n" + " " * (indent + step)).join(fields)


def card_in_brackets(card: Card, style: Style) -> str:
    fields = (field_in_brackets(*field, style) for field in card_fields(card).items())
    return "{" + ", ".join(fields) + "}"


def field_in_brackets(key: str, value: Field, style: Style) -> str:
    return f"{quoted(key) if style.json else key}: {scalar_yaml(value, style, in_brackets=True)}"


def field_yaml(key: str, value: Field, indent: int = 0, style: Style = _USUAL) -> str:
    """A key and its value, for a key that stands `indent` columns in."""
    lines = value.split("\n") if isinstance(value, str) else []
    fits = (style.can_show(line) and not line.endswith(" ") for line in lines)
    if len(lines) > 1 and lines[0][:1].strip() and all(fits):
        margin = " " * (indent + 2)
        return "\n".join([f"{key}: |-", *(line and margin + line for line in lines)])
    return f"{key}: {scalar_yaml(value, style)}"


def scalar_yaml(value: Field, style: Style = _USUAL, *, in_brackets: bool = False) -> str:
    """A value on one line, in quotes only if it needs them."""
    if isinstance(value, Mapping):
        pairs = (f"{scalar_yaml(name, style, in_brackets=True)}: {value[name]}" for name in value)
        return "{" + ", ".join(pairs) + "}"
    if not isinstance(value, str):
        return str(value).lower()
    if style.json:
        return json.dumps(value) if style.windows_1252 else quoted(value)
    if (
        style.can_show(value)
        and not style.quotes
        and not _NEEDS_QUOTES.search(value)
        and not (in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(value))
        and _is_text_to_any_reader(value)
    ):
        return value
    return quoted(value)


def comment(paragraphs: Iterable[str], indent: int = 0) -> list[str]:
    """Comment lines. Whatever the paragraphs hold, it cannot get out of the comment."""
    visible = ("".join(c if c.isprintable() else " " for c in text) for text in paragraphs)
    lines = (line for text in visible for line in wrap(text, 96 - indent, break_on_hyphens=False))
    return [f"{' ' * indent}# {line}" for line in lines]


def _is_text_to_any_reader(bare: str) -> bool:
    """Other programs read No as false, and 1:30 as 90."""
    kinds = yaml.SafeLoader.yaml_implicit_resolvers.get(bare[:1], ())
    return not any(pattern.match(bare) for _, pattern in kinds)
