"""Runs effects on a table of cards. The games add turns and scoring."""

# Importing the selectors and the verbs is what registers their handlers.
from magicnumbers.interpreter.selectors import amounts, cards, conditions, players  # noqa: F401
from magicnumbers.interpreter.verbs import (  # noqa: F401
    choosing,
    counting,
    drawing,
    flow,
    moving,
    responding,
    turns,
)
