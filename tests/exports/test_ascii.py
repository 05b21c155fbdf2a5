"""Where a format carries only ASCII, a card still says what it said."""

import pytest

from magicnumbers.deck import Card
from magicnumbers.exports.changes import Changes, Field


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Gain 2³ points", "Gain 2^3 points"),
        ("2¹⁰, 10⁻² and 2ⁿ", "2^10, 10^(-2) and 2^n"),
        ("H₂O™", "H_2OTM"),
        ("1½ or ½", "1 1/2 or 1/2"),
        ("Pay ①②", "Pay 1 2"),
        ("x ≠ 3, 2·3 ≤ 7", "x != 3, 2*3 <= 7"),
        ("Hand → table", "Hand -> table"),
        ("Slice of π", "Slice of pi"),
        ("Roll ⚀ for ★", "Roll (die face-1) for (black star)"),
        ("£5 ♥ 👍🏽", "GBP5 :hearts: :thumbsup:"),
        ("Cafe\u0301 “Чай”…", 'Cafe "Chay"...'),
        ("\ue000", "(U+E000)"),
    ],
)
def test_no_character_comes_to_mean_something_else(written, plain):
    assert Changes("mush").ascii(Field(Card("Tea", "Thing", written), "text")) == plain
