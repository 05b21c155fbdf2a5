"""Kinds of card that are easily misread: each has its right reading, or is refused."""

from dataclasses import replace
from functools import cache

import pytest
import yaml

from magicnumbers import Card, Deck
from magicnumbers.deck import SpecialRule, load_deck
from magicnumbers.language import Checker, check_deck
from tests.helpers import DATA
from tests.language.helpers import card
from tests.special_rules.helpers import MOOR

CASES = yaml.safe_load((DATA / "readings.yaml").read_text(encoding="utf-8"))["readings"]


@cache
def moor():
    return Checker(load_deck(MOOR), rewrites=False)


def read(case):
    """The canonical text, and the first error."""
    if case["type"] == "rule":
        rules = (*moor().deck.special_rules, SpecialRule(case["text"]))
        checked = check_deck(replace(moor().deck, special_rules=rules), rewrites=False).rules[-1]
    elif "deck" in case:
        checked = moor().check(Card("Test Card", case["type"], case["text"]))
    else:
        checked = card(case["text"], case["type"])
    errors = [problem.message for problem in checked.problems if problem.severity == "error"]
    return ("", errors[0]) if errors else (checked.canonical, "")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_it_is_read_as_meant_or_not_at_all(case):
    reading, error = read(case)

    assert reading == case.get("reading", "")
    assert case.get("refused", "") in error


def test_a_plain_token_is_refused_where_every_token_is_of_some_kind():
    spend = Card("Toll", "Action", "Each player loses a token.")
    decks = [
        check_deck(Deck("", (Card("Gift", "Action", gift), spend)))
        for gift in ("Gain two worm tokens.", "Gain a token and a worm token.")
    ]

    assert [deck.cards[1].status for deck in decks] == ["failed", "compiled"]
    assert "which kind of token" in decks[0].problems[0].message
