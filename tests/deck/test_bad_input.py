"""Every problem in a deck is reported in one run, with its place and a fix."""

import json
import random
from pathlib import Path

import pytest

from magicnumbers import InputError, check
from magicnumbers.deck import parse_deck
from tests.deck.examples import PIECES, parse, problems_in
from tests.helpers import cli, write


def deck_with(line):
    return f"cards:\n  - title: Pot\n    type: Thing\n    {line}\n  - {{title: Cup, type: Thing}}\n"


def test_an_unquoted_action_is_shown_corrected():
    [problem] = problems_in(deck_with("text: Action: Draw a card."))
    assert str(problem).splitlines() == [
        "deck.yaml:4:11: error: this text holds a colon, so it needs quotes",
        "        text: Action: Draw a card.",
        "              ^^^^^^^^^^^^^^^^^^^^",
        '    Write: text: "Action: Draw a card."',
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("Action: Draw", "Action:", 'Action: Say "hi".', "Action: Say “hi”, twice.", "- one"),
        *("*Bold* move", "&c and so on", "!Bang", "[Fast] Draw", "{T}: Draw", "@home", "> 3 cards"),
        *('"Hi," he said', "Destroy card #3", "#1 fan", "Draw. #3", "`Tis", "%age", "?"),
    ],
)
def test_the_corrected_line_gives_the_text_that_was_meant(text):
    [problem] = problems_in(deck_with(f"text: {text}"))
    assert (problem.severity, problem.place.line) == ("error", 4)
    corrected = problem.fix.splitlines()[0].partition("rite: ")[2]
    deck = parse(deck_with(corrected))
    assert (deck.cards[0].text, deck.problems) == (text, ())


@pytest.mark.parametrize(
    ("line", "place", "words"),
    [
        ("txet: Hum.", "4:5", 'Did you mean "text"?'),
        ("Title: Kettle", "4:5", "given twice, here and on line 2"),
        ("text: 'Don't'", "4:11", '''Write: text: "Don't"'''),
        ('text: "Hum.', "4:11", 'Write: text: "Hum."'),
        ("text: [Hum]", "4:11", "plain text"),
        ('text: "Hum\\e."', "4:11", "U+001B"),
        ("color: #006633", "4:12", 'color: "#006633"'),
        ("color: greenish", "4:12", "hex digits"),
        ('image: "art\\new.png"', "4:12", "Write / between folders"),
        ("copies: -1", "4:13", "from 0 to 20,000"),
        ("copies: 1.000", "4:13", "whole number"),
        ("stats: {cost: lots}", "4:19", "cost must be a whole number"),
        ("stats: {cost}", "4:13", "has no number"),
        ("stats: 3", "4:12", "key: value"),
        ("manual: maybe", "4:13", "true or false"),
    ],
)
def test_a_slip_is_one_problem_and_the_other_cards_are_still_read(line, place, words):
    deck = parse(deck_with(line))
    [problem] = deck.problems
    assert str(problem.place) == f"deck.yaml:{place}"
    assert words in f"{problem.message} {problem.fix}"
    assert deck.cards[-1].title == "Cup"


@pytest.mark.parametrize(
    ("line", "place", "words"),
    [
        ("text:Hum.", "4:9", "Write: text: Hum."),
        ("text Hum.", "4:5", "key: value"),
        ("  text: Hum.", "4:7", "indented too far"),
        ("\ttext: Hum.", "4:1", "tab"),
        ("text: Hum.\n      Action: Draw.", "5:7", "needs quotes"),
        ("text: Hum.\n  -title: Lid\n    type: Thing", "5:3", "Write: - title: Lid"),
        ("text: Hum.\n  – title: Lid\n    type: Thing", "5:3", "Write: - title: Lid"),
        ("text: Hum\a.", "4:14", "U+0007"),
    ],
)
def test_a_broken_layout_is_explained_at_its_line(line, place, words):
    [problem] = problems_in(deck_with(line))
    assert str(problem.place) == f"deck.yaml:{place}"
    assert words in f"{problem.message} {problem.fix}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "holds no deck"),
        ("- title: Pot\n  type: Thing", "holds no deck"),
        ("name: Tea", 'no "cards:"'),
        ("cards:\n  title: Pot", "must be a list"),
        ("cards: [{title: Pot}]", "no type"),
        ("cards: [{type: Thing}]", "no title"),
        ("cards: [{title: Pot, type: Thnig}]", 'Did you mean "Thing"?'),
        ("cards: [{title: Pot, type: Action, text: Hum, then stop.}]", "a comma cut"),
        ("cards: [{title: Pot, type: Thing, text:Hum}]", "Write: text: Hum"),
        ("cards: [{title: Pot, type: Thing]", "bracket"),
        ("cards: []\n---\ncards: []", "second document"),
        ("cards: []\nformat: 2", "newer magicnumbers"),
        ("cards: []\ngame: poker", "dvorak, magic-numbers or pinks"),
        ("cards: []\nrules: {hand_limt: 3}", 'Did you mean "hand_limit"?'),
        ("cards: [{title: !!python/name:os.getcwd , type: Thing}]", "quotes"),
    ],
)
def test_a_wrong_shape_is_named(text, words):
    [problem] = problems_in(text)
    assert words in f"{problem.message} {problem.fix}"


@pytest.mark.parametrize(
    ("line", "severities"),
    [
        ("text: Hum.  # too strong?", []),
        ("text: Hum. # too strong?", []),
        ("text: Hum in C#", []),
        ('text: "Hum #3" #loud', []),
        ("text: Hum.  #todo", ["warning"]),
        ("flavor: Hum # too loud?", ["warning"]),
        ("flavor: We are # 1", ["error"]),
        ("text: Gain 2 points # if you control a Thing", ["error"]),
        ("plays_as: Gain 2 points #if you control a Thing", ["error"]),
        ("text: Draw a card. # of points is doubled.", ["error"]),
        ("text: Destroy card  #3", ["error"]),
        ("text: Destroy card\t#3", ["error"]),
    ],
)
def test_a_comment_is_told_from_a_text_cut_short(line, severities):
    assert [problem.severity for problem in problems_in(deck_with(line))] == severities


def test_check_reports_every_problem_in_one_run(tmp_path):
    path = write(
        tmp_path / "deck.yaml",
        """
        nmae: Tea
        cards:
          - title: Pot
            type: Thing
            text: Action: Draw a card.
          - title: Cup
            type: Thing
            type: Action
            flavor: The #1 cup
          - title: Lid
            type: Thing
            text: Action: Draw a frog.
        """,
    )
    result = cli("check", path, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    places = [(problem["line"], problem["column"]) for problem in report["problems"]]
    assert places == [(1, 1), (5, 11), (8, 5), (9, 17), (12, 11), (12, 26)]
    assert [card["title"] for card in report["cards"]] == ["Pot", "Cup", "Lid"]


def test_playtest_reports_every_problem_in_one_run(tmp_path):
    path = write(
        tmp_path / "tests.yaml",
        """
        game: dvorak
        cards:
          - {title: Pot, type: Thing, text: Action: Draw a card.}
        playtests:
          - name: Pot #1
            players: {Ann: {hnad: [Pot]}, Bob: {}}
            seed: 1
            seed: 2
        """,
    )
    result = cli("playtest", path)
    assert result.exit_code == 1
    for place in ("3:37", "5:15", "6:21", "8:5"):
        assert f"tests.yaml:{place}: error" in result.stderr + result.stdout


def test_a_thousand_unquoted_actions_are_all_reported_but_none_inside_a_block():
    card = "- title: Pot\n  type: Thing\n  text: Action: Hum.\n  flavor: |\n    Ann: Said: hum.\n"
    deck = parse("cards:\n" + card * 1_000)
    assert [problem.place.line for problem in deck.problems] == list(range(4, 5_004, 5))
    assert {(card.text, card.flavor) for card in deck.cards} == {
        ("Action: Hum.", "Ann: Said: hum.")
    }


def chain(link, length):
    return "a0: &a0 {x: y}\n" + "".join(
        f"a{n}: &a{n} {link.replace('@', f'*a{n - 1}')}\n" for n in range(1, length)
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param(deck_with("copies: 20000"), "limit of 20,000", id="cards"),
        pytest.param(deck_with("text: " + "a" * 2_001), "limit is 2,000", id="text"),
        pytest.param("cards: " + "[" * 100_000, "30 levels", id="brackets"),
        pytest.param("- " * 100_000, "30 levels", id="dashes"),
        pytest.param(chain("[@, @, @, @, @, @, @, @, @]", 12), "600,000 values", id="aliases"),
        pytest.param(chain("{<<: @}", 900), "600,000 values", id="merges"),
        pytest.param(f"a: &a {'a' * 100_000}\nb: [{'*a,' * 1_000}]", "600,000", id="long alias"),
        pytest.param("cards: &a\n  - *a", "starts with !, & or *", id="a list inside itself"),
        pytest.param("cards: [" + "a," * 30_000 + "]", "after 25,000 problems", id="junk"),
        pytest.param(
            deck_with("text: a: b" + " " * 200_000 + "“c"), "holds a colon", id="long line"
        ),
    ],
)
def test_limits(text, words):
    assert any(words in problem.message for problem in problems_in(text))


def test_a_deck_at_the_limits_is_read():
    assert problems_in(deck_with("copies: 19999\n    flavor: " + "a" * 2_000)) == ()


def test_a_file_over_ten_megabytes_is_refused(tmp_path):
    (tmp_path / "deck.yaml").write_bytes(b"#" * (10 * 1024 * 1024 + 1))
    [problem] = check(tmp_path / "deck.yaml").problems
    assert "10 MB" in problem.message


@pytest.mark.parametrize("name", ["missing.yaml", ".", "picture.png", "a\0b", "a" * 5_000])
def test_an_unreadable_file_is_wrong_usage(tmp_path, name):
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    result = cli("check", tmp_path / name)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)


WHOLE = """\
name: &name Tea
rules: {hand_limit: none}
counters: [gold, “honey”]
cards:
  - &pot
    title: "Pot \\u00e9"  # ours
    type: Thing - Pot
    text: >-
      Action: Draw
      a card.
  - {<<: *pot, title: 'Cup', flavor: *name, copies: 2}
"""


def mangled(text, chance):
    for _ in range(chance.randint(1, 5)):
        at = chance.randrange(len(text) + 1)
        piece = chance.choice(
            [*PIECES, "", "", "\n  - ", "\n---\n", "\x1b", "\x85", text[-at:][:30]]
        )
        text = text[:at] + piece + text[at + chance.choice([0, 0, 1, 3, 20]) :]
    return text


def test_a_mangled_deck_gets_problems_that_point_into_it_and_never_a_traceback():
    chance = random.Random(1)
    for _ in range(600):
        text = mangled(WHOLE, chance)
        try:
            deck = parse_deck(text, Path("deck.yaml"))
        except InputError as error:
            problems = error.problems
            assert problems, text
        else:
            problems = deck.problems
            assert not any("xx" in card.title + card.text for card in deck.cards), text
        for problem in problems:
            assert problem.place.line <= text.count("\n") + 1, text
            assert "\x1b" not in str(problem), text
