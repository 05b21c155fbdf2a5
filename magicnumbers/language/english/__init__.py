"""Programs back to English: a canonical text that compiles to the same program, and an outline."""

# Importing it is what enters its wordings.
from magicnumbers.language.english import amounts  # noqa: F401
from magicnumbers.language.english.abilities import canonical
from magicnumbers.language.english.outline import explanation

__all__ = ["canonical", "explanation"]
