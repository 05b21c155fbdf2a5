"""A deck as plain data in a deck file's own keys, for saves and playtests to carry."""

from pathlib import Path
from typing import Any

import yaml

from magicnumbers.deck import MAGIC_NUMBERS, Card, Deck, Rules, parse_deck
from magicnumbers.deck.rules import OPTIONS

_WORDS = ("text", "plays_as", "flavor", "corner", "creator", "color", "manual", "draft")


def card_fields(deck: Deck, card: Card) -> dict[str, Any]:
    """A title's number is written out, so that it no longer depends on how titles are read."""
    fields: dict[str, Any] = {"title": card.title, "type": card.type}
    value = deck.value_of(card) if deck.game == MAGIC_NUMBERS else card.value
    if value is not None:
        fields["value"] = value
    if card.copies != 1:
        fields["copies"] = card.copies
    if card.stats:
        fields["stats"] = dict(card.stats)
    return fields | {key: getattr(card, key) for key in _WORDS if getattr(card, key)}


def rule_fields(game: str, rules: Rules) -> dict[str, Any]:
    """Every option, so that none depends on a default."""
    return {
        key: "none" if (set_to := getattr(rules, key)) is None else set_to for key in OPTIONS[game]
    }


def special_rule_fields(deck: Deck) -> dict[str, Any]:
    texts = [rule.text for rule in deck.special_rules]
    return {"special_rules": texts} if texts else {}


def deck_fields(deck: Deck) -> dict[str, Any]:
    return {
        "format": 1,
        "name": deck.name,
        "game": deck.game,
        "credits": deck.credits,
        "description": deck.description,
        "rules": rule_fields(deck.game, deck.rules),
        **special_rule_fields(deck),
        "counters": list(deck.counters),
        "cards": [card_fields(deck, card) for card in deck.cards],
    }


def deck_from(fields: object, path: Path) -> Deck:
    return parse_deck(as_yaml(fields), path)


class _Dumper(yaml.SafeDumper):
    def analyze_scalar(self, scalar: str) -> Any:
        analysis = super().analyze_scalar(scalar)
        # Our reader takes curly quotes round a bare value for YAML's own, and would drop them.
        if any(quote in scalar for quote in "“”„‘"):
            analysis.allow_flow_plain = analysis.allow_block_plain = False
        return analysis


def as_yaml(document: object) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
