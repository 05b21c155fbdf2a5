"""A card as a set of fields, for cards that come from a form or a command and not from a file."""

from collections import abc
from dataclasses import replace

from magicnumbers.base.problems import Fix, InputError, has_errors
from magicnumbers.base.text import name_key
from magicnumbers.deck.fields import Reader
from magicnumbers.deck.loader import CARD_KEYS, read_card
from magicnumbers.deck.model import Card, Deck
from magicnumbers.deck.nodes import Mapping, Node, Scalar, Source
from magicnumbers.deck.stats import stats_text, typed_stats

Field = str | int | bool | abc.Mapping[str, int]

_UNSET = Card("", "")


def card_fields(card: Card) -> dict[str, Field]:
    """The title, the type and whichever other fields are set, in the order they are written."""
    return {
        key: getattr(card, key)
        for key in CARD_KEYS
        if key in ("title", "type") or getattr(card, key) != getattr(_UNSET, key)
    }


def field_text(value: object) -> str:
    """A field as a person would type it."""
    return stats_text(value) if isinstance(value, abc.Mapping) else str(value)


def changes_of(fix: Fix, card: Card) -> dict[str, str]:
    """The fields that a fix gives the card. One that changes the deck has none."""
    if fix.kind in ("counter", "rule"):
        return {}
    if fix.kind == "type":
        return {"type": fix.type}
    flavor = {"flavor": f"{card.flavor} {fix.flavor}".strip()} if fix.flavor else {}
    return {card.rules_key: fix.text, **flavor}


def stats_needed(deck: Deck, card: Card) -> list[str]:
    """Those that the special rules give every card of its type."""
    types = {name_key(kind) for kind in ("", *deck.glossary.lineage(card.written_types))}
    needs = (stats for kind, stats in deck.glossary.needs.items() if name_key(kind) in types)
    return [stat for stats in needs for stat in stats if stat in deck.glossary.stats]


def make_card(fields: abc.Mapping[str, object]) -> Card:
    """The card that a deck file with these fields would hold, or else an InputError.

    None and "" mean that a field is not set. Each problem's place is named after its field.
    """
    reader = Reader([])
    pairs: list[tuple[Node, Node]] = [
        (_scalar(key, key), _value(key, field_text(value)))
        for key, value in fields.items()
        if value is not None and (key == "title" or field_text(value).strip())
    ]
    card = read_card(reader, Mapping(Source("card", ""), 0, 0, 0, 0, pairs))
    if card is None or has_errors(reader.problems):
        raise InputError(reader.problems)
    return replace(card, nodes={})


def _value(key: str, typed: str) -> Node:
    if key != "stats":
        return _scalar(key, typed)
    pairs: list[tuple[Node, Node]] = [
        (_scalar(key, name), _scalar(key, number)) for name, number in typed_stats(typed)
    ]
    return Mapping(Source(key, typed), 0, 0, 0, 0, pairs)


def _scalar(name: str, typed: str) -> Scalar:
    text = typed.replace("\r\n", "\n").replace("\r", "\n")
    source = Source(name, text)
    return Scalar(source, 0, 0, len(source.lines) - 1, len(source.lines[-1]), text, "'")
