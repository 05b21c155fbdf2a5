"""A card from a table comes in whole, or does not play."""

import pytest

from magicnumbers import Card, InputError, export
from magicnumbers.api.importing import import_deck
from tests.importers.conftest import FILES
from tests.importers.test_tables import warnings

LACKEY = "Name\tSet\tImageFile\tType\tText\tFlavorText\tCreator\n"
HEADINGS = "Title,Type,Text,Flavor\n"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (FILES / "lackey-extra-tab.txt", ":2:1: error: this row has 6 cells"),
        (FILES / "comma.csv", ':2:1: error: a comma cut "then discard one." off its text'),
        (FILES / "swallowed-row.tsv", ":2:1: error: a quote in this row runs on"),
        (LACKEY + "Sip\ts\t\tAction\tDraw a card.\tThen discard it.\t\t", "has 8 cells"),
        (
            LACKEY + "Sip\ts\t\tAction\tDraw a card,\nthen discard it.\t\tAnn",
            ":3:1: error: this line",
        ),
        ("Title;Type;Text;By\nSip;Action;Draw a card; Discard it.", "a semicolon cut"),
        (HEADINGS + "Ready, Set,Thing", 'cut "Set" off its title'),
        (HEADINGS + 'Pot,Thing,,"Half full\nPan,Creature,,A good 12"', "runs on into the next"),
        ('Name\tFlavor\nPot\t"Half full\nPan\tA good 12"', "runs on into the next"),
        (HEADINGS + "Sip,Action,#NAME?,", "the cell C2 holds the error"),
    ],
    ids=range(10),
)
def test_a_damaged_row_is_refused_with_its_line(bring, source, words):
    with pytest.raises(InputError, match=words):
        bring(source)


@pytest.mark.parametrize(
    "source",
    [
        HEADINGS + "Sip,Action,Draw two cards,then discard one.",
        HEADINGS + "Sip,Action,Gain 1,000 points.",
        "Title, Type, Text, Flavor\nSip, Action, Draw two cards, Then discard one.",
        "Title|Type|Text|Flavor\nSip|Action|Draw a card | then discard it.",
        "Title,Type,Text,\nSip,Action,Draw a card.,Discard it.",
        "Title,Type,Text,Ability\nSip,Action,Draw a card.,Discard it.",
        "Title,Type,Text,Value\nSip,Action,Draw a card.,X",
        "Title,Type,Text\nSip,,Draw a card.\nPot,Thing,",
    ],
)
def test_a_card_that_may_not_be_whole_is_a_draft(bring, source):
    deck, result = bring(source)
    assert deck.cards[0].draft
    assert result.cards[0].reason in "\n".join(result.summary())


@pytest.mark.parametrize(
    ("row", "text", "flavor"),
    [
        ("Draw a card,Yum yum.", "Draw a card", "Yum yum."),
        ("Draw a card., and smile", "Draw a card.", "and smile"),
        ('"Draw a card",and smile', "Draw a card", "and smile"),
        (',"One, two,\nthree, four, five, six"', "", "One, two,\nthree, four, five, six"),
        (r",C:\new", "", r"C:\new"),
    ],
)
def test_a_sound_row_is_not_doubted(bring, row, text, flavor):
    assert bring(f"{HEADINGS}Sip,Action,{row}")[0].cards == (Card("Sip", "Action", text, flavor),)


def test_a_space_before_a_decks_own_type_is_no_cut(bring):
    deck, _ = bring(f"{HEADINGS}Ram, Beast ,,Baa.\nPony,Beast,,")
    assert deck.cards == (Card("Ram", "Beast", flavor="Baa."), Card("Pony", "Beast"))


def test_a_spreadsheets_quotes_come_off_a_lackey_table(bring):
    [card] = bring(FILES / "lackey-excel-quotes.txt")[0].cards
    assert card == Card('Captain "Rusty" Kettle', "Action", "Draw a card, then discard a card.")
    [card] = bring(LACKEY + 'Sip\ts\t\tAction\t"Draw a card, then discard a card."')[0].cards
    assert card.text == "Draw a card, then discard a card."
    [card] = bring(LACKEY + 'Pot\ts\t\tThing\t\t"Hot, wet."')[0].cards
    assert card.flavor == '"Hot, wet."'


@pytest.mark.parametrize(
    "source",
    [
        FILES / "lackey-abilitytext.txt",
        FILES / "lackey-specialability.txt",
        "Name,Type,FlavourText,Oracle Text\nKettle,Action,,Draw a card.",
    ],
    ids=range(3),
)
def test_the_text_is_found_under_other_headings(bring, source):
    assert bring(source)[0].cards == (Card("Kettle", "Action", "Draw a card."),)


def test_a_cost_in_words_is_kept_and_the_card_is_a_draft(bring):
    deck, result = bring(FILES / "cost.csv")
    assert deck.cards == (Card("Storm", "Action", "Destroy a Thing.", draft=True),)
    assert "# Cost: Discard 2 cards" in result.path.read_text()
    assert "0 cards will play automatically" in result.summary()[1]


def test_whole_numbers_become_stats_and_the_card_never_plays_free(bring):
    deck, result = bring("Title,Type,Cost,Hit Points,ID\nImp,Thing,3,1,17\nPot,Thing,-,,18")
    assert deck.cards == (
        Card("Imp", "Thing", stats={"cost": 3, "hit points": 1}, draft=True),
        Card("Pot", "Thing"),
    )
    assert result.cards[0].reason == "no rule of the game uses its cost and hit points"


def test_a_cost_that_an_export_put_in_the_corner_is_still_a_cost(bring):
    [card] = bring("{{card|title=Imp|type=Thing|cornervalue=A, value 2, cost: 3}}")[0].cards
    assert card == Card("Imp", "Thing", corner="A", value=2, stats={"cost": 3}, draft=True)


def test_a_stats_column_holds_names_and_numbers(bring):
    deck, _ = bring('Title,Type,Stats\nImp,Thing,"cost: 3, STR 2"\nOx,Thing,2/3')
    assert [(c.stats, c.draft) for c in deck.cards] == [({"cost": 3, "STR": 2}, True), ({}, True)]


def test_cards_that_differ_only_in_an_extra_column_stay_apart(bring):
    deck, _ = bring("Title,Type,Cost\nImp,Thing,A card\nImp,Thing,A point")
    assert [card.copies for card in deck.cards] == [1, 1]


def test_a_column_can_be_said_to_hold_no_rules(bring):
    deck, result = bring("Title,Type,Notes\nPot,Thing,Too weak?", comments=["notes"])
    assert (deck.cards, result.problems) == ((Card("Pot", "Thing"),), ())
    assert "# Notes: Too weak?" in result.path.read_text()


def test_a_lackey_table_has_no_copies_column(bring):
    deck, result = bring(FILES / "lackey-count.txt")
    assert [(c.copies, c.stats) for c in deck.cards] == [(1, {"count": 10}), (1, {"count": 1000})]
    assert '--column "copies=Count"' in warnings(result)


def test_a_card_makers_line_breaks_and_paths(bring, tmp_path):
    deck, result = bring(FILES / "cardmaker-style.csv")
    text = "Draw a card.\nGain 1 point."
    assert deck.cards == (Card("Kettle", "Action", text, copies=2, image="art/kettle.png"),)
    assert result.missing_pictures == ()
    assert (tmp_path / "art" / "kettle.png").is_file()


def test_types_in_other_languages_are_dealt_and_exported_as_their_kinds(bring, tmp_path):
    deck, _ = bring(FILES / "spanish.txt")
    assert [(card.type, card.kind) for card in deck.cards] == [
        ("Acción", "Action"),
        ("Objeto", "Thing"),
    ]
    rules = [rule.text for rule in deck.special_rules]
    assert rules == ["Acción cards are Actions.", "Objeto cards are Things."]
    loaded = export("mush", deck, tmp_path / "deck.mush").path.read_text()
    assert "Sorbo/A/" in loaded and "Tetera/T/" in loaded


def test_a_deck_keeps_its_rules_and_counters(tmp_path, bring):
    deck, _ = bring("rules: {hand_size: 7}\ncounters: [gold]\ncards: [{title: A, type: Thing}]")
    assert (deck.rules.hand_size, deck.counters) == (7, ("gold",))
    (tmp_path / "themed").write_text("theme: {size: tarot}\ncards: [{title: A, type: Thing}]")
    with pytest.raises(InputError, match="new --from"):
        import_deck(tmp_path / "themed", tmp_path / "new.yaml")
