"""Drafts to effects: works out what each pronoun means, where cards are, and what is an ability."""

# Importing a family of drafts is what enters their readers.
from magicnumbers.language.resolving import (  # noqa: F401
    allowances,
    amounts,
    bans,
    cards,
    conditions,
    deeds,
    frames,
    players,
    rules,
    special,
    statements,
    steps,
    subjects,
    triggers,
)
from magicnumbers.language.resolving.abilities import program_of
from magicnumbers.language.resolving.discourse import Choices, Discourse

__all__ = ["Choices", "Discourse", "program_of"]
