"""A function for each shape of the grammar, which makes a draft of its parts.

Each is given every part, and returns None if they do not go together.
"""

# Importing a family of phrases is what enters them.
from magicnumbers.language.phrases import (  # noqa: F401
    amounts,
    card_lists,
    cards,
    clauses,
    combat,
    conditions,
    declarations,
    players,
    special,
)
from magicnumbers.language.phrases.clauses import deed_of
from magicnumbers.language.phrases.entry import MEANINGS

__all__ = ["MEANINGS", "deed_of"]
