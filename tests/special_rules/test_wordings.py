from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from magicnumbers.deck import SpecialRule, load_deck
from magicnumbers.language import check_deck
from tests.special_rules.helpers import MOOR

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))


def checked(*rules, in_place_of=""):
    deck = load_deck(MOOR)
    kept = [rule for rule in deck.special_rules if rule.text != in_place_of]
    deck = replace(deck, path=None, special_rules=(*kept, *map(SpecialRule, rules)))
    return check_deck(deck, rewrites=False).rules[len(kept) :]


def errors(rules):
    return [p.message for rule in rules for p in rule.problems if p.severity == "error"]


@pytest.mark.parametrize(
    ("plain", "other"), [(plain, other) for plain in WORDINGS for other in WORDINGS[plain]]
)
def test_another_wording_gives_the_same_rule(plain, other):
    (meant,), (read,) = (checked(text, in_place_of=plain) for text in (plain, other))

    assert errors([meant, read]) == []
    assert set(read.program.abilities) == set(meant.program.abilities)


def test_a_heading_does_not_become_a_word_that_nothing_uses():
    (error,) = errors(checked("Income: gain 2 oats."))

    assert 'no card says "income"' in error


def test_a_number_that_looks_like_a_slip_is_declared_only_if_two_rules_have_it():
    gain, win = "At the start of your turn, gain 1 fame.", "If you have 9 fame, you win."

    assert errors(checked(gain, win)) == []
    assert '"fame"' in errors(checked(gain))[0]
