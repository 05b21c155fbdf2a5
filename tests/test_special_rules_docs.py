"""The examples in the two pages on special rules do what the pages say."""

import re
import shlex

import pytest
import yaml

import magicnumbers
from magicnumbers.base.bundled import YAML_LOADER
from magicnumbers.deck.special_rules import MAX_RULES
from magicnumbers.language import consistency
from magicnumbers.play.designs import TOKENS_OF_A_NAME
from tests.helpers import ROOT, cli, write

REFERENCE = (ROOT / "docs" / "special-rules.md").read_text(encoding="utf-8")
TUTORIAL = (ROOT / "docs" / "design-your-own-game.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^#+ (.+?)\n(.*?)(?=^#|\Z)", REFERENCE, re.MULTILINE | re.DOTALL))
SHIPS = ("Ship", "Galleon", "Sloop")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def rows(section):
    """Each example's type, its text, and the next cell of its row."""
    return re.findall(r"^\| (\w+) \| `(.+?)` \|(.*?)\|", SECTIONS[section], re.MULTILINE)


def high_seas(folder, examples=()):
    """The reference's opening deck, with some rules and cards added."""
    deck = yaml.load(blocks(REFERENCE)[0][1], YAML_LOADER)
    for number, (kind, text, _) in enumerate(examples):
        if kind == "Rule":
            deck["special_rules"].append(text)
        else:
            corner = {"corner": "1/1"} if kind in SHIPS else {}
            deck["cards"].append({"title": f"No. {number}", "type": kind, "text": text, **corner})
    return write(folder / "high-seas.yaml", yaml.safe_dump(deck))


def test_the_opening_deck_is_played_to_a_win(tmp_path):
    run = magicnumbers.simulate(high_seas(tmp_path), games=3, players=2, bots=["random"])
    assert run.to_json()["endings"] == {"last standing": 3}


@pytest.mark.parametrize("section", [name for name in SECTIONS if rows(name) and name != "Errors"])
def test_the_examples_of_a_section_compile_together(tmp_path, section):
    checked = magicnumbers.check(high_seas(tmp_path, rows(section)))
    assert [problem.message for problem in checked.problems] == []
    assert all(card.status == "compiled" for card in checked.cards if card.card.text)


@pytest.mark.parametrize("mistake", rows("Errors"), ids=lambda row: row[1])
def test_a_mistake_gets_the_error_that_is_quoted(tmp_path, mistake):
    result = cli("check", high_seas(tmp_path, [mistake]))
    assert result.exit_code == 1
    assert mistake[2].strip(" `") in result.stderr


def test_no_example_is_missed():
    assert sum(len(rows(name)) for name in SECTIONS) == len(
        re.findall(r"^\|[^|`]*\| *`", REFERENCE, re.MULTILINE)
    )


def test_the_limits_are_those_of_the_code():
    assert list(map(int, re.findall(r"\| (\d+) \|", SECTIONS["Limits"]))) == [
        MAX_RULES,
        consistency.MAX_STATS,
        consistency.MAX_PILES,
        consistency.MAX_TOKEN_KINDS,
        consistency.MAX_SET_OUT,
        TOKENS_OF_A_NAME,
    ]


def added_to(deck, part):
    """As the tutorial says: new rules and cards go last, and a title replaces its namesake."""
    cards = {card["title"]: card for each in (deck, part) for card in each.get("cards", ())}
    rules = [rule for each in (deck, part) for rule in each.get("special_rules", ())]
    return deck | part | {"special_rules": rules, "cards": [*cards.values()]}


def run_session(session):
    for command, shown in re.findall(r"^\$ magicnumbers (.+)\n((?:[^$].*\n)*)", session, re.M):
        arguments = shlex.split(command)
        if arguments[0] in ("simulate", "impact"):
            arguments += ["--games", "4", "--jobs", "1"]
        result = cli(*arguments, input="1\nquit\n")
        assert result.exit_code == ("is not one that" in shown), (command, result.output)
        assert [line for line in shown.splitlines() if line not in result.output] == []


def test_the_tutorial_works_from_top_to_bottom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    deck = {}
    for language, block in blocks(TUTORIAL):
        if language == "console":
            run_session(block)
        elif "playtests:" in block:
            write(tmp_path / "seafront-tests.yaml", block)
        else:
            deck = added_to(deck, yaml.load(block, YAML_LOADER))
            checked = magicnumbers.check(write(tmp_path / "seafront.yaml", yaml.safe_dump(deck)))
            is_the_mistake = "Whole Pasty" in block
            assert len(checked.problems) == is_the_mistake, checked.problems

    assert (tmp_path / "seafront.pdf").read_bytes().startswith(b"%PDF")
    run = magicnumbers.simulate("seafront.yaml", games=10, players=2)
    assert run.to_json()["endings"] == {"rule": 10}
