"""Card text to effects, and effects back to English."""

from magicnumbers.language.checking import CheckedCard, CheckedDeck, Checker, Status, check_deck

__all__ = ["CheckedCard", "CheckedDeck", "Checker", "Status", "check_deck"]
