import csv
import html
from dataclasses import replace

import mwparserfromhell
import pytest
from mwparserfromhell.nodes import HTMLEntity, Tag, Text

from magicnumbers.api.exporting import export
from magicnumbers.deck import Card
from magicnumbers.deck.loader import CARD_KEYS
from tests.exports.decks import AWKWARD, deck_of, jumbles, warnings_of


def wiki_of(deck, folder):
    written = export("wiki", deck, folder / "deck.txt")
    return mwparserfromhell.parse(written.path.read_text("utf-8")), warnings_of(written)


def parameters(template):
    return {str(item.name): str(item.value).strip() for item in template.params}


def rows_of(deck, folder, **options):
    path = export("csv", deck, folder / "deck.csv", **options).path
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_wiki_page_has_an_infobox_the_rules_and_a_template_for_each_copy(tmp_path):
    tug = Card(
        *("Tug", "Thing - Ship", "Action: Draw.\nRest.", "Toot."),
        copies=2,
        value=4,
        creator="Zoë",
        color="#006633",
        image="art/tug.png",
    )
    deck = deck_of(tug, name="Harbour", credits="Ann", description="* Mind\n\nthe tide.")
    page, warnings = wiki_of(deck, tmp_path)
    infobox, first, second = map(parameters, page.filter_templates())
    assert infobox == {"title": "Harbour", "designer": "Ann", "players": "2+"}
    assert "&#42; Mind\n\nthe tide." in page
    assert first == second
    assert first == {
        "title": "Tug",
        "type": "Thing - Ship",
        "text": "'''Action:''' Draw.<br>Rest.",
        "flavortext": "Toot.",
        "cornervalue": "4",
        "creator": "Zoë",
        "bgcolor": "006633",
        "image": "tug.png",
    }
    assert 'upload art/tug.png as "File:tug.png"' in warnings


def test_card_text_is_never_wiki_markup(tmp_path):
    texts = [*AWKWARD, *jumbles(300), "http://example.org/a.png", "----", "}}{{card|title=x"]
    page, _ = wiki_of(deck_of(*(Card(text, "Thing", text) for text in texts)), tmp_path)
    _, *cards = page.filter_templates()
    for text, card in zip(texts, cards, strict=True):
        for name in ("title", "text"):
            value = card.get(name).value
            for icon in value.filter_tags(matches="rules-icon"):
                value.replace(icon, f"&#123;{icon.contents.strip()}&#125;")
            assert all(
                isinstance(node, Text | HTMLEntity) or (isinstance(node, Tag) and node == "<br>")
                for node in value.nodes
            )
            assert html.unescape(value.strip().replace("<br>", "\n")) == text
    # The wiki acts on these, though the parser takes them for text.
    assert "~~~" not in page
    assert "__TOC__" not in page


def test_a_corner_does_not_hide_the_value(tmp_path):
    page, _ = wiki_of(deck_of(Card("Pi", "Thing", value=3, corner="π")), tmp_path)
    assert parameters(page.filter_templates()[1])["cornervalue"] == "π, value 3"


def test_two_pictures_of_one_name_stay_apart(tmp_path):
    cards = (Card(title, "Thing", image=f"{title}/art.png") for title in ("Tug", "Barge"))
    page, warnings = wiki_of(deck_of(*cards), tmp_path)
    assert [parameters(card)["image"] for card in page.filter_templates()[1:]] == [
        "art.png",
        "2-art.png",
    ]
    assert 'upload Barge/art.png as "File:2-art.png"' in warnings


def test_a_csv_row_has_every_field_of_a_card(tmp_path):
    card = Card(
        "Tug", "Thing", 'Say "hi",\n日.', "Toot.", 2, 0, "X", "Zoë", "#006633", "t.png", True, True
    )
    [row] = rows_of(
        deck_of(replace(card, plays_as="Hum.", stats={"cost": 3})), tmp_path, drafts=True
    )
    assert set(row) == set(CARD_KEYS)
    assert list(row.values()) == [
        *("Tug", "Thing", 'Say "hi",\n日.', "Toot.", "2", "0"),
        *("X", "Zoë", "#006633", "t.png", "yes", "yes", "Hum.", "cost: 3"),
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1 card", "@SUM(A1)", " =1", "\tx", "＝1", "'=1"])
def test_a_cell_is_never_a_formula(tmp_path, text):
    [row] = rows_of(deck_of(Card(text, "Thing", text, corner=text)), tmp_path)
    assert row["title"] == row["text"] == row["corner"] == f"'{text}"


def test_other_cells_are_left_alone(tmp_path):
    [row] = rows_of(deck_of(Card("'Tis", "Thing", "1+1=2")), tmp_path)
    assert (row["title"], row["text"]) == ("'Tis", "1+1=2")
