"""The wiki's source, and its pages as copied from a browser."""

import random

import pytest

from magicnumbers import Card, InputError, MagicNumbersError
from magicnumbers.api.importing import Upload, import_deck
from magicnumbers.importers.cards import gather_cards
from magicnumbers.importers.findings import Findings, Options
from magicnumbers.importers.reading import read_source
from tests.deck.test_bad_input import mangled
from tests.importers.conftest import FILES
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
        "A deck about tea.\n\nSpecial rules that the computer does not enforce:\n\n"
        "• Pour from the left.\n• No milk."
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
    warning, _, spare = result.problems
    assert spare.message == '"Spare" is in a comment, and was left out'
    assert "are not enforced" in warning.message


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
    assert import_deck(files, result.path, force=True).cards[1].card.image == "Sip-2.png"
    assert (tmp_path / "tea" / "Sip-2.png").read_bytes() == b"another"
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
        ("Draw <s>two</s> cards", "Draw cards", '"two" is struck out'),
        ("a <DEL>[[b]] <s>c</s></DEL> d", "a d", "is struck out"),
        ('a <span style="display: none">b <span>c</span> d</span> e', "a e", '"b c d" is struck'),
        (
            "H<sub>2</sub>O, 1<sup>st</sup>, 2<SUP>X</SUP>, x<sup>''-1''</sup>",
            "H₂O, 1st, 2^(X), x⁻¹",
            "",
        ),
        ("<ul><li>a</li><li>b</li></ul>", "• a\n• b", ""),
        ("<b>a|creator=</b>", "a", ""),
        ("l'''amour'' toujours", "l'amour toujours", ""),
        ("a|imgback=fff|", "a", ""),
        ("&amp;lt; AT&T &notit;", "&lt; AT&T &notit;", ""),
    ],
)
def test_markup_on_a_card(bring, source, text, warning):
    deck, result = bring(f"\n{{{{card|title=A|type=Rule|text={source}}}}}")
    assert deck.cards[0].text == text
    assert [p.place.line for p in result.problems] == [2] * bool(warning)
    assert warning in warnings(result)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Draw a card | if you have none", "Draw a card | if you have none"),
        ("Draw a card|then X = 2", "Draw a card|then X = 2"),
        ("Draw a card.<ref>Or two.</ref>", "Draw a card. (Or two.)"),
        ("Gain 2 [[File:Gold.png]] points.", "Gain 2 points."),
        ("Draw a card. <s>Then discard it.", "Draw a card."),
        ("Draw a card.}} Then discard it.", "Draw a card."),
        ("Draw a card.|cost=Two cards", "Draw a card."),
        ("Draw a card.|cost=2", "Draw a card."),
    ],
)
def test_a_text_that_may_not_be_whole_is_a_draft(bring, source, text):
    [card] = bring(f"{{{{card|title=A|type=Action|text={source}}}}}")[0].cards
    assert (card.text, card.draft) == (text, True)


def test_a_bar_a_footnote_and_struck_words(bring):
    deck, result = bring(FILES / "wiki-pipe.wiki")
    storm, _, pipe, ref = deck.cards
    assert storm == Card("Storm", "Action", "Destroy all Things.")
    assert pipe == Card("Pipe", "Action", "Draw a card | then discard a card.", draft=True)
    assert (ref.text, ref.draft) == ("Draw two cards. (Only if you have no hand.)", True)
    assert "wiki-pipe.wiki:3:1: warning: Pipe is a draft" in warnings(result)


MENU = ("Menu", "Choose one:\n• Draw a card.\n• Destroy a Thing.", "", "Ann")


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("sup", [("10² Bees", "Gain 2³ points.", "", "")]),
        ("li", [MENU]),
        ("open-tag", [("Lantern", "Action: Draw a card.", "", ""), MENU]),
        ("tag-over-pipe", [("Ladder", "Draw two cards. Up we go.", "Rung by rung", "Bo")]),
        ("apostrophe", [("Teapot's Lid", "", "", "")]),
        ("thing-label", [("Forge", "Action: Draw a card.\nThing: Destroy a Thing.", "", "")]),
        (
            "empty-text",
            [
                ("Rock", "", "", ""),
                ("Storm", "Destroy a Thing.", "", ""),
                ("Rain", "Draw a card.", "", ""),
            ],
        ),
    ],
)
def test_cards_read_as_the_wiki_shows_them(bring, name, cards):
    deck, result = bring(FILES / f"wiki-{name}.wiki")
    assert [(card.title, card.text, card.flavor, card.creator) for card in deck.cards] == cards
    assert (result.problems, deck.description) == ((), "")


def test_a_power_in_a_title_is_worked_out(bring):
    deck, _ = bring(FILES / "wiki-sup.wiki", game="magic-numbers")
    assert deck.value_of(deck.cards[0]) == 100


def test_struck_and_hidden_cards_are_left_out_and_listed(bring):
    deck, result = bring(FILES / "wiki-hidden.wiki")
    assert (deck.cards, deck.description) == ((Card("Puddle", "Action", "Discard a card."),), "")
    assert [(p.place.line, p.message.split()[0]) for p in result.problems] == [
        (2, '"Repealed"'),
        (4, '"Unfinished"'),
    ]


@pytest.mark.parametrize(
    "hidden",
    [
        "<del>\n{{card|title=Old|type=Thing}}\n</del>",
        '<div style="display:none"><div>x</div>{{card|title=Old|type=Thing}}</div>',
        "{{card|title=<s>Old</s>|type=Thing}}",
    ],
)
def test_other_ways_to_withdraw_a_card(bring, hidden):
    deck, result = bring(hidden + "{{card|title=New|type=Thing}}")
    assert deck.cards == (Card("New", "Thing"),)
    assert "Old" in warnings(result)


def test_links_to_subpages_are_listed_as_missing(bring):
    _, result = bring(FILES / "wiki-archive-links.wiki")
    assert result.missing_subpages == ("Cards 1-50", "Cards 51-100")
    _, result = bring("[[/One/]] {{/Two}} [[Tea deck/Three#Top|more]] [[AC/DC]] [[User:Ann/Page]]")
    assert result.missing_subpages == ("One", "Two", "Three")


def test_an_unclosed_card_is_an_error(bring):
    with pytest.raises(InputError, match=":2:1: error: this card is not closed"):
        bring(
            "{{card|title=A|type=Thing}}\n{{card|title=B|type=Thing}\n{{card|title=C|type=Thing}}"
        )


@pytest.mark.parametrize("opening", ["{{card|", "[[a|", "<ref>", "{|\n"])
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


def test_a_pasted_card_that_may_have_swallowed_another_is_a_draft(bring):
    deck, _ = bring("Sip\nAction\nDraw a card.\nDragon\nCreature\nGain 1 point.\nPot\nThing")
    assert [(card.title, card.draft) for card in deck.cards] == [("Sip", True), ("Pot", False)]


def test_remarks_among_the_designers_are_no_part_of_the_credits(bring):
    line = "Designers Ann Lee (annl, al), More cards on the way!, bob, Send in all your ideas"
    deck, result = bring(PAGE.replace("Designer Ann", line))
    assert deck.credits == "Ann Lee (annl, al), bob"
    assert line in result.path.read_text()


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
