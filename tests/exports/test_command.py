"""What every format has in common."""

import csv
import json
import re

import pypdfium2
import pytest

from magicnumbers.api.decks import load_deck
from magicnumbers.api.exporting import FORMATS, export
from magicnumbers.base.problems import UsageError
from tests.exports.lackey_reader import read_plugin
from tests.helpers import cli, write

DECK = """
    name: Test
    cards:
      - {title: Blank copies, type: Thing, copies: }
      - {title: None, type: Thing, copies: 0}
      - {title: Two, type: Action, copies: 2.0, text: Frobnicate the wibble with two cards.}
      - {title: Sketch, type: Thing, copies: 4, draft: true}
"""


def size_of(format, path):
    """The number of cards in an export, counted from its files."""
    if format == "lackey":
        return read_plugin(path).decks["test.dek"]["Deck"].total()
    if format == "tts":
        return len(json.loads((path / "test.json").read_bytes())["ObjectStates"][0]["DeckIDs"])
    if format == "png":
        names = (re.fullmatch(r"\d+-.*?(?:_x(\d+))?", file.stem) for file in path.glob("*.png"))
        return sum(int(name[1] or 1) for name in names if name)
    text = path.read_text("utf-8-sig")
    if format == "csv":
        return sum(int(row["copies"]) for row in csv.DictReader(text.splitlines()))
    if format == "mush-table":
        return len(re.search(r"&FACES .*=(.*)", text)[1].split())
    return text.count("{{card" if format == "wiki" else "\nloadcard ")


PLAYED = [format for format in FORMATS if format != "csv"]


@pytest.mark.parametrize("format", PLAYED)
@pytest.mark.parametrize(("flags", "size"), [((), 3), (("--drafts",), 7)])
def test_every_format_has_the_cards_that_a_game_has(tmp_path, format, flags, size):
    deck = write(tmp_path / "deck.yaml", DECK)
    result = cli("export", format, deck, "-o", tmp_path / "out", *flags)
    assert result.exit_code == 0, result.stderr
    assert f": {size} cards " in result.stdout
    assert size_of(format, tmp_path / "out") == size
    assert load_deck(deck).in_use(drafts=bool(flags)).size == size


def test_a_spreadsheet_holds_every_card(tmp_path):
    written = export("csv", write(tmp_path / "deck.yaml", DECK), tmp_path / "deck.csv")
    rows = csv.DictReader(written.path.read_text("utf-8-sig").splitlines())
    assert [(row["title"], row["copies"], row["draft"]) for row in rows] == [
        ("Blank copies", "1", ""),
        ("None", "0", ""),
        ("Two", "2", ""),
        ("Sketch", "4", "yes"),
    ]
    assert written.warnings == ()


@pytest.mark.parametrize(
    "command", [("print",), ("build",), *(("export", format) for format in PLAYED)], ids=" ".join
)
def test_other_outputs_say_once_what_they_left_out(tmp_path, command):
    said = cli(*command, write(tmp_path / "deck.yaml", DECK), "-o", tmp_path / "out").stderr
    assert said.count('left out 1 draft: "Sketch"') == 1
    assert said.count('left out 1 card with no copies: "None"') == 1


@pytest.mark.parametrize("format", ["mush", "dvorax", "mush-table", "wiki"])
def test_stats_are_carried(tmp_path, format):
    card = "{title: Troll, type: Thing, corner: 4/5, stats: {cost: 3}, draft: true}"
    deck = write(tmp_path / "deck.yaml", f"cards: [{card}]")
    path = export(format, deck, tmp_path / "out", drafts=True).path
    text = path.read_text("utf-8")
    assert "4/5, cost: 3" in text.replace("\\", "")


def test_the_pdf_has_those_cards_too(tmp_path):
    deck = write(tmp_path / "deck.yaml", DECK)
    assert cli("print", deck, "-o", tmp_path / "cards.pdf").exit_code == 0
    with pypdfium2.PdfDocument(tmp_path / "cards.pdf") as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert [text.count(word) for word in ("Blank", "None", "Frobnicate", "Sketch")] == [1, 0, 2, 0]


@pytest.mark.parametrize("format", ["mush", "dvorax", "mush-table", "wiki", "csv"])
@pytest.mark.parametrize("deck", ["magic-numbers", "pinks"])
def test_bundled_decks_lose_nothing(tmp_path, format, deck):
    written = export(format, deck, tmp_path / "out")
    assert written.warnings == ()
    assert size_of(format, written.path) == load_deck(deck).in_use().size


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("[{title: A, type: Thing, copies: -1}]", "copies must be a whole number"),
        ("[]", "no cards to export"),
        ("[{title: A, type: Thing, draft: true}]", "add --drafts"),
    ],
)
def test_a_deck_that_cannot_be_exported_says_why(tmp_path, cards, message):
    deck = write(tmp_path / "deck.yaml", f"cards: {cards}")
    result = cli("export", "lackey", deck, "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_warning_points_at_the_card(tmp_path):
    deck = write(tmp_path / "deck.yaml", "cards:\n  - title: In/Out\n    type: Thing")
    result = cli("export", "mush", deck, "-o", tmp_path / "deck.mush")
    assert result.exit_code == 0
    assert "deck.yaml:2:12: warning: a slash" in result.stderr


@pytest.mark.parametrize("format", ["png", "lackey", "tts"])
@pytest.mark.parametrize(
    ("text", "cause"), [("\U00013000", "U+13000"), ("Go. " * 490, "not fit")], ids=["sign", "long"]
)
def test_a_card_that_cannot_be_drawn_in_full_needs_carry_on(tmp_path, format, text, cause):
    cards = f"cards: [{{title: A, type: Thing, text: {text}}}]"
    deck = write(tmp_path / "deck.yaml", f"theme: {{card_size: mini}}\n{cards}")
    command = ("export", format, deck, "-o", tmp_path / "out")
    assert cli(*command).exit_code == 1
    assert not (tmp_path / "out").exists()
    result = cli(*command, "--carry-on")
    assert result.exit_code == 0
    assert cause in result.stderr


def test_an_option_for_another_format_is_refused(tmp_path):
    result = cli("export", "csv", "-o", tmp_path / "out", "--url", "https://example.org/")
    assert (result.exit_code, result.stderr) == (2, "--url is for lackey and tts, not for csv.\n")


def test_a_misspelt_format_gets_a_suggestion(tmp_path):
    with pytest.raises(UsageError, match='Did you mean "lackey"'):
        export("lakey", "pinks", tmp_path / "out")
