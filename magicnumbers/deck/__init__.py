"""Cards and decks, and reading them from YAML."""

from magicnumbers.deck.loader import bundled_decks, find_deck, load_deck, parse_deck
from magicnumbers.deck.model import ACTION, THING, Card, Deck
from magicnumbers.deck.rules import DVORAK, MAGIC_NUMBERS, PINKS, Rules

__all__ = [
    "ACTION",
    "DVORAK",
    "MAGIC_NUMBERS",
    "PINKS",
    "THING",
    "Card",
    "Deck",
    "Rules",
    "bundled_decks",
    "find_deck",
    "load_deck",
    "parse_deck",
]
