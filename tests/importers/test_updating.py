"""Importing a sheet again, after its cards have changed."""

import shutil
from pathlib import Path

import pytest

from magicnumbers import Card, load_deck
from magicnumbers.api.importing import Upload, import_into
from tests.helpers import cli
from tests.importers.conftest import FILES

STORM = Card("Storm", "Action", "Destroy a Thing.")


@pytest.fixture
def deck(tmp_path):
    return Path(shutil.copy(FILES / "into.yaml", tmp_path))


def sheet(text):
    return Upload("pasted", text.encode())


def test_a_difference_is_shown_and_can_be_applied(deck):
    command = ("import", FILES / "into.csv", "--into", deck)
    assert cli(*command).stdout.splitlines()[:3] == [
        "~ Storm (Action) differs from the deck's, which is kept",
        "    flavor: (none) -> New flavour",
        "    copies: 1 -> 4",
    ]
    assert "Would update 1 card." in cli(*command, "--update", "--dry-run").stdout
    assert load_deck(deck).cards == (STORM,)
    assert "Updated 1 card." in cli(*command, "--update").stdout
    assert deck.read_text().endswith("text: Destroy a Thing., flavor: New flavour, copies: 4}\n")
    assert "= Storm (Action) is already in the deck" in cli(*command).stdout


def test_what_a_sheet_leaves_blank_stays_as_it_is(deck):
    import_into(FILES / "into.csv", deck, update=True)
    import_into(sheet("Title,Type,Text,Flavor\nStorm,Action,Draw a card.,"), deck, update=True)
    assert load_deck(deck).cards == (Card("Storm", "Action", "Draw a card.", "New flavour", 4),)


def test_a_text_that_does_not_compile_never_replaces_one_that_does(deck):
    import_into(sheet("Title,Type,Text\nStorm,Action,Draw a frog."), deck, update=True)
    assert load_deck(deck).cards == (STORM, Card("Storm", "Action", "Draw a frog.", draft=True))


def test_a_card_that_gains_a_cost_stops_playing_free(deck):
    import_into(sheet("Title,Type,Cost\nStorm,Action,2"), deck, update=True)
    [card] = load_deck(deck).cards
    assert (card.text, card.stats, card.draft) == (STORM.text, {"cost": 2}, True)


def test_an_extra_column_is_kept_once_however_often_it_is_imported(deck):
    for _ in range(2):
        import_into(FILES / "cost.csv", deck)
    assert [card.draft for card in load_deck(deck).cards] == [False, True]
    assert deck.read_text().count("# Cost: Discard 2 cards") == 1


def test_another_decks_counters_come_with_its_cards(deck):
    other = "counters: [gold]\ncards: [{title: Tip, type: Action, text: Gain 1 gold.}]"
    assert import_into(sheet(other), deck).cards[0].status == "compiled"
    assert load_deck(deck).counters == ("gold",)
