"""new and add, as people use them."""

import json
import sys
from dataclasses import replace

import pytest

from magicnumbers import Card, check, load_deck
from magicnumbers.base.bundled import DECKS
from magicnumbers.deck import loader
from tests.helpers import cli, write


@pytest.fixture
def deck(tmp_path):
    return write(tmp_path / "deck.yaml", "game: magic-numbers\ncards:  # ours\n")


@pytest.mark.parametrize("game", ["dvorak", "magic-numbers"])
def test_a_new_deck_can_be_played_at_once(tmp_path, game):
    path = tmp_path / "tea-party.yaml"
    assert cli("new", path, "--game", game, "--credits", "Ann: #1").exit_code == 0
    checked = check(path)
    assert (checked.deck.name, checked.deck.credits) == ("Tea Party", "Ann: #1")
    assert checked.problems == ()
    assert cli("simulate", path, "--games", 2, "--players", 2, "--jobs", 1).exit_code == 0


def test_an_editor_finds_the_schema_beside_a_new_deck(tmp_path):
    cli("new", tmp_path / "deck.yaml")
    first_line = (tmp_path / "deck.yaml").read_text().splitlines()[0]
    schema = tmp_path / first_line.removeprefix("# yaml-language-server: $schema=")
    assert "cards" in json.loads(schema.read_text())["properties"]


def test_new_never_replaces_a_deck_unasked(deck):
    result = cli("new", deck)
    assert (result.exit_code, "--force" in result.stderr) == (2, True)
    assert "# ours" in deck.read_text()
    assert cli("new", deck, "--force").exit_code == 0
    assert load_deck(deck).cards


def test_new_from_gives_the_user_their_own_copy(tmp_path):
    mine = tmp_path / "mine.yaml"
    assert cli("new", mine, "--from", "magic-numbers").exit_code == 0
    assert mine.read_bytes().endswith((DECKS / "magic-numbers.yaml").read_bytes())
    assert cli("add", mine, "--title", "Five Teacups", "--type", "Thing").exit_code == 0


def test_a_copy_takes_its_pictures_with_it(tmp_path):
    (tmp_path / "pot.png").write_bytes(b"picture")
    cards = "- {title: A, type: Thing, image: pot.png}\n- {title: B, type: Thing, image: b.png}"
    source = write(tmp_path / "deck.yaml", f"cards:\n{cards}")
    result = cli("new", tmp_path / "copy" / "deck.yaml", "--from", source, "--name", "Copy")
    assert (tmp_path / "copy" / "pot.png").read_bytes() == b"picture"
    assert "b.png was not copied" in result.stderr
    assert load_deck(tmp_path / "copy" / "deck.yaml").name == "Copy"


def test_a_copy_takes_the_files_of_its_theme_with_it(tmp_path):
    for name in ("back.png", "words.ttf"):
        write(tmp_path / name, name)
    theme = "theme: {back: {image: back.png}, fonts: {fallback: words.ttf}}"
    source = write(tmp_path / "deck.yaml", f"{theme}\ncards: []")
    cli("new", tmp_path / "copy" / "deck.yaml", "--from", source)
    for name in ("back.png", "words.ttf"):
        assert (tmp_path / "copy" / name).read_text() == name


def test_add_leaves_an_installed_deck_alone(tmp_path, monkeypatch):
    # A stand-in, so that a fault here could not damage the real one.
    monkeypatch.setattr(loader, "DECKS", tmp_path)
    monkeypatch.setattr("magicnumbers.deck.editor.DECKS", tmp_path)
    installed = write(tmp_path / "tea.yaml", "cards:\n")
    result = cli("add", "tea", "--title", "Cup", "--type", "Thing")
    assert (result.exit_code, "--from tea" in result.stderr) == (2, True)
    assert installed.read_text() == "cards:\n"


def test_add_shows_the_value_and_what_the_card_does(deck):
    result = cli("add", deck, "--title", "Hat Trick", "--type", "action", "--text", "Draw 2 cards.")
    assert "Hat Trick (Action, worth 3)" in result.stdout
    assert "Draw 2 cards." in result.stdout


def test_add_takes_every_field(deck):
    card = Card(
        "No", "Thing - Pot", "Hum.", "Ah.", 2, 4, "A", "Ann", "#006633", "p.png", True, True
    )
    card = replace(card, plays_as="Hum twice.", stats={"cost": 3, "hit points": 1})
    given = {key.replace("_", "-"): getattr(card, key) for key in loader.CARD_KEYS}
    given["stats"] = "cost: 3, hit points: 1"
    options = [f"--{key}" if value is True else f"--{key}={value}" for key, value in given.items()]
    result = cli("add", deck, *options, "--json")
    assert json.loads(result.stdout)["line"] == 3
    assert load_deck(deck).cards == (card,)
    assert "no picture at p.png" in result.stderr


@pytest.mark.parametrize(
    ("options", "status", "advice"),
    [
        (["--title", "Two Frogs", "--type", "Action", "--text", "Draw a frog."], 1, "--manual"),
        (["--title", "Teapot", "--type", "Thing"], 1, "--value"),
        (["--title", "Two", "--type", "Thing", "--copies", "lots"], 1, "whole number"),
        (["--title", "Two"], 2, "--type"),
    ],
)
def test_add_refuses_and_says_what_to_do(deck, options, status, advice):
    result = cli("add", deck, *options)
    assert (result.exit_code, advice in result.stderr) == (status, True)
    assert load_deck(deck).cards == ()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix terminal")
def test_add_asks_for_what_is_missing_in_a_terminal(deck):
    import pexpect

    terminal = pexpect.spawn(sys.executable, ["-m", "magicnumbers", "add", str(deck)], timeout=60)
    for question, answer in [
        ("Title", "Teapot"),
        ("Type", "a"),
        ("Text", "Draw a frog."),
        ("worth", "lots"),
        ("whole number(?s:.*)worth", "4"),
        ("Which", "r"),
        ("Text", "Draw a card."),
    ]:
        terminal.expect(question)
        terminal.sendline(answer)
    terminal.expect(r"Added Teapot \(Action, worth 4\)")
    terminal.expect(pexpect.EOF)
    assert load_deck(deck).cards == (Card("Teapot", "Action", "Draw a card.", value=4),)
