from dataclasses import replace

import pytest

from magicnumbers import Card
from magicnumbers.deck import SpecialRule, load_deck
from magicnumbers.language import check_deck
from tests.special_rules.helpers import MOOR

RULES = (
    "Bells and Gates are Things. Bells are played onto a Beast.",
    "Calls are Actions. Whistles are Actions that can be played on any player's turn.",
)
OTHERS = (
    Card("Tin Bell", "Bell"),
    Card("Five-Bar", "Gate"),
    Card("Come By", "Call", "Put a +1/+1 counter on a Beast."),
    Card("Peep", "Whistle", "Draw a card."),
)


def errors(kind, text):
    deck = load_deck(MOOR)
    rules = (*deck.special_rules, *map(SpecialRule, RULES))
    cards = (*deck.cards, *OTHERS, Card("Test Card", kind, text))
    checked = check_deck(replace(deck, path=None, special_rules=rules, cards=cards), rewrites=False)
    return [p.message for p in checked.cards[-1].problems if p.severity == "error"]


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("Bell", "Whenever this deals damage to a player, draw a card.", "no part in an attack"),
        ("Bell", "Your other Beasts get +1 kick.", 'what "other" leaves out'),
        ("Bell", "This Beast can't be destroyed.", 'says "this Beast", and is not one'),
        ("Gate", "The attached Beast gets +1 kick.", "nothing attaches it"),
        ("Call", "Destroy an attacking Beast.", "no card is attacking"),
        ("Gate", "Beasts with counters on them can't be blocked.", "a change of stats"),
    ],
)
def test_a_text_that_can_do_nothing_on_this_card_is_refused(kind, text, cause):
    (error,) = errors(kind, text)

    assert cause in error


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("Bell", "Whenever the attached Beast deals damage to a player, draw a card."),
        ("Bell", "This Bell can't be destroyed."),
        ("Gate", "Attach this to a Beast. The attached Beast gets +1 kick."),
        ("Whistle", "Destroy an attacking Beast."),
        ("Gate", "Beasts with mud counters on them can't be blocked."),
    ],
)
def test_the_like_text_compiles_where_it_can_work(kind, text):
    assert errors(kind, text) == []
