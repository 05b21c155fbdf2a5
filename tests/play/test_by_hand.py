import pytest

from magicnumbers import UsageError
from tests.helpers import write
from tests.play.helpers import NUMBERS, labels, make, scene_of, sit, titles

DECK = """
    cards:
      - {title: Charade, type: Action, manual: true, text: Mime something.}
      - {title: Net, type: Thing, copies: 20, text: "Whenever a Thing is destroyed, gain 1 point."}
"""


@pytest.fixture
def miming(tmp_path):
    """Ann has a Net in play and four in hand, and her Charade is resolving. Bob holds five."""
    sitting = sit(write(tmp_path / "mime.yaml", DECK), deal="Charade")
    make(sitting, "Play Net", "Play Charade")
    return sitting


def sizes(sitting):
    scene = sitting.scene(None)
    places = [("hand", 0), ("table", 0), ("hand", 1), ("table", 1), ("discard pile", None)]
    return tuple(scene.pile(*place).size for place in places)


def test_a_manual_card_shows_its_text_and_waits(miming):
    assert (scene_of(miming).asking.text, labels(miming)) == ("Mime something.", ["Done"])
    assert sizes(miming) == (4, 1, 5, 0, 0)
    make(miming, "Done")
    assert titles(miming.scene(None), "discard pile") == ["Charade"]


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("Bob draws 2", (4, 1, 7, 0, 0)),
        ("ann draws a card.", (5, 1, 5, 0, 0)),
        ("destroy Net", (4, 0, 5, 0, 1)),
        ("discard net", (3, 1, 5, 0, 1)),
        ("remove Ann's Net", (4, 0, 5, 0, 0)),
        ("move Net to Bob’s table", (4, 0, 5, 1, 0)),
        ("move Net to my hand", (5, 0, 5, 0, 0)),
        ("move Charade to Bob's hand", (4, 1, 6, 0, 0)),
        ("Ann takes a card from Bob", (5, 1, 4, 0, 0)),
        ("Bob discards at random", (4, 1, 4, 0, 1)),
        # Any other card text that is over at once.
        ("each player draws two cards", (6, 1, 7, 0, 0)),
        ("destroy all Things", (4, 0, 5, 0, 1)),
        ("give Net to Bob", (4, 0, 5, 1, 0)),
        ("Bob draws a card for each Thing Ann controls", (4, 1, 6, 0, 0)),
    ],
)
def test_cards_are_moved_by_hand(miming, line, after):
    miming.by_hand(line)
    assert (sizes(miming), labels(miming)) == (after, ["Done"])


def test_points_and_counters_are_moved_by_hand(miming):
    for line in ("Bob gains 3", "Bob loses 1 point", "Bob gains 2 gold", "put 2 counters on Net"):
        miming.by_hand(line)
    scene = miming.scene(None)
    assert scene.players[1].figures == {"score": 2, "gold": 2}
    assert sum(scene.pile("table", 0).cards[0].counters.values()) == 2


def test_what_is_done_by_hand_sets_off_triggers(miming):
    miming.by_hand("destroy Net")
    assert miming.scene(None).players[0].figures["score"] == 1


@pytest.mark.parametrize(("line", "winner"), [("Bob wins", 1), ("Bob is out", 0)])
def test_a_game_can_be_ended_by_hand(miming, line, winner):
    miming.by_hand(line)
    assert miming.scene(None).winners == (winner,)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Ann gians 3 points", 'nearest line that can is "Ann gains 3 points"'),
        ("nobody may play Things this turn", "must be over at once"),
        ("destroy Nett", 'Did you mean "Net"'),
        ("discard Bob's Net", "is in sight"),
        ("destroy Charade", "not in play"),
        ("move Charade to Bob's table", "only Things"),
        ("move Net to Bib's hand", 'Did you mean "Bob"'),
        ("tally +2", "cannot be done"),
    ],
)
def test_a_bad_line_is_explained_and_changes_nothing(miming, line, message):
    before = miming.save_text()
    with pytest.raises(UsageError, match=message):
        miming.by_hand(line)
    assert miming.save_text() == before


def test_every_listed_form_works_on_a_turn():
    sitting = sit(NUMBERS, deal="Five Alive")
    make(sitting, "Pass", "Pass", "Play Five Alive")
    held = titles(scene_of(sitting), "hand", 0)[0]
    for form in sitting.by_hand_forms:
        before = sitting.save_text()
        sitting.by_hand(form.replace("CARD", held if "discard" in form else "Five Alive"))
        assert sitting.is_over or labels(sitting)
        sitting.undo()
        assert sitting.save_text() == before


def test_a_manual_card_is_applied_before_it_can_end_the_round():
    sitting = sit(NUMBERS, deal="Ninety-Nine Bottles")
    make(sitting, "Pass", "Pass", "Play Ninety-Nine Bottles")
    figures = sitting.scene(None).figures
    assert figures["tally"] >= figures["magic number"]
    sitting.by_hand("magic number +50")
    make(sitting, "Done")
    assert scene_of(sitting).prompt == "It is your turn."


def test_a_person_applies_a_manual_card_that_a_bot_plays(tmp_path):
    deck = "cards: [{title: Charade, type: Action, copies: 20, manual: true, text: Mime.}]"
    sitting = sit(write(tmp_path / "mime.yaml", deck), ["Robo:random", "Ann"])
    while "Done" not in labels(sitting):
        sitting.move(len(labels(sitting)))
        sitting.advance()
    assert "Do what it says for Robo" in sitting.scene(1).prompt


def test_nothing_is_done_by_hand_without_a_manual_card():
    with pytest.raises(UsageError, match="no manual cards"):
        sit("pinks").by_hand("Ann wins")
