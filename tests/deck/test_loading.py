"""A deck keeps its text as typed, however the file was saved."""

import codecs
import json

import pytest

from magicnumbers import Card, check, explain, load_deck
from tests.deck.examples import parse
from tests.helpers import cli, write

CLEAN = """\
name: Café
game: magic-numbers
rules: {target_score: 30}
cards:
  - title: Tea for Two
    type: Thing - Pot
    text: "Action: Draw a card."
    flavor: Crème brûlée… £2
    manual: true
"""

VARIANTS = {
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-16 with no mark, high byte first": CLEAN.encode("utf-16-be"),
    "UTF-16, high byte first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "curly quotes": CLEAN.replace(' "', " “").replace('"', "”").encode(),
    "one curly quote": CLEAN.replace('."', ".”").encode(),
    "German quotes": CLEAN.replace(' "', " „").replace('"', "“").encode(),
    "no-break spaces": CLEAN.replace("  ", "\xa0\xa0").replace("e: ", "e:\xa0").encode(),
    "a tab on a blank line": CLEAN.replace("    type", "\t\n\t# so\n    type").encode(),
    "copied from a chat": f"```yaml\n{CLEAN}```\n".encode(),
    "wide letters": CLEAN.replace("Thing", "Ｔｈｉｎｇ").encode(),
    "other letter case": (
        CLEAN.replace("title", "Title")
        .replace("type: Thing", "TYPE: THING")
        .replace("magic-numbers", "Magic Numbers")
        .replace("target_score", "Target-Score")
        .replace("flavor", "Flavour")
        .replace("true", "Yes")
    ).encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_reads_the_same_as_the_clean_file(tmp_path, variant):
    (tmp_path / "deck.yaml").write_bytes(VARIANTS[variant])
    deck = load_deck(tmp_path / "deck.yaml")
    assert (deck, deck.problems) == (parse(CLEAN), ())
    assert deck.cards[0].flavor == "Crème brûlée… £2"


@pytest.mark.parametrize("title", ["♠♥♦♣★★★", "×2±1½°", "ÀÉÎ§€5•", "絵文字Żubr²³"])
def test_utf_8_is_never_taken_for_anything_else(tmp_path, title):
    deck = load_deck(write(tmp_path / "deck.yaml", f"cards:\n- title: {title}\n  type: Thing"))
    assert (deck.cards[0].title, deck.problems) == (title, ())


@pytest.mark.parametrize(
    ("encoding", "title", "as_read"),
    [("cp1252", "Zoë’s", "Zoë’s"), ("cp1251", "Чайник", "×àéíèê"), ("mac-roman", "Café", "CafŽ")],
)
def test_other_bytes_are_called_ambiguous_with_a_word_as_read(tmp_path, encoding, title, as_read):
    path = tmp_path / "deck.yaml"
    path.write_bytes(f"cards:\n- title: {title}\n  type: Thing".encode(encoding))
    told = cli("check", path).output
    assert "deck.yaml:2:10: warning: this file is not UTF-8, so its letters are ambiguous" in told
    assert f'reads "{as_read}"' in told and "Save As" in told and "no problems" not in told
    assert load_deck(path).cards[0].title == as_read


def test_a_playtest_that_is_not_utf_8_is_called_ambiguous_too(tmp_path):
    path = tmp_path / "tests.yaml"
    path.write_bytes("playtests:\n- name: Café\n  players: {Ann: {}, Bob: {}}".encode("cp1252"))
    assert 'this word reads "Café"' in cli("playtest", path).output


def test_stats_are_whole_numbers_with_names():
    deck = parse("cards: [{title: Imp, type: Thing, draft: yes, stats: {cost: 3, Hit Points: 0}}]")
    assert (deck.cards[0].stats, deck.problems) == ({"cost": 3, "Hit Points": 0}, ())


def test_a_card_with_a_cost_never_plays_free(tmp_path):
    path = write(tmp_path / "deck.yaml", "cards: [{title: Imp, type: Thing, stats: {cost: 3}}]")
    assert "Imp: no rule of the game uses its cost" in cli("check", path).output
    assert cli("simulate", path).exit_code == 1


@pytest.mark.parametrize(
    "title",
    ["No", "Off", "yes", "Null", "null", "010", "1:30", "1e3", "0x10", "2.50", "2001-01-01"],
)
def test_a_title_keeps_its_text(title):
    assert parse(f"cards:\n- title: {title}\n  type: Thing").cards[0].title == title


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("|\n    Ann: “Hum.”\n    - {a “b”}", "Ann: “Hum.”\n- {a “b”}"),
        ('"Hum,\n    Ann: “hum”\n    again."', "Hum, Ann: “hum” again."),
        ("“Hum” and “ha”", "“Hum” and “ha”"),
        ("“Hum”\n    said Ann", "“Hum” said Ann"),
        ("Say, “hum”, twice", "Say, “hum”, twice"),
        ("“Action: Say “hum”.”", "Action: Say “hum”."),
        ("‘Action: Don’t.’", "Action: Don’t."),
        ("Hum\u2028again", "Hum again"),
    ],
)
def test_curly_quotes_inside_a_text_stay_as_written(written, text):
    deck = parse(f"cards:\n- title: Pot\n  type: Thing\n  flavor: {written}\n")
    assert (deck.cards[0].flavor, deck.problems) == (text, ())


def test_curly_quotes_work_in_brackets():
    [card] = parse('cards: [{title: “Pot, big”, type: "Thing", flavor: Say “hum”}]').cards
    assert card == Card("Pot, big", "Thing", flavor="Say “hum”")


@pytest.mark.parametrize(
    ("written", "subtypes"),
    [("Thing.", ()), ("Thing-Pot", ("Pot",)), ("thing + Tea Pot, Hi-Hat", ("Tea Pot", "Hi-Hat"))],
)
def test_subtypes(written, subtypes):
    [card] = parse(f"cards:\n- title: Pot\n  type: {written}").cards
    assert (card.kind, card.subtypes) == ("Thing", subtypes)


def test_json_is_a_deck_too():
    text = json.dumps({"cards": [{"title": "Tea 😀", "type": "Thing"}]}, indent="\t")
    assert parse(text).cards == (Card("Tea 😀", "Thing"),)


def test_curly_and_straight_apostrophes_match_alike(tmp_path):
    path = write(
        tmp_path / "deck.yaml",
        """
        cards:
          - {title: Baker’s Oven, type: Thing}
          - {title: Curly, type: Action, text: Destroy Baker’s Oven. Look at an opponent’s hand.}
          - {title: Straight, type: Action, text: Destroy Baker's Oven. Look at an opponent's hand.}
        """,
    )
    checked = check(path)
    _, curly, straight = checked.cards
    assert (checked.problems, curly.status) == ((), "compiled")
    assert curly.program == straight.program
    assert explain("baker's oven", deck=path).card.title == "Baker’s Oven"


@pytest.mark.parametrize(("written", "copies"), [("", 1), ("0", 0), ("2.0", 2), ("010", 10)])
def test_copies(written, copies):
    assert parse(f"cards:\n- title: Pot\n  type: Thing\n  copies: {written}").size == copies


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ("Draw a frog.", "4:16"),
        ('"Say \\"h\\u00e9\\" to a frog."', "4:31"),
        ("'Don''t draw a frog.'", "4:24"),
        ("“Draw: a frog.”", "4:18"),
        (">-\n    Draw\n    a frog.", "6:7"),
    ],
)
def test_words_in_a_text_know_their_place(written, place):
    [card] = parse(f"cards:\n- title: Pot\n  type: Thing\n  text: {written}\n").cards
    start = card.text.index("frog")
    found = card.place_in_text(start, start + 4)
    assert (str(found), found.length) == (f"deck.yaml:{place}", 4)
