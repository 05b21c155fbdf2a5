"""Programs back to English: a canonical text that compiles to the same program, and an outline."""

from magicnumbers.language.english.abilities import canonical
from magicnumbers.language.english.outline import explanation

__all__ = ["canonical", "explanation"]
