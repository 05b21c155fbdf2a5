"""What the command line does for Windows, as far as another system can show it."""

import os
import sys
from types import SimpleNamespace

import pytest

from magicnumbers import cli as command_line
from magicnumbers import load_deck
from tests.helpers import cli, write


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    write(tmp_path / "deck.yaml", "cards:\n  - {title: Kettle, type: Thing}\n")
    return tmp_path


def run_on_windows(monkeypatch, *arguments):
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["magicnumbers", *arguments])
    with pytest.raises(SystemExit) as ending:
        command_line.main()
    return ending.value.code


@pytest.mark.parametrize("typed", ["Pay $HOME a visit", "????.yaml", "*", "~"])
def test_card_text_arrives_as_typed(folder, monkeypatch, typed):
    card = ("--title", typed, "--type", "Thing", "--flavor", typed)
    assert run_on_windows(monkeypatch, "add", "deck.yaml", *card) == 0
    added = load_deck("deck.yaml").cards[-1]
    assert (added.title, added.flavor) == (typed, typed)


def test_a_file_name_may_start_from_home(folder):
    assert cli("export", "csv", "deck.yaml", "-o", "~/cards.csv").exit_code == 0
    assert (folder / "home" / "cards.csv").is_file()


def test_a_wildcard_stands_for_several_files(folder):
    write(folder / "a.csv", "title,type\nPot,Thing\n")
    write(folder / "b.csv", "title,type\nPan,Thing\n")
    assert cli("import", "*.csv", "-o", "both.yaml").exit_code == 0
    assert [card.title for card in load_deck("both.yaml").cards] == ["Pot", "Pan"]


def test_the_console_is_asked_to_obey_escape_codes_before_anything_is_shown(monkeypatch, capsys):
    monkeypatch.setattr(command_line, "just_fix_windows_console", lambda: print("asked"))
    assert run_on_windows(monkeypatch, "--version") == 0
    assert capsys.readouterr().out.startswith("asked\nmagicnumbers")
