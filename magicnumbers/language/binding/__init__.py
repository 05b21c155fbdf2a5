"""Gives parsed sentences their meaning: joins them, resolves pronouns and checks sense."""

# Importing these is what registers the meaning of each phrase.
from magicnumbers.language.binding import (  # noqa: F401
    amounts,
    card_verbs,
    cards,
    conditions,
    events,
    game_verbs,
    number_verbs,
    players,
    predicates,
    rules,
    sentences,
)
