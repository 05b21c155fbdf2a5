"""A saved game goes on with the meanings that it began with."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from magicnumbers import Card, Deck, check
from magicnumbers.api.playing import resume_game
from magicnumbers.deck import Rules, SpecialRule
from magicnumbers.language import Checker
from magicnumbers.play import by_hand
from tests.helpers import write
from tests.play import save_format
from tests.play.helpers import DATA, HARBOUR, make, play_on, sit, table_of, titles
from tests.play.test_sitting import passes

END = "End your turn"
LOANS = Deck(
    "Loans",
    (
        Card("Goat", "Thing", copies=10),
        Card(
            "Borrow", "Action", "Gain control of a Thing until the end of your next turn.", copies=5
        ),
    ),
    rules=Rules(hand_limit=None),
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.save"


def reworded(sitting, file, old, new):
    """To the save, a change of text is just like a release that reads the text otherwise."""
    assert old in sitting.save_text()
    return resume_game(write(file, sitting.save_text().replace(old, new)))


def score(sitting, seat=0):
    return sitting.scene(None).players[seat].figures["score"]


def recorded_names():
    return set(save_format.LIST.read_text(encoding="utf-8").splitlines())


def test_no_name_that_a_save_may_hold_has_gone():
    advice = "Saves hold these. Keep them, or raise the format and translate the old saves."
    assert not sorted(recorded_names() - save_format.names()), advice


def test_every_name_that_a_save_may_hold_is_recorded():
    advice = "Run: python -m tests.play.save_format"
    assert not sorted(save_format.names() - recorded_names()), advice


@pytest.mark.parametrize("name", ["lasting-effects", "by-hand", "misread"])
def test_a_committed_save_of_format_2_replays_whole(name):
    kept, first = (resume_game(DATA / f"format-{number}-{name}.json") for number in (2, 1))
    assert kept.is_faithful
    assert table_of(play_on(kept, 12)) == table_of(play_on(first, 12))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Gain 3 points.", "reads the text of Good Catch differently"),
        ("Garner 2 points forthwith.", "refuses the text of Good Catch"),
    ],
)
def test_a_card_keeps_its_saved_meaning_and_the_players_are_told(file, tmp_path, text, note):
    resumed = reworded(sit(deal="Good Catch"), file, '"Gain 2 points."', f'"{text}"')
    assert resumed.notes == (
        f"This version of magicnumbers {note}. This game keeps the saved meaning.",
    )
    make(resumed, "Play Good Catch")
    assert (score(resumed), resumed.is_faithful) == (2, True)
    assert passes(tmp_path, resumed.playtest_text())
    resumed.save(file)
    assert resume_game(file).notes == resumed.notes


def test_a_loan_returns_and_can_be_undone_whatever_its_text_now_means(file):
    sitting = sit(LOANS, deal="Borrow")
    make(sitting, END, "Play Goat", END, "Play Borrow")
    resumed = reworded(sitting, file, " until the end of your next turn", "")
    assert titles(resumed.scene(None), "table", 0) == ["Goat"]
    make(resumed, END, END, END)
    assert titles(resumed.scene(None), "table", 1) == ["Goat"]
    resumed.undo()
    assert titles(resumed.scene(None), "table", 0) == ["Goat"]


def test_a_written_card_keeps_its_meaning(file):
    sitting = sit()
    sitting.add_card(Card("Windfall", "Action", "Gain 7 points."))
    resumed = reworded(sitting, file, "Gain 7 points.", "Lose 7 points.")
    assert "reads the text of Windfall differently" in resumed.notes[0]
    assert play_on(resumed).story(None)[-1] == play_on(sitting).story(None)[-1]
    assert table_of(resumed) == table_of(sitting)


def test_a_line_done_by_hand_keeps_its_meaning(file):
    sitting = sit(deal="Sea Shanty")
    sitting.by_hand("Bob gains 3 points")
    assert score(reworded(sitting, file, "Bob gains 3 points", "Bob wins"), seat=1) == 3


def test_a_save_opens_though_the_compiler_is_broken(file, monkeypatch):
    sitting = sit(deal="Sea Shanty")
    sitting.add_card(Card("Windfall", "Action", "Gain 7 points."))
    sitting.by_hand("each player draws a card")
    play_on(sitting, 8).save(file)
    monkeypatch.delattr(Checker, "check")
    monkeypatch.delattr(by_hand, "deed_of")
    resumed = resume_game(file)
    assert "8 cards could not be compared" in resumed.notes[0]
    assert table_of(play_on(resumed, 8)) == table_of(play_on(sitting, 8))


def test_a_save_opens_with_no_parser_installed(file):
    play_on(sit(), 8).save(file)
    script = (
        "import sys; sys.modules['lark'] = None; import magicnumbers;"
        "print(magicnumbers.resume_game(sys.argv[1]).is_faithful)"
    )
    run = subprocess.run([sys.executable, "-c", script, file], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("True\n", "")


def test_a_save_keeps_stats(file):
    goat = Card("Goat", "Thing", copies=20, stats={"legs": 4})
    sit(Deck("Herd", (goat,), special_rules=(SpecialRule("Things have legs."),))).save(file)
    assert resume_game(file).deck.cards[0].stats == {"legs": 4}


def test_names_of_cards_that_are_not_dealt_still_mean_something(file, tmp_path):
    harbour = check(HARBOUR).deck
    more = (
        Card("Harpoon", "Action", "Destroy a Whale or a Kraken. Destroy a Wreck.", copies=9),
        Card("Moby", "Thing - Whale", draft=True),
        Card("Hulk", "Thing - Wreck", copies=0),
        Card("Scribble", "Action", "Not yet thought of.", draft=True),
    )
    sitting = play_on(sit(replace(harbour, cards=harbour.cards + more, path=None)), 30)
    sitting.save(file)
    resumed = resume_game(file)
    assert (resumed.notes, table_of(resumed)) == ((), table_of(sitting))
    assert passes(tmp_path, resumed.playtest_text())
    assert json.loads(resumed.save_text())["format"] == 2
