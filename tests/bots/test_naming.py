"""Naming a bot, your own included."""

import json
import re
import sys

import pytest

from magicnumbers.base.problems import UsageError
from magicnumbers.bots import make_bot
from tests.bots.positions import box, play_game
from tests.helpers import ROOT, cli_process, write


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    sys.modules.pop("mybot", None)


def test_the_manuals_own_bot_plays_in_two_processes(folder):
    manual = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    write(folder / "mybot.py", re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    options = "--games 6 --players 2 --bots mybot:Careful,random --jobs 2 --json"
    run = cli_process("simulate", *options.split(), cwd=folder)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout)["wins_by_bot"]["mybot:Careful"] >= 4


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gready", 'Did you mean "greedy"?'),
        ("search:0", "iterations from 1 up"),
        ("search:1.5", "iterations from 1 up"),
        ("search:", "iterations from 1 up"),
        ("mybot.py:Mine", "write mybot:MyBot"),
        (r"C:\bots\mine", "not an import path"),
        ("absent.bots:Mine", "none installed or in the current folder"),
    ],
)
def test_a_bad_name_is_explained(folder, name, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        make_bot(name, 0)


BOT = "class Mine:\n    def __init__(self, seed): pass\n"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("class Mines: pass", 'no class "Mine". Did you mean "Mines"?'),
        ("import absent", "could not be imported: ModuleNotFoundError"),
        ("class Mine(", "could not be imported: SyntaxError"),
        ("class Mine: pass", "could not be made from a seed"),
        (BOT, "needs a method choose"),
        (BOT + "    def choose(self, decision, look): pass", "chose None, which is not one of"),
        (BOT + "    def choose(self, decision, look): 1 / 0", "mybot.py, line 3"),
    ],
)
def test_a_broken_bot_is_explained(folder, code, message):
    write(folder / "mybot.py", code)
    game = box("magic-numbers").start(["Ann", "Bob"], 0)
    with pytest.raises(UsageError, match=re.escape(message)):
        play_game(game, ["mybot:Mine", "random"], 0)
