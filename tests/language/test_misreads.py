"""Kinds of card that are easily misread: each has its right reading, or is refused."""

import pytest
import yaml

from magicnumbers import Card, Deck
from magicnumbers.language import check_deck
from tests.helpers import DATA
from tests.language.helpers import card

CASES = yaml.safe_load((DATA / "readings.yaml").read_text(encoding="utf-8"))["readings"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_it_is_read_as_meant_or_not_at_all(case):
    checked = card(case["text"], case["type"])

    assert checked.canonical == case.get("reading", "")
    if "refused" in case:
        assert case["refused"] in checked.problems[0].message


def test_a_plain_token_is_refused_where_every_token_is_of_some_kind():
    spend = Card("Toll", "Action", "Each player loses a token.")
    decks = [
        check_deck(Deck("", (Card("Gift", "Action", gift), spend)))
        for gift in ("Gain two worm tokens.", "Gain a token and a worm token.")
    ]

    assert [deck.cards[1].status for deck in decks] == ["failed", "compiled"]
    assert "which kind of token" in decks[0].problems[0].message
