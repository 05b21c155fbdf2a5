"""The wiki's source, and its pages as copied from a browser."""

import random

import pytest

from magicnumbers import Card, InputError, MagicNumbersError
from magicnumbers.api.importing import Upload, import_deck
from magicnumbers.importers.cards import gather_cards
from magicnumbers.importers.findings import Findings, Options
from magicnumbers.importers.reading import read_source
from tests.deck.test_bad_input import mangled
from tests.importers.test_tables import LACKEY, as_csv, warnings

SOURCE = """\
{{Infobox|title=Tea Party|designer=Ann|designer2=[[User:Bob|Bob]]|players=2+}}
A deck about ''tea''.

==Special Rules==
* Pour from the left.
* No [[Milk|milk]].

==Card List==
<!-- {{card|title=Spare|type=Thing}} -->
{{Subpage|page=Part 2||hide=true}}
===Crockery===
{{card|title=Pot [big]|type=Thing - Pot|text='''Action:''' Draw a card.|bgcolor=0A3|longtext=y}}
{{ Template:Card
 | type = Action
 | title = Wrong
 | title = Sip
 | text = Draw  a
card. <br/> Gain 1 point. [[File:Sip.png|thumb]]
 | flavortext = ''1 + 1 = 2, <i>if</i> x <y> &amp; [[Zed|z]]
 | creator = [[User:Cat|Cat]] ([[User talk:Cat|talk]]) 12:30, 1 May 2010 (UTC)
}}
<center>{{card|title=Cup|type=Thing|cornervalue=X|text=}}{{card|title=Cup|type=Thing|cornervalue=X}}</center>
[[Category:Decks]]
"""

PAGE = """\
Tea Party deck
From Dvorak - A Blank-Card Game
Designer Ann
Players 2+
Cards.gif Print this deck

Players pour from the left.
Card List[edit]
Things[edit]
3
Pot
Thing - Tall Pot
Action - Draw a card
Card by Ann

Action
Thing

Actions
42
Action
Draw a card.
Gain 1 point.
Retrieved from "the wiki"
Navigation menu
"""


def test_wiki_source(bring):
    deck, result = bring(SOURCE)
    assert (deck.name, deck.credits) == ("Tea Party", "Ann, Bob")
    assert deck.description == (
        "A deck about tea.\n\nSpecial Rules\n\n• Pour from the left.\n• No milk."
    )
    assert deck.cards == (
        Card("Pot [big]", "Thing - Pot", "Action: Draw a card.", color="#00aa33"),
        Card(
            "Sip",
            "Action",
            "Draw a card.\nGain 1 point.",
            "1 + 1 = 2, if x <y> & z",
            creator="Cat",
            image="Sip.png",
        ),
        Card("Cup", "Thing", copies=2, corner="X"),
    )
    assert "# Crockery" in result.path.read_text()
    [warning] = result.problems
    assert "bots ignore them" in warning.message


def test_missing_subpages_and_pictures_are_listed_until_they_are_there(bring, tmp_path):
    _, result = bring(SOURCE)
    assert (result.missing_subpages, result.missing_pictures) == (("Part 2",), ("Sip.png",))
    assert '"Part 2"' in result.summary()[-1]
    (tmp_path / "Sip.png").write_bytes(b"picture")
    (tmp_path / "Part_2.wiki").write_text("{{card|title=Lid|type=Thing}}")
    files = [tmp_path / "cards.txt", tmp_path / "Part_2.wiki"]
    result = import_deck(files, tmp_path / "tea" / "deck.yaml")
    assert (result.missing_subpages, result.missing_pictures) == ((), ())
    assert result.cards[-1].card.title == "Lid"
    assert (tmp_path / "tea" / "Sip.png").read_bytes() == b"picture"
    (tmp_path / "Sip.png").write_bytes(b"another")
    assert "a different Sip.png" in warnings(import_deck(files, result.path, force=True))
    assert (tmp_path / "tea" / "Sip.png").read_bytes() == b"picture"


def test_a_picture_is_never_fetched_from_outside_the_sources_folder(tmp_path):
    (tmp_path / "private.png").write_bytes(b"private")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "page").write_text("{{card|title=A|type=Thing|image=../private.png}}")
    result = import_deck(tmp_path / "in" / "page", tmp_path / "a" / "b" / "deck.yaml")
    assert result.missing_pictures == ("../private.png",)
    assert len(list(tmp_path.rglob("*.png"))) == 1


@pytest.mark.parametrize(
    ("source", "text", "warning"),
    [
        ("a {{!}} b <nowiki>''{{c}}''</nowiki>", "a | b ''{{c}}''", ""),
        ("a {{Mana|2|red}} b", "a {{Mana|2|red}} b", "template {{Mana|2|red}}"),
        ("Draw <s>two</s> cards", "Draw cards", 'left out: "two"'),
        ("Either | or", "Either", '"or", cut off by a |'),
        ("a|imgback=fff", "a", "imgback=fff"),
        ("&amp;lt; AT&T &notit;", "&lt; AT&T &notit;", ""),
    ],
)
def test_markup_on_a_card(bring, source, text, warning):
    deck, result = bring(f"\n{{{{card|title=A|type=Rule|text={source}}}}}")
    assert deck.cards[0].text == text
    assert [p.place.line for p in result.problems] == [2] * bool(warning)
    assert warning in warnings(result)


def test_a_text_that_lost_words_is_never_played_automatically(bring):
    deck, _ = bring("{{card|title=A|type=Action|text=Draw a card | if you have none}}")
    assert deck.cards[0].manual


def test_an_unclosed_card_is_an_error(bring):
    with pytest.raises(InputError, match=":2:1: error: this card is not closed"):
        bring(
            "{{card|title=A|type=Thing}}\n{{card|title=B|type=Thing}\n{{card|title=C|type=Thing}}"
        )


@pytest.mark.parametrize("opening", ["{{card|", "[[a|", "<b>", "{|\n"])
def test_a_page_with_thousands_of_things_left_open_is_refused(bring, opening):
    with pytest.raises(InputError, match=":2:1: error: 5,000 brackets or tags are never closed"):
        bring("{{card|title=A|type=Thing}}\n" + opening * 5_000)


def test_a_pasted_page(bring):
    deck, result = bring(PAGE)
    assert (deck.name, deck.credits) == ("Tea Party", "Ann")
    assert deck.description == "Players pour from the left."
    assert deck.cards == (
        Card("Pot", "Thing - Tall Pot", "Action - Draw a card", corner="3", creator="Ann"),
        Card("Action", "Thing"),
        Card("42", "Action", "Draw a card.\nGain 1 point."),
    )
    assert "all 2 lines under 42" in warnings(result)


@pytest.mark.parametrize("whole", [SOURCE, PAGE, LACKEY, as_csv()], ids=range(4))
def test_a_mangled_file_gives_cards_or_a_message(whole):
    chance, read = random.Random(1), 0
    for _ in range(100):
        findings = Findings()
        try:
            read_source(Upload("file", mangled(whole, chance).encode()), Options(), findings)
        except MagicNumbersError:
            continue
        assert gather_cards(findings, "dvorak") or findings.problems
        read += 1
    assert read > 50
