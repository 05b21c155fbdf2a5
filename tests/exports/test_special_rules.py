"""A deck's own game goes with it. The MUSH table is tested on its server."""

import json

import pytest

from magicnumbers.api.exporting import export
from magicnumbers.base.icon_words import spelt_out
from magicnumbers.deck import Card
from tests.exports.decks import POND, deck_of, ruled, warnings_of
from tests.exports.lackey_reader import COLUMNS, read_plugin


@pytest.fixture(scope="module")
def pond(tmp_path_factory):
    return export("lackey", POND, tmp_path_factory.mktemp("lackey") / "pond").path


def test_lackey_has_a_column_for_each_stat(pond):
    rows = read_plugin(pond).cards
    stats = {name: list(row.items())[len(COLUMNS) :] for name, row in rows.items()}
    assert stats["Pike"] == [("Bite", "4"), ("Hide", "5"), ("Cost", "3")]
    assert stats["Frog"] == [("Bite", "1"), ("Hide", "2"), ("Cost", "")]
    assert rows["Ripple"]["Text"] == "Gain 2 gold."


def test_a_stat_in_a_cards_text_has_its_column_too(tmp_path):
    rules = ["Things have bite.", "JAW means bite."]
    deck = ruled(rules, Card("Pike", "Thing", "JAW 4. Action: Draw a card."))
    row = read_plugin(export("lackey", deck, tmp_path / "plugin").path).cards["Pike"]
    assert (row["Bite"], row["Text"]) == ("4", "JAW 4. Action: Draw a card.")


def test_a_stat_never_takes_a_column_that_lackey_acts_on(tmp_path):
    deck = deck_of(Card("Play", "Thing", stats={"script": 1, "name": 2}))
    row = read_plugin(export("lackey", deck, tmp_path / "plugin").path).cards["Play"]
    assert (row["Script 2"], row["Name 2"]) == ("1", "2")


def test_lackey_has_the_players_numbers_piles_tokens_and_rules(pond):
    plugin = read_plugin(pond)
    numbers = {label: stat["initialvalue"] for label, stat in plugin.info["playerstat"].items()}
    assert numbers == {"Score": "0", "Life": "20", "Gold": "3"}
    assert plugin.decks["pond.dek"] == {
        "Deck": {"Pike": 4, "Ripple": 4},
        "Hoard": {"Black Pearl": 2},
        "Tokens": {"Frog": 20},
    }
    zones = plugin.info["gamezone"]
    assert [zones[name]["visibletoothers"] for name in ("Hoard", "Shallows")] == ["no", "yes"]
    assert "Draw from Hoard" in plugin.info["generalfunction"]
    readme = (pond / "README.txt").read_text("utf-8")
    assert "presses Draw 2 times" in readme
    assert "2. Each player starts with 20 life and 3 gold." in readme


def test_in_lackey_players_can_have_their_own_decks(tmp_path):
    rules = ["Each player has their own copy of the deck."]
    deck = ruled(rules, Card("Pot", "Thing"), Card("Help", "Rules"))
    plugin = read_plugin(export("lackey", deck, tmp_path / "plugin").path)
    assert plugin.info["gamezone"]["Draw Pile"]["isshared"] == "no"
    assert plugin.decks == {
        "test.dek": {"Deck": {"Pot": 1}, "Aside": {"Help": 1}},
        "test-for-the-others.dek": {"Deck": {"Pot": 1}},
    }
    assert "one draw pile" in warnings_of(export("mush-table", deck, tmp_path / "table"))


def test_tabletop_simulator_sets_piles_and_tokens_apart(tmp_path):
    saved = export("tts", POND, tmp_path).path / "pond.json"
    piles = json.loads(saved.read_bytes())["ObjectStates"]
    assert [(p["Nickname"], len(p["DeckIDs"]), p["Transform"]["rotZ"]) for p in piles] == [
        ("Pond", 8, 180),
        ("Hoard", 2, 180),
        ("Frog tokens", 20, 0),
    ]
    assert len({pile["Transform"]["posX"] for pile in piles}) == 3
    assert piles[0]["Description"].startswith("Mind the weed.\n\nSpecial rules\n1. Beasts and")
    assert piles[0]["ContainedObjects"][-1]["Description"] == "Gain 2 gold."


def test_an_engine_gets_things_and_actions_and_the_room_hears_the_rules(tmp_path):
    written = export("mush", POND, tmp_path / "deck.mush")
    script = written.path.read_text("ascii")
    assert "loadcard Pike/T/" in script and "loadcard Ripple/A/Gain 2 gold." in script
    assert "@emit Special rule 2. Each player starts with 20 life and 3 gold." in script
    assert '"Black Pearl": of the hoard, but will be dealt' in warnings_of(written)


def test_the_wiki_lists_the_rules_and_shows_an_icon_as_its_word(tmp_path):
    page = export("wiki", POND, tmp_path / "deck.wiki").path.read_text("utf-8")
    assert "==Special Rules==\n* Beasts and Pearls are Things." in page
    assert '|text=Gain 2<span class="rules-icon"> gold</span>.' in page


@pytest.mark.parametrize(
    ("text", "plain"),
    [("Pay {gold}{gold}:\nrest.", "Pay gold gold:\nrest."), ("{{a}} {1} {", "{{a}} {1} {")],
)
def test_icons_are_spelt_out(text, plain):
    assert spelt_out(text) == plain
