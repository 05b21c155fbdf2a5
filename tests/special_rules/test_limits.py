"""Each stated limit can be reached, and one more is refused. Endless rules stop the game."""

from itertools import islice, product

import pytest

from magicnumbers import check, start_game
from magicnumbers.engine import Outcome
from magicnumbers.play.setup import open_box
from tests.helpers import cli
from tests.special_rules.helpers import PEBBLES, deck_file, errors


def coined(count):
    """Words that are not English: zabuk, zadak and so on."""
    sounds = product("aeiou", "bdgkmv", "aou")
    return [f"z{''.join(sound)}k" for sound in islice(sounds, count)]


def refusals(path):
    return [(problem.place.line, problem.message) for problem in errors(check(path))]


def test_a_deck_has_at_most_200_rules(tmp_path):
    rules = ["Pebbles can't be stolen."] * 200
    assert refusals(deck_file(tmp_path, rules)) == []
    assert refusals(deck_file(tmp_path, [*rules, "There is no hand limit."])) == [
        (202, "a deck can have at most 200 special rules, of 2,000 characters each")
    ]


@pytest.mark.parametrize(
    ("rule", "most", "what"),
    [
        ("The {} is a face-up row of two cards from the draw pile.", 20, "piles"),
        ("A {} token is a Yak.", 30, "tokens"),
    ],
)
def test_the_rule_that_names_one_too_many_is_refused(rule, most, what, tmp_path):
    yak = {"title": "Dobbin", "type": "Thing - Yak", "draft": True}
    rules = [rule.format(word) for word in coined(most + 1)]
    assert refusals(deck_file(tmp_path, rules[:most], yak)) == []
    assert refusals(deck_file(tmp_path, rules, yak)) == [
        (most + 2, f"Rule {most + 1}: a deck can have at most {most} kinds of {what}")
    ]


@pytest.mark.parametrize("one_more", ["Yaks have vigour.", "Woolly is a keyword."])
def test_a_deck_has_at_most_40_stats_and_keywords_together(one_more, tmp_path):
    yak, words = {"title": "Dobbin", "type": "Thing - Yak", "draft": True}, coined(40)
    rules = [f"Yaks have {', '.join(words[:20])}.", f"{', '.join(words[20:])} are keywords."]
    assert refusals(deck_file(tmp_path, rules, yak)) == []
    assert refusals(deck_file(tmp_path, [*rules, one_more], yak)) == [
        (4, "Rule 3: a deck can have at most 40 kinds of stats and keywords")
    ]


@pytest.mark.parametrize(
    "rule",
    [
        "Each player starts with {} cards.",
        "Each player starts with {} Pebbles in play.",
        "The market is a face-up row of {} cards from the draw pile.",
    ],
)
def test_a_rule_sets_out_at_most_100_cards(rule, tmp_path):
    assert refusals(deck_file(tmp_path, [rule.format(100)])) == []
    assert refusals(deck_file(tmp_path, [rule.format(101)])) == [
        (2, "Rule 1: a rule can set out at most 100 cards")
    ]


def test_only_60_tokens_of_a_name_are_in_play_and_the_players_are_told(tmp_path):
    rules = [
        "Tokens are Things.",
        "At the start of your turn, create 61 Frog tokens and create a Toad token.",
    ]
    path = deck_file(tmp_path, rules)
    game = open_box(check(path), 2).start("AB", 1)
    (table,) = (p for p in game.piles(None) if (p.name, p.owner) == ("table", 0))
    assert [game.title(card) for card in table.cards] == ["Frog"] * 60 + ["Toad"]
    story = start_game(path, players=["Ann", "Bob"], seed=1).story(None)
    assert any("no frog token left for ann" in line.text.lower() for line in story)


ENDLESS = [
    "Each player starts with 0 gold.",
    "At the start of your turn, gain 1 point.",
    "Whenever you gain points, gain 1 gold.",
    "Whenever you gain gold, gain 1 point.",
]


def test_rules_that_feed_each_other_for_ever_end_the_game_and_are_named(tmp_path):
    game = open_box(check(deck_file(tmp_path, ENDLESS)), 2).start("AB", 1)
    assert game.outcome == Outcome((), "limit", ("rule 3", "rule 4"))


def test_a_rule_and_a_card_that_feed_each_other_are_both_named(tmp_path):
    mint = {"title": "Mint", "type": "Thing", "text": ENDLESS[3], "copies": 2}
    rules = [*ENDLESS[:3], "Each player starts with a Mint in play."]
    game = open_box(check(deck_file(tmp_path, rules, mint, PEBBLES)), 2).start("AB", 1)
    assert game.outcome == Outcome((), "limit", ("Mint", "rule 3"))


def test_a_standing_rule_that_is_fed_for_ever_ends_the_game_too(tmp_path):
    rules = [
        "Frogs are Things. Frogs have vigour. A Frog with no vigour is destroyed.",
        "A Tadpole token is a Frog with 0 vigour.",
        "At the start of your turn, create a Tadpole token.",
        "Whenever your Frog is destroyed, create a Tadpole token.",
    ]
    game = open_box(check(deck_file(tmp_path, rules)), 2).start("AB", 1)
    assert game.outcome == Outcome((), "limit", ("rule 1", "rule 4"))


def test_the_lab_tells_the_designer_which_rules_are_endless(tmp_path):
    result = cli("simulate", deck_file(tmp_path, ENDLESS), "--games", 1, "--jobs", 1)
    assert "An endless loop runs through rule 3 and rule 4." in result.stdout
