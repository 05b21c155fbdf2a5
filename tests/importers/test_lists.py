"""Cards as they arrive in a chat."""

import pytest

from magicnumbers import Card
from tests.importers.conftest import FILES
from tests.importers.test_tables import warnings


def test_a_list_from_a_chat(bring):
    deck, result = bring(FILES / "chat-list.txt")
    assert [(card.title, card.type) for card in deck.cards] == [
        ("99 Red Balloons", "Action"),
        ("Two Left Feet", "Thing"),
        ("High Noon at 12", "Action"),
        ("8 Ball", "Thing"),
    ]
    assert deck.cards[1].text == "play goes the other way round now"
    assert result.problems == ()


@pytest.mark.parametrize(
    "line",
    [
        "Sip - Two (action): Draw a card.",
        "1. Sip - Two [Action] Draw a card.",
        "- **Sip - Two** (Action) — Draw a card.",
        "• Sip - Two - Action - Draw a card.",
        "Sip - Two (Action)\nDraw a card.",
    ],
)
def test_other_ways_to_write_a_line(bring, line):
    assert bring(line)[0].cards == (Card("Sip - Two", "Action", "Draw a card."),)


def test_talk_is_listed_and_a_line_that_may_be_rules_makes_a_draft(bring):
    deck, result = bring(
        "[12:30] Ann: some ideas\n"
        "[12:31] Ann: Pot (big) (Thing - Ship)\n"
        "[12:32] Bob: nice one\n"
        "Sip (Action) - Draw a card\n"
        "if you have none\n"
    )
    assert deck.cards == (
        Card("Pot (big)", "Thing - Ship", creator="Ann"),
        Card("Sip", "Action", "Draw a card\nif you have none", draft=True),
    )
    assert "some ideas" in warnings(result) and "nice one" in warnings(result)
