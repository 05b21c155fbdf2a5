"""Prompts and the story say what a person would."""

import pytest

from magicnumbers import Card, Deck, UsageError
from magicnumbers.deck.rules import DEFAULTS
from tests.play.helpers import labels, make, scene_of, sit


def playing(text, game="dvorak", **more):
    """Ann plays a Thing, and then an Action with this text."""
    cards = (
        Card("Trick", "Action", text, value=1, **more),
        Card("Pebble", "Thing", copies=12, value=3),
        Card("Stone", "Thing", copies=12, value=3),
    )
    sitting = sit(Deck("Wording", cards, game, rules=DEFAULTS[game]), deal="Trick")
    make(sitting, *["Pass"] * 2 * (game != "dvorak"), "Play Pebble", "Play Trick")
    return sitting


def story(sitting):
    return [line.text for line in sitting.story(None)]


@pytest.mark.parametrize(
    ("text", "prompt"),
    [
        (
            "Each opponent may give you a card from their hand.",
            "Will you give Ann a card from your hand?",
        ),
        ("Each opponent may destroy one of your Things.", "Will you destroy one of Ann's Things?"),
        ("Each player may discard their hand.", "Will you discard your hand?"),
        ("Choose an opponent. You may look at their hand.", "Will you look at their hand?"),
        (
            "Put a card from your hand on top of the draw pile.",
            "Choose a card to put on the draw pile.",
        ),
        ("Put a Thing from your hand into play.", "Choose a card to put into play."),
    ],
)
def test_a_prompt_speaks_to_the_player_who_is_asked(text, prompt):
    assert scene_of(playing(text)).prompt == prompt


def test_so_do_the_options_that_another_player_must_choose_between():
    sitting = playing("An opponent chooses one: they discard a card; or you draw a card.")
    assert labels(sitting)[-1] == "Let Ann draw a card"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Take another turn.", "Ann will take 1 extra turn. [Trick]"),
        ("An opponent skips two turns.", "Bob will skip 2 turns. [Trick]"),
    ],
)
def test_turns_are_counted_in_words(text, line):
    assert line in story(playing(text))


@pytest.mark.parametrize(
    "text",
    [
        "You win the round with double points.",
        "Your Things score double this round. End the round.",
    ],
)
def test_a_doubled_score_says_so(text):
    [line] = [line for line in story(playing(text, "magic-numbers")) if "Ann scores" in line]
    assert line.startswith("Ann scores 6") and "double" in line


@pytest.mark.parametrize("line", ["I draw 2", "i draw two cards", "Ann draws two cards"])
def test_a_line_done_by_hand_may_be_in_the_first_person(line):
    sitting = playing("Mime.", manual=True)
    held = sitting.scene(0).pile("hand", 0).size
    sitting.by_hand(line)
    assert sitting.scene(0).pile("hand", 0).size == held + 2


def test_a_slip_makes_no_new_counter_unless_a_card_names_it():
    with pytest.raises(UsageError, match='Did you mean "points"'):
        playing("Mime.", manual=True).by_hand("Ann gains 3 pionts")
    sitting = playing("Buy a round, for 3 pints.", manual=True)
    sitting.by_hand("Ann gains 3 pints")
    assert sitting.scene(0).players[0].figures["pints"] == 3
