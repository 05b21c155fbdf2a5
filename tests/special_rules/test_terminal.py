"""A deck's own game, typed at the terminal."""

import pytest

from tests.helpers import cli
from tests.special_rules.helpers import MOOR, PEBBLES, deck_file


@pytest.fixture
def play(tmp_path, monkeypatch):
    """All that the screen showed from the last of some lines on, on one line."""
    monkeypatch.chdir(tmp_path)

    def run(*lines, start=(MOOR, "--players", "Ann,Bob", "--seed", 1)):
        # Enter takes the keyboard, whenever it changes hands.
        result = cli("play", *start, input="\n".join(["", *lines, ""]))
        assert result.exit_code == 0, result.output
        return " ".join(result.stdout.rpartition(f"> {lines[-1]}\n")[2].split())

    return run


def test_a_card_is_played_by_any_word_of_its_title_and_paid_for(play):
    screen = play("play pony")
    assert "Ann (you): 4 heart, 2 oats, 5 cards in hand" in screen
    assert "Old Ram (2/5, Woolly 2)" in screen and "Fell Pony (1/2" in screen


def test_a_rule_that_forbids_a_card_is_quoted(play):
    screen = play("pony", "end", "", "end", "1", "", "table")
    assert "rule 6 forbids it [Rule 6: Each player starts with an Old Ram in play." in screen


@pytest.mark.parametrize("line", ["attack", "attack bob with ram", "Old Ram attacks Bob"])
def test_an_attack_may_be_put_in_several_ways(play, line):
    assert "Ann's Old Ram attacks you. Will you block?" in play(line, "", "table")


def test_a_refused_attack_says_what_the_cards_have_done(play):
    screen = play("attack", "", "block with ram", "", "attack Bob")
    assert "That attack can't be made now. You have Old Ram (has attacked)." in screen


@pytest.mark.parametrize(
    ("words", "rules"), [("ram", [6, 10]), ("woolly", [10]), ("block", [8]), ("rule 1", [1])]
)
def test_reading_shows_the_rules_that_concern_a_card_or_a_word(play, words, rules):
    screen = play(f"read {words}")
    assert [number for number in range(1, 12) if f"Rule {number}:" in screen] == rules


def test_a_game_is_left_in_mid_attack_and_goes_on_to_its_own_end(play):
    play("attack", "", "quit")
    blocked = play("block", "", "table", start=["moor.save"])
    assert "Old Ram (Beast, kick 2, hide 3, 2 damage)" in blocked

    lines = ("undo", "y", "", "no", "", "end", "1", "", "end", "1", "", "attack", "", "no")
    assert play(*lines, start=["moor.save"]).endswith("Ann wins the game.")


def test_the_rules_open_with_the_decks_own_way_to_win(play):
    assert play("rules").startswith("The goal: A player with no heart loses. The last player left")


def test_reading_a_card_gives_its_verbs_and_spells_out_icons(play, tmp_path):
    rules = ["Each player starts with 3 oats.", "To graze, gain 1 {oats}.", "To doze, draw a card."]
    deck = deck_file(tmp_path, rules, {**PEBBLES, "text": "Action: Pay 1{oats} to graze."})
    screen = play("read pebble", start=(deck, "--players", "Ann,Bob"))
    assert "Action: Pay 1 oats to graze. Rule 2: To graze, gain 1 oats. Ann>" in screen
