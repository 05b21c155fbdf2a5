"""Runs effects on a table of cards. The games add turns and scoring."""

# Importing the verbs is what registers their handlers.
from magicnumbers.interpreter.verbs import (  # noqa: F401
    choosing,
    counting,
    drawing,
    flow,
    moving,
    responding,
    turns,
)
