"""Special rules in a save: each with the program that it had when the game began."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from magicnumbers.deck import Deck
from magicnumbers.effects.encoding import encoded
from magicnumbers.language import CheckedRule
from magicnumbers.play.vetting import Senseless, vetted_rules
from magicnumbers.play.watchdog import damaged

KEY = "special_rules"


def saved_rules(rules: Sequence[CheckedRule]) -> dict[str, Any]:
    """The key of a save's deck that holds them, if there are any."""
    saved = [{"text": each.rule.text, "program": encoded(each.program)} for each in rules]
    return {KEY: saved} if saved else {}


def rules_as_saved(deck: Deck, fields: Mapping[str, Any], path: Path) -> tuple[CheckedRule, ...]:
    """As if they had just been checked. Raises InputError."""
    try:
        programs = vetted_rules([rule["program"] for rule in fields.get(KEY, ())], deck)
    except Senseless as fault:
        raise damaged(path, f"its special rules are refused, as {fault}") from None
    pairs = zip(deck.special_rules, programs, strict=True)
    return tuple(CheckedRule(rule, "compiled", "", (), program) for rule, program in pairs)
