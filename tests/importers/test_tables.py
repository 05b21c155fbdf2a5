"""CSV and Lackey tables, as people really save them."""

import csv
import io

import pytest

from magicnumbers import Card, InputError, UsageError

ROWS = [
    ["Title", "Type", "Text", "Flavor", "Copies", "Creator"],
    ["Café", "Thing", "", 'Say "oui"; twice,\nplease', 2, "Zoë"],
    ["010", "Action", "Draw a card.", "", "", ""],
    ["No", "Thing", "", "", "", "Ann"],
]
CARDS = (
    Card("Café", "Thing", flavor='Say "oui"; twice,\nplease', copies=2, creator="Zoë"),
    Card("010", "Action", "Draw a card."),
    Card("No", "Thing", creator="Ann"),
)


def as_csv(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def warnings(result):
    return "\n".join(map(str, result.problems))


VARIANTS = {
    "commas": as_csv(),
    "semicolons": as_csv(delimiter=";"),
    "tabs": as_csv(delimiter="\t"),
    "bars": as_csv(delimiter="|"),
    "a declared separator": "sep=;\n" + as_csv(delimiter=";"),
    "copied from a chat": f"```csv\n{as_csv()}```",
    "all quoted": as_csv(quoting=csv.QUOTE_ALL),
    "CR line ends": as_csv(lineterminator="\r", quoting=csv.QUOTE_ALL),
    "byte-order mark": as_csv().encode("utf-8-sig"),
    "UTF-16": as_csv(delimiter="\t").encode("utf-16"),
    "Windows-1252": as_csv().encode("cp1252"),
    "capitals": as_csv([[name.upper() for name in ROWS[0]], *ROWS[1:]]).replace("Thing", "THING"),
    "other headings": as_csv(
        [["Card Name", "Kind", "Rules_Text", "Quote", "Qty.", "By"], *ROWS[1:]]
    ),
    "another order": as_csv([row[::-1] for row in ROWS]),
    "title rows": as_csv([["Cards"], ["By Ann", "2020"], [], *ROWS]),
    "empty rows and columns": as_csv([row for cells in ROWS for row in (["", *cells], ["", " "])]),
    "short rows": as_csv().replace(",,,\r\n", "\r\n"),
    "padded cells": as_csv([[f" {cell} " for cell in row] for row in ROWS]),
    "headings again, and a total": as_csv(
        [*ROWS[:2], ROWS[0], *ROWS[2:], ["Total", "", "", "", 4]]
    ),
    "decimal copies": as_csv(delimiter=";").replace(";2;", ";2,0;"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_gives_the_same_cards(bring, variant):
    assert bring(VARIANTS[variant])[0].cards == CARDS


def test_a_guessed_encoding_is_said_and_can_be_overruled(bring):
    data = "Title,Type\nЧайник,Thing".encode("cp1251")
    assert "--encoding" in warnings(bring(data)[1])
    deck, result = bring(data, encoding="cp1251")
    assert (deck.cards[0].title, result.problems) == ("Чайник", ())


def test_tables_typed_by_hand(bring):
    assert bring('Title, Type, Flavor\nPot, Thing, "Hot, wet"')[0].cards[0].flavor == "Hot, wet"
    assert bring('Title\tType\n"Big" Pot\tThing')[0].cards[0].title == '"Big" Pot'
    markdown = "| Title | Type |\n|---|:--|\n| Pot | Thing |"
    assert bring(markdown)[0].cards == (Card("Pot", "Thing"),)


def test_identical_rows_become_copies_and_different_ones_stay_apart(bring):
    deck, result = bring("Name,Type,Qty,By\nPot,Thing,2,Ann\nPot,Thing,,Bob\nPot,Thing,x3,Ann")
    assert [(card.creator, card.copies) for card in deck.cards] == [("Ann", 5), ("Bob", 1)]
    assert result.problems == ()


def test_columns_can_be_mapped_by_heading_letter_or_number(bring):
    text = "Naam,Soort,Name\nPot,Thing,Ann"
    pot = (Card("Pot", "Thing", creator="Ann"),)
    assert bring(text, columns={"title": "naam", "type": "B", "creator": "Name"})[0].cards == pot
    assert (
        bring("Pot;Thing;Ann", columns={"title": "1", "type": "2", "creator": "3"})[0].cards == pot
    )
    with pytest.raises(UsageError, match='Did you mean "Soort"'):
        bring(text, columns={"title": "Naam", "type": "Sort"})
    with pytest.raises(UsageError, match='Did you mean "title"'):
        bring(text, columns={"titel": "Naam"})


def test_what_no_field_holds_is_reported_and_kept_as_a_comment(bring):
    _, result = bring("My cards\nTitle,Type,Rarity,Color\nPot,Thing,Rare,tartan\nTotal,,1,")
    for words in ("My cards", "Rarity", "tartan", "Total"):
        assert words in warnings(result)
        assert words in result.path.read_text()


def test_loose_cells(bring):
    deck, result = bring("Title,Text,Subtype,Colour,Draft\nPot,,Ship,Dark Red,x\nSip,Draw a card.")
    assert deck.cards == (
        Card("Pot", "Thing - Ship", color="#8b0000", draft=True),
        Card("Sip", "Action", "Draw a card."),
    )
    assert "guessed, for: Pot, Sip" in warnings(result)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Title,Type,Text\nSip,Action,Draw a card, then discard.", ":2:1: error: this row has 4"),
        ('Title,Type\nPot,Thing\n"Cup,Thing\nLid,Thing', ":3:1: error: the quotes"),
        ('Title, Type\nPot, Thing\n"Cup, Thing\nLid, Thing', ":3:1: error: the quotes"),
        ("Title,Type,Copies\nPot,Thing,-1", ":2:1: error: Pot: copies must be"),
        ("Title,Type,Copies\nPot,Thing,20000\nCup,Thing,1", "limit of 20,000"),
        ("Title,Type,Text\nPot,Thing," + "a" * 200_000, "limit is 2,000"),
        ("Naam,Soort\nPot,Thing", "--column"),
        ("Title,Type\n", "holds no cards"),
        ("", "empty"),
    ],
    ids=lambda value: value[:30],
)
def test_a_table_that_could_be_misread_is_refused(bring, tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        bring(text)
    assert not (tmp_path / "deck.yaml").exists()


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04 cut short", b"\xd0\xcf\x11\xe0", b"%PDF-1.4", b"\x89PNG\0\0", b"\xff\xfe\0"],
)
def test_other_files_are_named_as_unreadable(bring, data):
    with pytest.raises(UsageError, match="Cannot read"):
        bring(data)


LACKEY = """\
Name\tSet\tImageFile\tType\tCornerValue\tText\tFlavorText\tCreator
"Big" Pot\ttea_for_two\tthing_pot\tThing - Pot\t3\t\t"Hot."\tAnn
Two Sips\ttea_for_two\taction\tAction\t2\tDraw a card.
Two Sips\ttea_for_two\taction\tAction\t2\tDraw a card.\t\t
"""


def test_a_lackey_table(bring):
    deck, result = bring(LACKEY)
    assert (deck.name, result.problems) == ("Tea for Two", ())
    assert deck.cards == (
        Card('"Big" Pot', "Thing - Pot", flavor='"Hot."', corner="3", creator="Ann"),
        Card("Two Sips", "Action", "Draw a card.", copies=2, corner="2"),
    )


def test_in_magic_numbers_a_corner_is_the_value(bring):
    deck, _ = bring(LACKEY, game="magic-numbers")
    assert [(card.value, deck.value_of(card)) for card in deck.cards] == [(3, 3), (None, 2)]
