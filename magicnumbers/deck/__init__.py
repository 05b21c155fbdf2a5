"""Cards and decks, and reading them from YAML."""

from magicnumbers.deck.glossary import Glossary
from magicnumbers.deck.loader import bundled_decks, find_deck, load_deck, parse_deck
from magicnumbers.deck.model import ACTION, THING, Card, Deck
from magicnumbers.deck.rules import DVORAK, MAGIC_NUMBERS, PINKS, Rules
from magicnumbers.deck.special_rules import SpecialRule

__all__ = [
    "ACTION",
    "DVORAK",
    "MAGIC_NUMBERS",
    "PINKS",
    "THING",
    "Card",
    "Deck",
    "Glossary",
    "Rules",
    "SpecialRule",
    "bundled_decks",
    "find_deck",
    "load_deck",
    "parse_deck",
]
