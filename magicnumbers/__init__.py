"""Write a Dvorak card in English; print it, export it and have a computer play it.

The names listed in `__all__` are the public API. Every module below this one is private.
"""

from magicnumbers.api.building import Build, build
from magicnumbers.api.decks import check, explain, load_deck
from magicnumbers.api.editing import add_card, new_deck
from magicnumbers.api.exporting import export
from magicnumbers.api.impact import apply_suggestion, compare, impact
from magicnumbers.api.importing import import_deck
from magicnumbers.api.playing import resume_game, start_game
from magicnumbers.api.playtesting import run_playtests
from magicnumbers.api.printing import card_image, print_calibration, print_deck
from magicnumbers.api.simulating import replay, simulate
from magicnumbers.api.suggesting import next_words
from magicnumbers.base.problems import InputError, MagicNumbersError, Problem, UsageError
from magicnumbers.deck import Card, Deck

__all__ = [
    "Build",
    "Card",
    "Deck",
    "InputError",
    "MagicNumbersError",
    "Problem",
    "UsageError",
    "add_card",
    "apply_suggestion",
    "build",
    "card_image",
    "check",
    "compare",
    "explain",
    "export",
    "impact",
    "import_deck",
    "load_deck",
    "new_deck",
    "next_words",
    "print_calibration",
    "print_deck",
    "replay",
    "resume_game",
    "run_playtests",
    "simulate",
    "start_game",
]
