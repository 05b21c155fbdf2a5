"""What `check` and `explain` say of a deck's special rules."""

import json

from tests.helpers import cli
from tests.special_rules.helpers import MOOR, PEBBLES, deck_file


def test_each_rule_is_explained_and_the_vocabulary_comes_last():
    said = cli("check", MOOR).stdout
    assert "Rule 2: Each player starts with 4 heart and 3 oats.\n    Each player starts" in said
    assert said.partition("Vocabulary\n")[2].splitlines() == [
        "  Types        Beast (Thing)",
        "  Numbers      heart (starts at 4) and oats (starts at 3)",
        "  Stats        kick, hide and cost (paid in oats)",
        "  Keywords     Woolly",
        "",
        "Moor: 11 special rules and 2 cards (1 compiled, 1 plain). No problems.",
    ]


def test_json_gives_each_rules_text_status_and_explanation(tmp_path):
    rules = ["There is no hand limit.", "Whoever last saw a heron goes first."]
    result = cli("check", deck_file(tmp_path, rules), "--json")
    report = json.loads(result.stdout)
    good, bad = report["special_rules"]
    assert [(rule["text"], rule["status"]) for rule in (good, bad)] == [
        (rules[0], "compiled"),
        (rules[1], "failed"),
    ]
    assert "hand limit" in good["explanation"] and not bad["explanation"]
    assert (result.exit_code, [problem["line"] for problem in report["problems"]]) == (1, [3])


def test_a_type_that_no_rule_defines_is_offered_one(tmp_path):
    heron = {"title": "Heron", "type": "Bird", "corner": "1/2"}
    deck = deck_file(tmp_path, [], PEBBLES, heron, {"title": "How to Play", "type": "Rules"})
    said = cli("check", deck).stdout
    assert 'Cards of type "Bird" are printed, but never dealt.' in said
    assert "\n  - Birds are Things.\n" in said
    assert (
        "never dealt" not in cli("check", deck_file(tmp_path, ["Birds are Things."], heron)).stdout
    )


def test_a_card_is_explained_with_its_numbers():
    assert cli("explain", "Fell Pony", "--deck", MOOR).stdout.startswith(
        "Fell Pony (Beast, 1/2, cost 1)\n"
    )
