"""No game is played on a doubt that only `check` shows."""

import json

import pytest

import magicnumbers
from magicnumbers import Card, Deck, load_deck
from magicnumbers.api.exporting import FORMATS
from tests.helpers import cli, write

DOUBTFUL = """
    rules: {target_score: 3}
    cards:
      - {title: Medal, type: Action, text: Gain 1 point., copies: 30}
      - {title: Mime, type: Action, text: Act out a film., manual: true}
      - {title: Pirates, type: Faction}
      - {title: Hunt, type: Action, text: 'Destroy "Golden Goose".'}
      - {title: Later, type: Action, text: Befuddle a player., draft: true}
    """


@pytest.fixture
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(tmp_path / "deck.yaml", DOUBTFUL)


QUICKLY = ["--games", 2, "--jobs", 1]
GAMES = [
    ["simulate", *QUICKLY],
    ["impact", "--card", "Medal", *QUICKLY],
    ["compare", "--rule", "hand_size=4", *QUICKLY],
    ["replay"],
    ["play"],
    ["build"],
]


@pytest.mark.parametrize("command", GAMES, ids=lambda command: command[0])
def test_whatever_plays_names_the_cards_in_doubt(deck, command):
    result = cli(command[0], deck, *command[1:], input="quit\n")
    shown = " ".join(result.output.split())

    assert result.exit_code == 0
    assert ("by hand: Mime." if command == ["play"] else "as blanks: Mime.") in shown
    assert "Never dealt, being neither Things nor Actions: Pirates (Faction)." in shown
    assert "Golden Goose" in shown
    assert ("Befuddle" in shown) == (command == ["build"])


def test_a_script_is_told_too(deck):
    run = json.loads(cli("simulate", deck, *QUICKLY, "--json").stdout)
    assert (run["manual"], run["never_dealt"]) == (["Mime"], ["Pirates"])
    assert [warning["line"] for warning in run["warnings"]] == [6]


def test_the_bundled_decks_raise_no_doubts():
    assert [magicnumbers.start_game(deck).doubts for deck in ("magic-numbers", "pinks")] == [(), ()]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Thnig", "Thing"),
        ("thign: Ship", "Thing: Ship"),
        ("Hting", "Thing"),
        ("Thin", "Thing"),
        ("Thnigs", "Thing"),
        ("Thhing", "Thing"),
        ("Acton", "Action"),
        ("Actoin - Spell", "Action - Spell"),
        ("ATCOIN", "Action"),
        ("Sction", "Action"),
    ],
)
def test_a_slip_for_thing_or_action_is_an_error_with_its_fix(typed, meant):
    (problem,) = magicnumbers.check(Deck("Slips", (Card("Pot", typed),))).problems
    assert (problem.severity, [fix.type for fix in problem.fixes]) == ("error", [meant])


def test_other_types_are_no_errors(deck):
    types = "Rules Faction Factions Auction Reaction King Ring Option Night Fiction Actor Think 42"
    deck.write_text(json.dumps({"cards": [{"title": t, "type": t} for t in types.split()]}))
    assert cli("check", deck).exit_code == 0


@pytest.mark.parametrize("command", [["check"], *GAMES], ids=lambda command: command[0])
def test_no_game_starts_on_a_slip(deck, command):
    deck.write_text(deck.read_text().replace("Faction", "Thnig"))
    result = cli(command[0], deck, *command[1:])

    assert result.exit_code == 1
    assert result.stderr.count('a card of type "Thnig"') == 1
    assert 'error: Pirates: a card of type "Thnig"' in result.stderr


def test_a_slip_in_a_draft_stops_only_games_with_drafts(deck):
    deck.write_text(DOUBTFUL + "  - {title: Pot, type: Thnig, draft: true}\n")
    deck.write_text(deck.read_text().replace("Befuddle a player", "Draw a card"))

    assert cli("check", deck).exit_code == 0
    assert cli("simulate", deck, *QUICKLY).exit_code == 0
    assert cli("simulate", deck, *QUICKLY, "--drafts").exit_code == 1


def test_a_saved_game_with_a_slip_goes_on(deck, tmp_path):
    magicnumbers.start_game(deck).save(save := tmp_path / "game.save")
    save.write_text(save.read_text().replace("Faction", "Thnig"))

    assert "Pirates (Thnig)" in magicnumbers.resume_game(save).doubts[1]


def test_a_deck_that_cannot_be_played_still_opens_prints_and_exports(deck):
    write(deck, "cards: [{title: Pot, type: Thnig}, {title: Fog, type: Action, text: Befuddle.}]")

    assert [card.title for card in load_deck(deck).cards] == ["Pot", "Fog"]
    assert cli("print", deck, "-o", "cards.pdf").exit_code == 0
    assert {to: cli("export", to, deck, "-o", to).exit_code for to in FORMATS} == dict.fromkeys(
        FORMATS, 0
    )
    assert [path.name for path in magicnumbers.build(deck).not_made] == ["report.html"]
