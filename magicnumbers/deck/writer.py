"""Decks and cards as tidy YAML, which any YAML reader takes as it was meant."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from textwrap import wrap

import yaml

from magicnumbers.base.bundled import template
from magicnumbers.deck.cards import Field, card_fields
from magicnumbers.deck.loader import FORMAT
from magicnumbers.deck.model import Card, Deck
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.deck.yaml_repair import quoted

_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`“‘\s]|[:\s]$|: | #|^[\d.+_,eExo]+$""")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}?:“]")
_RESOLVER = yaml.resolver.Resolver()


def deck_yaml(
    deck: Deck, *, heading: Iterable[str] = (), notes: Mapping[int, Iterable[str]] | None = None
) -> str:
    """A whole deck file. `heading` and `notes`, which are by card number, become comments."""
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
        counters=[scalar_yaml(name, in_brackets=True) for name in deck.counters],
        cards=[
            "\n".join([*comment((notes or {}).get(at, ()), 2), card_yaml(card, indent=2)])
            for at, card in enumerate(deck.cards)
        ],
    )


def card_yaml(card: Card, *, indent: int = 0, step: int = 2) -> str:
    """A list item with a line for each field. `step` is how far the keys stand from the dash."""
    fields = (field_yaml(key, value, indent + step) for key, value in card_fields(card).items())
    return " " * indent + "-".ljust(step) + ("\n" + " " * (indent + step)).join(fields)


def card_in_brackets(card: Card, *, as_json: bool = False) -> str:
    fields = (field_in_brackets(*field, as_json=as_json) for field in card_fields(card).items())
    return "{" + ", ".join(fields) + "}"


def field_in_brackets(key: str, value: Field, *, as_json: bool = False) -> str:
    if as_json and isinstance(value, str):
        return f"{quoted(key)}: {quoted(value)}"
    return f"{quoted(key) if as_json else key}: {scalar_yaml(value, in_brackets=True)}"


def field_yaml(key: str, value: Field, indent: int = 0) -> str:
    """A key and its value, for a key that stands `indent` columns in."""
    lines = value.split("\n") if isinstance(value, str) else []
    if len(lines) > 1 and lines[0][:1].strip() and all(map(_fits_a_block, lines)):
        margin = " " * (indent + 2)
        return "\n".join([f"{key}: |-", *(line and margin + line for line in lines)])
    return f"{key}: {scalar_yaml(value)}"


def scalar_yaml(value: Field, *, in_brackets: bool = False) -> str:
    """A value on one line, in quotes only if it needs them."""
    if not isinstance(value, str):
        return str(value).lower()
    is_bare = (
        value.isprintable()
        and not _NEEDS_QUOTES.search(value)
        and not (in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(value))
        # Other programs read No as false, and 1:30 as 90.
        and _RESOLVER.resolve(yaml.ScalarNode, value, (True, False)) == _RESOLVER.DEFAULT_SCALAR_TAG  # type: ignore[no-untyped-call]
    )
    return value if is_bare else quoted(value)


def comment(paragraphs: Iterable[str], indent: int = 0) -> list[str]:
    """Comment lines. Whatever the paragraphs hold, it cannot get out of the comment."""
    visible = ("".join(c if c.isprintable() else " " for c in text) for text in paragraphs)
    lines = (line for text in visible for line in wrap(text, 96 - indent, break_on_hyphens=False))
    return [f"{' ' * indent}# {line}" for line in lines]


def _fits_a_block(line: str) -> bool:
    return line.isprintable() and not line.endswith(" ")
