"""The story of a game says what was paid, and why a card went."""

import pytest

from tests.play.helpers import make, sit
from tests.special_rules.helpers import PEBBLES, deck_file

PURSE = ["Each player starts with 5 oats.", "To play a card, pay oats equal to its cost."]
HERD = [
    "Beasts and Carts are Things. Gear is played onto one of your Beasts.",
    "Each player starts with a Yak in play. Each player starts with a Dray in play.",
    "Beasts have vigour. Carts have wheels.",
    "A Beast with no vigour is destroyed.",
    "A Cart with no wheels is destroyed.",
]
YAK = {"title": "Yak", "type": "Beast", "stats": {"vigour": 1}, "copies": 2}
DRAY = {"title": "Dray", "type": "Cart", "stats": {"wheels": 1}, "copies": 2}
BELL = {"title": "Bell", "type": "Thing - Gear", "copies": 30}


def after_a_trick(folder, rules, trick, *cards, first=()):
    deck = deck_file(folder, rules, {"title": "Trick", "type": "Action", **trick}, *cards)
    sitting = sit(deck, deal="Trick")
    make(sitting, *first, "Play Trick")
    lines = [line.text for line in sitting.story(None)]
    return lines[lines.index("Ann plays Trick.") + 1 :]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Pay 1 oat to gain 1 point.", ["Ann pays 1 oat.", "Ann gains 1 point."]),
        ("Pay an opponent 3 oats.", ["Ann pays 3 oats.", "Bob gains 3 oats."]),
        ("Lose 1 oat.", ["Ann loses 1 oat."]),
        ("Steal 1 oat from an opponent.", ["Bob loses 1 oat.", "Ann gains 1 oat."]),
    ],
)
def test_a_payment_is_told_apart_from_a_loss(tmp_path, text, lines):
    told = after_a_trick(tmp_path, PURSE, {"text": text, "stats": {"cost": 2}}, PEBBLES)
    told = [line for line in told if "chooses" not in line]
    assert told == ["Ann pays 2 oats for Trick.", *(f"{line} [Trick]" for line in lines)]


def test_cards_that_go_together_each_give_their_own_reason(tmp_path):
    text = "Destroy all of your Beasts. Each Beast gets -1 vigour. Your Carts get -1 wheels."
    told = after_a_trick(tmp_path, HERD, {"text": text}, YAK, DRAY, BELL, first=["Play Bell"])
    assert [line for line in told if "is destroyed" in line] == [
        "Ann's Yak is destroyed. [Trick]",
        "Ann's Bell is destroyed, since it is left attached to nothing. "
        "[an attachment goes when the card that it is on leaves play]",
        "Bob's Yak is destroyed. [rule 4: A Beast with no vigour is destroyed.]",
        "Ann's Dray is destroyed. [rule 5: A Cart with no wheels is destroyed.]",
    ]
