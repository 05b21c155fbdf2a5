"""A card that is printed in one wording and played in another."""

import json

import pypdfium2
import pytest

import magicnumbers
from magicnumbers import Card, load_deck
from tests.helpers import cli, write
from tests.play.helpers import make, scene_of, sit

PRINTED, PLAYED = "Fortune smiles upon thee, thrice.", "Gain 3 points."


@pytest.fixture
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(
        tmp_path / "old.yaml",
        f"""
        cards:
          - title: Windfall
            type: Action
            text: {PRINTED}
            plays_as: {PLAYED}
            copies: 20
        """,
    )


def test_the_game_enforces_plays_as_and_shows_both(deck):
    sitting = sit(deck)
    face = scene_of(sitting).pile("hand", 0).cards[0]
    assert (face.text, face.plays_as) == (PRINTED, PLAYED)

    make(sitting, "Play Windfall")
    assert sitting.scene(0).players[0].figures["score"] == 3


def test_the_terminal_shows_both(deck):
    shown = " ".join(cli("play", deck, "--seed", 1, input="quit\n").stdout.split())
    assert f"Windfall (Action): {PRINTED} [Plays as: {PLAYED}]" in shown


def test_explain_and_check_show_both(deck):
    for result in (
        cli("explain", "Windfall", "--deck", deck),
        cli("check", deck, "--card", "Windfall"),
    ):
        assert result.exit_code == 0
        assert f"{PRINTED}\nPlays as: {PLAYED}\n" in result.stdout


def test_a_problem_points_into_plays_as(deck):
    deck.write_text(deck.read_text().replace(PLAYED, "Gain 3 pionts."))
    (problem,) = json.loads(cli("check", deck, "--json").stdout)["problems"]
    assert (problem["line"], problem["column"]) == (5, 22)


def test_only_the_text_is_printed_and_exported(deck, tmp_path):
    with pypdfium2.PdfDocument(magicnumbers.print_deck(deck, "cards.pdf").path) as pdf:
        outputs = [pdf[0].get_textpage().get_text_range()]
    outputs += [magicnumbers.export(to, deck, to).path.read_text() for to in ("mush", "wiki")]
    magicnumbers.export("lackey", deck, "lackey")
    outputs.append(next(tmp_path.glob("lackey/**/carddata.txt")).read_text())

    assert [("Fortune smiles" in text, "Gain 3" in text) for text in outputs] == [(True, False)] * 4


def test_a_spreadsheet_brings_it_back(deck):
    cli("export", "csv", deck, "-o", "cards.csv")
    cli("import", "cards.csv", "-o", "again.yaml")
    assert load_deck("again.yaml").cards == load_deck(deck).cards


def test_a_save_and_a_playtest_carry_it(deck, tmp_path):
    sitting = sit(deck)
    make(sitting, "Play Windfall")
    sitting.save("game.save")
    deck.unlink()

    assert magicnumbers.resume_game("game.save").deck.cards[0].plays_as == PLAYED
    assert "1 passed" in cli("playtest", write(tmp_path / "t.yaml", sitting.playtest_text())).stdout


def test_add_takes_it(deck):
    card = ["--title", "Gift", "--type", "Action", "--text", "Help thyself."]
    result = cli("add", deck, *card, "--plays-as", "Draw a card.")

    assert "Help thyself.\nPlays as: Draw a card.\n" in result.stdout
    assert deck.read_text().endswith("    text: Help thyself.\n    plays_as: Draw a card.\n")
    assert load_deck(deck).cards[1] == Card(
        "Gift", "Action", "Help thyself.", plays_as="Draw a card."
    )
