"""Gives parsed sentences their meaning: joins them, resolves pronouns and checks sense."""

# Importing these is what registers the meaning of each phrase.
from magicnumbers.language.binding import (  # noqa: F401
    allowances,
    amounts,
    card_verbs,
    cards,
    conditions,
    dials,
    events,
    game_verbs,
    number_verbs,
    players,
    predicates,
    responses,
    rules,
    sentences,
    showing,
    terms,
    trading,
    usage,
)
