"""A save of format 1 holds only text, which the release that wrote it read more loosely."""

import json

import pytest

from magicnumbers import Card, Deck
from magicnumbers.api.playing import resume_game
from magicnumbers.play.misreads import is_misread
from tests.helpers import write
from tests.play.helpers import DATA, labels, make, play_on, sit, table_of


def saved_with(tmp_path, type, meant, written):
    """A game in which a card was played as `meant`, in a format 1 save where it says `written`."""
    cards = (Card("Odd One", type, meant, copies=10), Card("Hen", "Thing", copies=10))
    sitting = sit(Deck("Old", cards), deal="Odd One")
    make(sitting, "Play Odd One")
    document = json.loads(play_on(sitting, 12).save_text()) | {"format": 1}
    del document["deck"]["cards"][0]["program"]
    document["deck"]["cards"][0]["text"] = written
    return sitting, resume_game(write(tmp_path / "old.save", json.dumps(document)))


@pytest.mark.parametrize(
    ("type", "meant", "written"),
    [
        ("Action", "Draw a card.", "Draw a card. Yo ho ho!"),
        ("Action", "Gain 2 points.", "Gain 2 points (how lovely)."),
        ("Thing", "Gain 2 points.", "Flying. Gain 2 points."),
        ("Action", 'Destroy a "Tapped". Gain 1 point.', "Destroy a Tapped Thing. Gain 1 point."),
        (
            "Action",
            "If you are poisoned in real life, lose 3 points.",
            "If you are poisoned, lose 3 points.",
        ),
        (
            "Thing",
            "When this comes into play, if you control a Thing, gain 5 points.",
            "If you control a Thing, gain 5 points.",
        ),
        # The moves show that it was not the first of its readings.
        (
            "Action",
            "Gain 1 point. If you have no cards in hand, draw a card.",
            "Gain 1 point and draw a card if you have no cards in hand.",
        ),
    ],
)
def test_a_text_that_is_now_refused_plays_as_it_did(tmp_path, type, meant, written):
    sitting, resumed = saved_with(tmp_path, type, meant, written)
    (note,) = resumed.notes
    assert "refuses the text of Odd One" in note
    assert table_of(play_on(resumed, 12)) == table_of(play_on(sitting, 12))


def test_a_card_that_now_does_something_else_is_named(tmp_path):
    sitting, resumed = saved_with(tmp_path, "Action", "Gain 2 points.", "Gain 3 points.")
    assert "The first difference comes with Odd One." in resumed.notes[0]
    assert resumed.scene(None).players == sitting.scene(None).players


def test_a_text_with_no_reading_is_applied_by_hand(tmp_path):
    _, resumed = saved_with(tmp_path, "Action", "Gain 2 points.", "Garner 2 points forthwith.")
    assert "Odd One is no longer understood" in resumed.notes[0]
    assert resumed.deck.cards[0].manual


def test_the_misread_cards_of_a_released_save_are_named_and_it_can_be_undone():
    sitting = resume_game(DATA / "format-1-misread.json")
    kept, refused, mended = sitting.notes
    assert "reads the text of Only Child differently. This game keeps" in kept
    assert "refuses the text of Shanty, Venom, Royal Assassin and Falcon." in refused
    assert "misread wordings like that of Fair Shares" in mended
    for _ in range(10):
        sitting.undo()
    assert (sitting.last_mover, "Play Shanty" in labels(sitting)) == (None, True)
    assert json.loads(sitting.save_text())["format"] == 2


def test_a_question_that_is_no_longer_asked_is_passed_over():
    """Its release had Lucky 7's player choose the one mode that could be used in response."""
    sitting = resume_game(DATA / "format-1-forced-mode.json")
    assert not any("saved moves" in note for note in sitting.notes)
    assert any("responds with Lucky 7" in line.text for line in sitting.story(None))


def test_every_line_that_the_release_took_by_hand_keeps_its_meaning():
    """Its players and cards have names such as "Draw", "my" and "Back to Ann's Table"."""
    assert resume_game(DATA / "format-1-odd-names.json").is_faithful


@pytest.mark.parametrize("text", (DATA / "misread.txt").read_text(encoding="utf-8").splitlines())
def test_a_wording_that_the_release_misread_is_known(text):
    assert is_misread(text)


@pytest.mark.parametrize(
    "text",
    [
        "Gain 2 points.",
        "Everyone draws 2 cards, including you.",
        "Each opponent discards until they only have 3 cards.",
        "Everyone draws 3 cards each turn instead of just 1.",
        "You have to pay 5 gold to play this card.",
        "Roll a die. On a 3 or more, draw a card.",
    ],
)
def test_a_wording_that_it_read_well_is_left_alone(text):
    assert not is_misread(text)
