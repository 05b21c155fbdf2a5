"""The verbs: one entry each, with its wordings, its roles and what it does."""

# Importing a family of verbs is what enters them.
from magicnumbers.verbs import cards, fights, marks, numbers, piles, plays, throws, turns  # noqa: F401
from magicnumbers.verbs.entry import VERBS, Verb
from magicnumbers.verbs.lowering import lowered
from magicnumbers.verbs.special_rules import lowered_rule

__all__ = ["VERBS", "Verb", "lowered", "lowered_rule"]
