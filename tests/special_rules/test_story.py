"""A game's story and its prompts speak plainly, and give the true cause."""

import pytest

from tests.play.helpers import make, scene_of, sit
from tests.special_rules.helpers import PEBBLES, deck_file

PURSE = ["Each player starts with 5 oats.", "To play a card, pay oats equal to its cost."]
HERD = [
    "Beasts and Carts are Things. Gear is played onto one of your Beasts.",
    "Each player starts with a Yak in play. Each player starts with a Dray in play.",
    "Beasts have vigour. Carts have wheels.",
    "A Beast with no vigour is destroyed.",
    "A Cart with no wheels is destroyed.",
]
SHEAR = "To shear a Beast, it gets -1 vigour."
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


@pytest.mark.parametrize(
    ("text", "prompt"),
    [
        ("A Beast becomes muddy.", "Choose a card to make muddy."),
        ("Shear a Beast.", "Choose a card to shear."),
        ("Deal 1 damage to a Beast.", "Choose a card to damage."),
        ("A Beast gets -1 vigour.", "Choose a card to change."),
        ("One of your Beasts is no longer muddy.", "Ann has no card to make no longer muddy."),
    ],
)
def test_a_choice_is_put_in_the_decks_own_words(tmp_path, text, prompt):
    rules = [*HERD, "A Beast can be muddy. Damage to a Beast reduces its vigour.", SHEAR]
    trick = {"title": "Trick", "type": "Action", "text": text}
    sitting = sit(deck_file(tmp_path, rules, trick, YAK, DRAY, BELL), deal="Trick")
    make(sitting, "Play Trick")
    assert prompt in (scene_of(sitting).prompt, sitting.story(None)[-1].text.partition(" [")[0])


def test_a_row_is_not_refilled_by_the_card_that_took_from_it(tmp_path):
    rules = ["The fair is a face-up row of two cards from the draw pile."]
    told = after_a_trick(tmp_path, rules, {"text": "Take a card from the fair."}, PEBBLES)
    assert told == ["Pebble goes to Ann's hand. [Trick]", "Pebble is laid out in the fair."]


def test_an_icon_is_told_as_its_word(tmp_path):
    rules = ["Whenever you play an Action, gain 2{oats}."]
    assert after_a_trick(tmp_path, [PURSE[0], *rules], {"text": "Draw a card."}, PEBBLES)[-1] == (
        "Ann gains 2 oats. [rule 2: Whenever you play an Action, gain 2 oats.]"
    )


def test_a_kill_is_credited_though_an_attachment_goes_with_it(tmp_path):
    rules = [*HERD, "Damage to a Beast reduces its vigour."]
    text = "Destroy all of your Beasts. Deal 1 damage to each Beast."
    dray = {**DRAY, "text": "Whenever an Action destroys an opponent's Beast, gain 1 point."}
    told = after_a_trick(tmp_path, rules, {"text": text}, YAK, dray, BELL, first=["Play Bell"])
    assert "Ann gains 1 point. [Dray]" in told
