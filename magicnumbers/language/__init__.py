"""Card text to effects, and effects back to English."""

from magicnumbers.language.cache import Cache
from magicnumbers.language.checking import (
    CheckedCard,
    CheckedDeck,
    Checker,
    Status,
    check_deck,
    with_glossary,
)
from magicnumbers.language.rulebook import CheckedRule

__all__ = [
    "Cache",
    "CheckedCard",
    "CheckedDeck",
    "CheckedRule",
    "Checker",
    "Status",
    "check_deck",
    "with_glossary",
]
