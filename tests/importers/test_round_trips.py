"""Export, then import, keeps every field that the format carries."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicnumbers import Card, Deck, export, load_deck
from magicnumbers.api.importing import Upload, import_deck
from magicnumbers.exports import lackey_table, spreadsheet, wiki
from magicnumbers.exports.changes import Changes
from magicnumbers.importers.cards import gather_cards
from magicnumbers.importers.findings import Findings, Options
from magicnumbers.importers.reading import read_source
from tests.deck.examples import awkward_cards, awkward_text, seeded
from tests.exports.decks import POND, ruled
from tests.helpers import DATA

card_lists = st.lists(awkward_cards, min_size=1, max_size=3)


def read_back(data):
    """The cards and all else, as they are before compiling, which would only slow this down."""
    findings = Findings()
    read_source(Upload("exported", data), Options(), findings)
    return [arrival.card for arrival in gather_cards(findings, "dvorak")], findings


def one_by_one(cards):
    return Counter(replace(card, copies=1) for card in cards for _ in range(card.copies))


def on_the_table(card):
    """The wiki and Lackey show a value in the corner, and know nothing of manual or draft."""
    corner = card.corner or ("" if card.value is None else str(card.value))
    value = None if corner == str(card.value) else card.value
    return replace(card, corner=corner, value=value, manual=False, draft=False)


@seeded(80)
@given(card_lists)
def test_csv(cards):
    read, findings = read_back(spreadsheet.table(Deck("Tea", tuple(cards))))
    assert (one_by_one(read), findings.problems) == (one_by_one(cards), [])


@seeded(80)
@given(card_lists, awkward_text, awkward_text)
def test_wiki(cards, name, prose):
    deck = Deck(name, tuple(cards), credits=name, description=f"a{prose}z".replace("\n\n", "\n"))
    read, findings = read_back(wiki.page(deck, Changes("wiki")))
    assert (one_by_one(read), findings.problems) == (one_by_one(map(on_the_table, cards)), [])
    assert (findings.name, findings.credits) == (name, name)
    assert "\n\n".join(findings.prose) == deck.description


@seeded(80)
@given(card_lists)
def test_lackey(cards):
    def carried(text):
        return " ".join(text.encode("ascii", "ignore").decode().replace("`", "").split())

    cards = [
        Card(
            f"{carried(card.title)} {at}".strip(),
            card.type,
            **{key: carried(getattr(card, key)) for key in ("text", "flavor", "corner", "creator")},
        )
        for at, card in enumerate(cards)
    ]
    deck, changes = Deck("Tea", tuple(cards)), Changes("lackey")
    read, _ = read_back(
        lackey_table.table(deck, lackey_table.entries(deck, changes, stamped=False), changes)
    )
    assert read == cards


@pytest.mark.parametrize("kind", ["csv", "wiki"])
@pytest.mark.parametrize("deck", [POND, DATA / "decks" / "crypt.yaml"], ids=["pond", "crypt"])
def test_special_rules_stats_and_icons_come_back(tmp_path, kind, deck):
    deck = load_deck(deck)
    result = import_deck(export(kind, deck, tmp_path / kind).path, tmp_path / "back.yaml")
    back = load_deck(result.path)
    assert (back.special_rules, back.cards) == (deck.special_rules, deck.cards)
    assert (result.rules_left, result.rules_offered) == ((), ())


def test_a_plugins_copies_come_back_and_its_tokens_stay_out_of_the_deck(tmp_path):
    rules = ["Each player has their own copy of the deck.", "A Frog token is a Thing."]
    plugin = export("lackey", ruled(rules, Card("Pot", "Thing", copies=3)), tmp_path / "pond").path
    back = load_deck(import_deck(plugin / "sets/carddata.txt", tmp_path / "back.yaml").path)
    assert {card.title: card.copies for card in back.cards} == {"Pot": 3, "Frog": 0}


@seeded(40)
@given(awkward_text)
def test_any_text_of_a_rule_comes_back(text):
    rule = " ".join(f"={text}.".split())
    deck = ruled([rule], Card("Pot", "Thing"))
    for data in (spreadsheet.table(deck), wiki.page(deck, Changes("wiki"))):
        cards, findings = read_back(data)
        assert ([line.text for line in findings.rules], len(cards)) == ([rule], 1)


def test_awkward_titles_and_copies_survive_the_real_files(tmp_path):
    titles = ("Mission: Control", "No", "010", "=1+1", '"Hi" #1', "a|b {{c}}", "<&>")
    deck = Deck("Tea", tuple(Card(title, "Thing", copies=2) for title in titles))
    for kind, inside in (("csv", ""), ("wiki", ""), ("lackey", "sets/carddata.txt")):
        export(kind, deck, tmp_path / kind)
        result = import_deck(tmp_path / kind / inside, tmp_path / f"{kind}.yaml")
        assert load_deck(result.path).cards == deck.cards
