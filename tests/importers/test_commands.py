"""import and import --into, as people use them."""

import json

import pytest

from magicnumbers import Card, check, load_deck
from magicnumbers.api.editing import DeckChangedError
from magicnumbers.api.importing import Upload, import_into
from tests.helpers import cli, write

CONTRIBUTED = """\
Title,Type,Text,Your name
Tea for Two,Action,Draw two cards.,Ann
Three Frogs,Action,Draw a frog.,Bob
Teapot,Thing,,Cat
One Lump,Action,Draw a card.,Dan
Four Cups,thing,,Eve
"""
MINE = """\
game: magic-numbers
cards:
  - {title: One Lump, type: Thing}  # mine
  - {title: Four Cups, type: Thing}
name: Tea
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "new-cards.csv", CONTRIBUTED)
    write(tmp_path / "mine.yaml", MINE)


def test_the_summary_says_what_will_play_and_what_is_needed():
    result = cli("import", "new-cards.csv", "--game", "magic-numbers")
    assert result.stdout.splitlines() == [
        "Wrote new-cards.yaml from a table: 5 cards.",
        "  4 cards will play automatically (2 with no rules text).",
        "  1 card marked manual: people apply the text, and bots play a blank.",
        'These titles have no number, and need a "value:": "Teapot".',
    ]
    checked = check("new-cards.yaml")
    assert checked.deck.name == "New Cards"
    assert [card.status for card in checked.cards[:2]] == ["compiled", "manual"]
    assert [problem.message for problem in checked.problems] == ["Teapot: its title has no number"]


def test_a_deck_is_never_replaced_unasked(tmp_path):
    assert cli("import", "new-cards.csv", "-o", "mine.yaml").exit_code == 2
    assert (tmp_path / "mine.yaml").read_text() == MINE


def test_standard_input_and_json():
    result = cli("import", "-", "-o", "pot.yaml", "--json", "--column", "title=X", input="X\nPot")
    assert [card["title"] for card in json.loads(result.stdout)["cards"]] == ["Pot"]


def test_into_shows_additions_and_clashes_and_keeps_the_deck_working(tmp_path):
    lines = cli("import", "new-cards.csv", "--into", "mine.yaml").stdout.splitlines()
    assert lines[0] == "+ Tea for Two (Action)"
    assert lines[1].startswith("+ Three Frogs (Action), as a draft: ")
    assert lines[2:12] == [
        "+ Teapot (Thing), as a draft: it needs a value",
        "! One Lump (Action), as a draft: a different card has this title",
        "    type: Thing -> Action",
        "    text: (none) -> Draw a card.",
        "    creator: (none) -> Dan",
        "~ Four Cups (Thing) differs from the deck's, which is kept",
        "    creator: (none) -> Eve",
        'Titles that clash: "One Lump".',
        "Added 4 cards to mine.yaml.",
        "To change the deck's own cards as shown, add --update.",
    ]
    checked = check("mine.yaml")
    assert checked.ok
    assert [card.creator for card in checked.deck.cards if card.draft] == ["Bob", "Cat", "Dan"]
    after = (tmp_path / "mine.yaml").read_text()
    assert [n for n in after.splitlines() if not n.startswith("  # ") and "creator" not in n] == (
        MINE.splitlines()
    )
    assert "Added 0 cards" in cli("import", "new-cards.csv", "--into", "mine.yaml").stdout
    assert (tmp_path / "mine.yaml").read_text() == after


def test_a_dry_run_changes_nothing_and_its_revision_guards_the_real_one(tmp_path):
    pasted = Upload("pasted", b"credits: Ann\ncards:\n- {title: Five Spoons, type: Thing}")
    preview = import_into(pasted, "mine.yaml", dry_run=True)
    assert "Would add 1 card to mine.yaml." in preview.summary()
    assert (tmp_path / "mine.yaml").read_text() == MINE
    import_into(pasted, "mine.yaml", revision=preview.revision)
    assert load_deck("mine.yaml").cards[-1] == Card("Five Spoons", "Thing", creator="Ann")
    with pytest.raises(DeckChangedError):
        import_into(pasted, "mine.yaml", revision=preview.revision)


@pytest.mark.parametrize(
    "options",
    [
        ["--into", "mine.yaml", "-o", "other.yaml"],
        ["--into", "missing.yaml"],
        ["--dry-run"],
        ["--update"],
        ["--column", "title"],
        ["--sheet", "Cards"],
        ["--encoding", "klingon"],
        ["missing.csv"],
    ],
)
def test_wrong_usage(options):
    assert cli("import", "new-cards.csv", *options).exit_code == 2
