"""The real command, in a pseudo-terminal of 80 columns."""

import os
import re
import shutil
import signal
import sys

import pytest

from magicnumbers import load_deck
from magicnumbers.api.playing import resume_game
from tests.helpers import cli, write
from tests.play.helpers import DATA, HARBOUR, NUMBERS, sit, table_of

WIPE = "\033[H\033[2J\033[3J"
PROMPT = r"(?:\w> |away\. |cards\. |\(y/n\) |Title: |Text: |Action\? |worth\? |up\) )\Z"


def hear_ctrl_c():
    """Tests that run in the background are deaf to it, and their children would be too."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Player:
    """Types lines, and keeps all that the screen showed."""

    def __init__(self, folder, *arguments):
        pexpect = pytest.importorskip("pexpect")
        if os.name == "nt":
            pytest.skip("Windows has no pseudo-terminals")
        env = os.environ | {"NO_COLOR": "1", "TERM": "ansi", "COLUMNS": "80"}
        command = ["-m", "magicnumbers", "play", *map(str, arguments)]
        self.child = pexpect.spawn(
            sys.executable,
            command,
            cwd=folder,
            env=env,
            encoding="utf-8",
            timeout=60,
            preexec_fn=hear_ctrl_c,
        )
        self.child.delaybeforesend = None
        self.ends, self.is_over, self.everything = [PROMPT, pexpect.EOF], False, ""
        self.read()

    def read(self):
        self.is_over = self.child.expect(self.ends) == 1
        self.screen = (self.child.before + ("" if self.is_over else self.child.after)).replace(
            "\r", ""
        )
        self.everything += self.screen
        return " ".join(self.screen.split())

    def types(self, *lines):
        for line in lines:
            self.child.sendline(line)
            shown = self.read()
        return shown

    def plays_on(self, moves=2_000):
        for _ in range(moves):
            if not self.is_over:
                self.types("1" if self.screen.endswith("> ") else "")

    def leaves(self):
        """The exit status, once it is clear that all read well."""
        assert self.is_over
        self.child.close()
        text = self.everything.replace(WIPE, "")
        assert "\033" not in text and "Traceback" not in text
        assert [line for line in text.splitlines() if len(line) > 80] == []
        return self.child.exitstatus


def last_table(player):
    return player.everything.rpartition("\n-- ")[2].rpartition("> ")[0]


@pytest.mark.parametrize(
    ("deck", "figure", "new_card"),
    [
        ("harbour.yaml", "Turn 1", ("Windfall", "action", "Gian 7 points.", "1", "y", "y")),
        ("numbers.yaml", "Magic Number", ("Windfall", "4", "a", "Gain 7 points.", "y", "y")),
        ("pinks", "Handicap", None),
    ],
)
def test_a_whole_game(tmp_path, deck, figure, new_card):
    shutil.copy(HARBOUR, tmp_path)
    shutil.copy(NUMBERS, tmp_path)
    ann = Player(tmp_path, deck, "--players", "Ann,greedy", "--seed", 1)
    assert figure in ann.screen and "Your hand" in ann.screen
    opening = last_table(ann)

    assert "There is no move 99." in ann.types("99")
    assert "not one of the moves" in ann.types("frobnicate")
    assert 'Did you mean "undo"?' in ann.types("udno")
    assert "Type a number from 1 to" in ann.types("")
    assert "nothing to undo" in ann.types("undo")
    assert "Take back the last move" in ann.types("help")
    assert re.search(r"A bot would choose \d\) \w", ann.types("hint"))
    ann.types("1")
    assert "Ann's last move is taken back." in ann.types("undo")
    assert last_table(ann) == opening

    if new_card:
        assert "Ann writes Windfall" in ann.types("write", *new_card)
        assert "How it will be played" in ann.everything
        assert load_deck(tmp_path / deck).cards[-1].text == "Gain 7 points."
    else:
        assert "no cards to write" in ann.types("write")

    ann.plays_on(3)
    assert "--resume half.save" in ann.types("save half")
    left_at = ann.types("table")
    ann.plays_on(1)
    assert "The game is saved." in ann.types("quit")
    assert ann.leaves() == 0

    ann = Player(tmp_path, "--resume", "half.save")
    assert ann.types("table") == left_at
    ann.plays_on()
    assert re.search(r"wins? the game\.\s*\Z", ann.screen)
    assert ann.leaves() == 0
    finished = resume_game(tmp_path / "half.save")
    assert finished.is_over
    assert ("Windfall" in [card.title for card in finished.deck.cards]) == bool(new_card)


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_ctrl_c_and_the_end_of_input_lose_nothing(tmp_path, key, status):
    ann = Player(tmp_path, "pinks", "--players", "Ann,random", "--seed", 4)
    ann.types("2")
    ann.child.sendcontrol(key)
    assert "magicnumbers play --resume pinks.save" in ann.read()
    assert ann.leaves() == status
    same = sit("pinks", ["Ann", "random"], 4)
    same.move(2)
    same.advance()
    assert table_of(resume_game(tmp_path / "pinks.save")) == table_of(same)


def test_two_people_never_have_their_hands_on_one_screen(tmp_path):
    both = Player(tmp_path, "pinks", "--players", "Ann,Bob", "--seed", 2)
    both.plays_on()
    assert both.leaves() == 0
    screens = both.everything.split(WIPE)
    holders = [set(re.findall(r"(\w+) \(you\)[^$]*?Your hand", screen)) for screen in screens]
    assert {"Ann"} in holders and {"Bob"} in holders and {"Ann", "Bob"} not in holders
    assert not any("look away" in screen and "Your hand" in screen for screen in screens)
    assert list(tmp_path.iterdir()) == []


def play(*arguments, typed):
    result = cli("play", *arguments, "--seed", 1, input="".join(f"{line}\n" for line in typed))
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_manual_card_is_applied_in_words():
    shown = play(HARBOUR, "--deal", "Sea Shanty", typed=["sea sh", "do", "Player gains 12", "done"])
    assert "Whoever sings the next one best" in shown
    assert "move CARD to Greedy's hand" in shown
    assert shown.endswith("Player wins the game.")


def test_a_card_that_cannot_be_played_says_why():
    shown = play(HARBOUR, "--deal", "Harbour Master", typed=["play harbour master"])
    assert "Harbour Master can't be used now: it only responds" in shown


def test_a_number_that_a_card_asks_for_is_typed_as_itself():
    options = ("--players", "Ann,Bob", "--deal", "Three Wishes")
    shown = play(NUMBERS, *options, typed=["", "pass", "", "pass", "", "three wishes", "4", "3"])
    assert "Type a number from 1 to 3" in shown
    assert "Ann gains 3 points" in shown


def test_one_voice_against_keeps_a_new_card_out():
    typed = ["", "write", "Windfall", "a", "Gain 7 points.", "y", "maybe", "n", ""]
    assert "No card was added." in play(HARBOUR, "--players", "Ann,Bob", typed=typed)
    assert resume_game("harbour.save").deck.cards == load_deck(HARBOUR).cards


def test_a_text_that_does_not_compile_can_be_applied_by_hand():
    shown = play(HARBOUR, typed=["write", "Fog", "t", "Befuddle a player.", "manual", "y", "n"])
    assert 'Problem: Fog: the word "Befuddle"' in shown
    card = resume_game("harbour.save").deck.cards[-1]
    assert (card.type, card.text, card.manual) == ("Thing", "Befuddle a player.", True)


def test_a_numbered_fix_mends_a_card_that_is_being_written():
    shown = play(HARBOUR, typed=["write", "Gift", "a", "Draw two crads.", "1", "y", "n"])
    assert "1) Mend the spelling: Draw two cards." in shown
    assert resume_game("harbour.save").deck.cards[-1].text == "Draw two cards."


def test_a_card_written_for_a_bundled_deck_is_kept_in_a_copy():
    play(typed=["write", "Route 66", "a", "Draw a card.", "y", "y", "mine"])
    titles = [card.title for card in load_deck("mine.yaml").cards]
    assert titles == [*(card.title for card in load_deck().cards), "Route 66"]


def test_bots_alone_play_to_the_end_and_leave_no_file(tmp_path):
    assert re.search(r"wins? the game\.$", play("pinks", "--players", "greedy,random", typed=[]))
    assert list(tmp_path.iterdir()) == []


def test_an_earlier_save_is_never_replaced_by_a_new_game(tmp_path):
    play("pinks", typed=["1"])
    first = (tmp_path / "pinks.save").read_bytes()
    assert "--resume pinks-2.save" in play("pinks", typed=["2"])
    assert cli("play", "pinks", "--save", "pinks.save").exit_code == 2
    assert (tmp_path / "pinks.save").read_bytes() == first
    assert "Player will use 1 card" in cli("play", "pinks.save").stdout


def test_a_card_cannot_steer_the_terminal(tmp_path):
    text = sit(players=["Ann", "bot"], deal="Sea Shanty").save_text()
    write(tmp_path / "odd.save", text.replace("Sing a verse.", "Sing\\u001b]0;a verse."))
    shown = cli("play", "odd.save").stdout
    assert "a verse." in shown and "\033" not in shown


def resumed(file, typed):
    result = cli("play", file, input="".join(f"{line}\n" for line in typed))
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def test_a_save_with_a_kept_meaning_goes_on_in_its_own_file(tmp_path):
    text = sit(players=["Ann", "bot"], deal="Good Catch").save_text()
    write(tmp_path / "kept.save", text.replace("Gain 2 points.", "Gain 3 points."))
    shown = resumed("kept.save", typed=["good"])
    assert "reads the text of Good Catch differently" in shown
    assert "Ann gains 2 points" in shown
    assert [path.name for path in tmp_path.iterdir()] == ["kept.save"]


def test_a_save_of_format_1_with_a_card_in_doubt_is_left_alone(tmp_path):
    old = shutil.copy(DATA / "format-1-misread.json", tmp_path / "old.save")
    before = old.read_bytes()
    assert "--resume doubtful.save" in resumed(old, typed=["", "end"])
    assert old.read_bytes() == before
