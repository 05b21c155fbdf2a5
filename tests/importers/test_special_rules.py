"""A source's rules are enforced where they compile, and the deck says which are not."""

import pytest

from magicnumbers import InputError, check
from magicnumbers.api.importing import Upload, import_into
from magicnumbers.importers.rule_text import statements
from tests.helpers import cli, write
from tests.importers.conftest import FILES
from tests.importers.test_tables import warnings

LIFE = "Each player starts with 20 life."
POT = "{{card|title=Pot|type=Thing}}"
BEASTS = """\
Title,Type,Text,Cost,Bite
Pike,Beast,,3,4
Eel,Beast,Wriggle about.,1,2
Ripple,Splash,Draw a card.,1,
"""


def page(rules, cards=POT):
    return f"==Special Rules==\n{rules}\n==Cards==\n{cards}"


def rules_of(deck):
    return [rule.text for rule in deck.special_rules]


def test_sentences_that_compile_become_rules_and_the_rest_stays(bring):
    rules = f"{LIFE} The tallest player deals. A player with no life loses.\n* Beasts are Things."
    deck, result = bring(page(rules, "{{card|title=Pike|type=Beast|text=Action: Gain 1 life.}}"))
    assert rules_of(deck) == [LIFE, "A player with no life loses.", "Beasts are Things."]
    assert deck.description == (
        "Special rules that the computer does not enforce:\n\nThe tallest player deals."
    )
    assert "the description holds 1 passage of the special rules" in warnings(result)
    assert '"The tallest player deals.": ' in "\n".join(result.summary())
    assert [card.status for card in check(result.path).cards] == ["compiled"]


def test_a_deck_whose_rules_all_compile_has_no_warning(bring):
    deck, result = bring(page(f"===Life===\n# {LIFE}"))
    assert (rules_of(deck), deck.description, result.problems) == ([LIFE], "", ())


@pytest.mark.parametrize(
    "rules",
    [
        f"{LIFE} Each player starts with 30 life.",
        f"{LIFE} However, the dealer gets a little more.",
        f"{LIFE} This is doubled on Sundays.",
        f"* {LIFE}\n* Except the dealer, who has less.",
        f"In a game of four:\n* {LIFE}",
        f"===Optional rules===\n{LIFE}",
        "Each player starts with 20 [[File:Half.png]] life.",
        "Each player starts with 20 {{half}} life.",
        "Each player starts with 20 life.<ref>Or so.</ref>",
        "Each player starts with 20 life, or thereabouts. A player with no life loses.",
    ],
)
def test_a_rule_is_never_enforced_without_what_qualifies_it(bring, rules):
    deck, result = bring(page(rules))
    assert LIFE not in rules_of(deck)
    assert "Each player starts with 20" in deck.description
    assert check(result.path).ok


def test_both_sides_of_a_contradiction_are_left(bring):
    deck, result = bring(
        page(f"{LIFE}\n\nEach player starts with 30 life. There is no hand limit.")
    )
    assert rules_of(deck) == ["There is no hand limit."]
    assert [why for _, why in result.rules_left] == ["it contradicts another rule"] * 2


def test_a_card_that_needs_a_rule_which_was_left_is_manual(bring):
    cards = "{{card|title=Nip|type=Action|text=Deal 2 damage to a player.}}"
    deck, _ = bring(page("Damage hurts quite a lot.", cards))
    assert deck.cards[0].manual


def test_a_cost_that_is_named_but_not_charged_never_plays_free(bring):
    rules = "The corner shows a card's cost. Haggle over how to pay it."
    deck, result = bring(page(rules, "{{card|title=Urn|type=Thing|cornervalue=3}}" + POT))
    assert [card.draft for card in deck.cards] == [True, False]
    assert result.cards[0].reason == "no rule that is enforced charges its cost"


@pytest.mark.parametrize(
    "parts",
    [
        ["Draw, i.e. take a card.", "Rest!", "Why?", "No stop"],
        ['Tough means "This stays. It is hard."', "Rest."],
        ['Say "when" and stop.', "Roll a die. If the roll is 6, rest. Otherwise, draw."],
        ['A 6" nail is 1.5 long.', "Rest (for a bit. Or two).", "Go (on."],
    ],
)
def test_sentences_are_told_apart(parts):
    assert statements(" ".join(parts)) == parts


def test_a_pasted_page_has_rules_and_cards_of_its_own_types(bring):
    deck, result = bring(
        "Pond deck\nA deck about a pond.\nSpecial Rules\n"
        "Beasts are Things. A Beast's corner shows its bite/hide.\n"
        f"Winning\n{LIFE} Be nice.\n"
        "4/5\nPike\nBeast\nAt the start of your turn, draw a card.\nRipple\nAction\nGain 1 life."
    )
    assert rules_of(deck) == ["Beasts are Things. A Beast's corner shows its bite/hide.", LIFE]
    assert deck.description.endswith("does not enforce:\n\nWinning\nBe nice.")
    assert deck.cards[0].all_stats == {"bite": 4, "hide": 5}
    assert [item.status for item in result.cards] == ["compiled", "compiled"]


def test_the_text_of_a_pasted_card_is_never_taken_for_a_rule(bring):
    card = "Bag of weed\nItem\nAt the start of your turn, draw a card."
    deck, _ = bring(f"Special Rules\n{LIFE}\n{card}\nPot\nThing")
    assert (rules_of(deck), deck.description.split("\n\n")) == ([LIFE], card.split("\n"))


def test_rules_for_types_and_stats_are_offered_and_not_assumed(bring):
    deck, result = bring(BEASTS)
    assert result.rules_offered == (
        "Beasts are Things.",
        "Splash cards are Actions.",
        "Every Beast has bite.",
        "To play a card, pay points equal to its cost.",
        "At the start of your turn, gain 2 points.",
    )
    assert (deck.special_rules, deck.cards[0].stats) == ((), {"cost": 3, "bite": 4})
    assert "  # - Beasts are Things.\n" in result.path.read_text()
    assert '    --rule "Beasts are Things."' in result.summary()

    _, result = bring(BEASTS, rules=result.rules_offered)
    assert [item.status for item in result.cards] == ["plain", "manual", "compiled"]
    assert check(result.path).ok and not result.rules_offered


@pytest.mark.parametrize(
    ("heading", "paid_in"), [("Sap Cost", "sap"), ("Price", "points"), ("Casting Cost", "points")]
)
def test_a_cost_by_another_name_is_charged_by_the_rules_offered(bring, heading, paid_in):
    table = f"Title,Type,{heading},Text\nZap,Spell,2,Draw a card.\nHum,Spell,,Draw two cards.\n"
    _, result = bring(table)
    assert result.rules_offered[0] == "Spells are Actions."
    _, result = bring(table, rules=result.rules_offered)
    assert [item.status for item in result.cards] == ["compiled"] * 2
    assert check(result.path).deck.glossary.costs == {heading.lower(): paid_in}


def test_a_card_that_check_would_fail_for_its_stats_is_a_draft(bring):
    rules = ["Beasts are Things. Splashes are Actions.", "Every Splash has bite."]
    deck, result = bring(BEASTS, rules=rules)
    assert [card.draft for card in deck.cards] == [True] * 3
    assert "no rule of the game uses its cost" in result.cards[1].reason
    assert check(result.path).ok


def test_a_rule_that_is_asked_for_must_compile(bring, tmp_path):
    with pytest.raises(InputError, match="wobble"):
        bring(BEASTS, rules=["Beasts wobble."])
    assert not (tmp_path / "deck.yaml").exists()


def test_the_command_takes_rules(tmp_path):
    source, rule = write(tmp_path / "a.csv", "Title,Type\nPike,Beast"), "Beasts are Things."
    said = cli("import", source, "-o", tmp_path / "deck.yaml", "--rule", rule).stdout
    assert f"1 special rule will be enforced:\n    {rule}" in said


def test_a_column_of_special_rules_beside_cards_is_their_text(bring):
    deck, _ = bring("Name,Type,Special Rules\nSip,Action,Draw a card.")
    assert (deck.special_rules, deck.cards[0].text) == ((), "Draw a card.")


def test_a_rule_row_is_no_card_although_another_column_is_filled(bring):
    deck, result = bring(f"title,type,special_rule,id\nPot,Thing,,1\n,,{LIFE},2")
    assert (rules_of(deck), len(deck.cards)) == ([LIFE], 1)
    assert '"2" stands beside a special rule' in warnings(result)


def test_another_deck_keeps_its_special_rules(bring):
    deck, _ = bring(f"special_rules: [{LIFE}]\ncards: [{{title: Pot, type: Thing}}]")
    assert rules_of(deck) == [LIFE]


def test_added_cards_play_by_the_rules_of_the_deck_that_they_join(tmp_path):
    rules = "[Beasts are Things., Every Beast has bite., Acción cards are Actions.]"
    cards = "[{title: Carp, type: Beast, stats: {bite: 1}}, {title: Sip, type: Acción}]"
    deck = write(tmp_path / "deck.yaml", f"special_rules: {rules}\ncards: {cards}")
    sheet = Upload("new.csv", b"Title,Type,Bite\nPike,Beast,4\nEel,Beast,\nCarp,Beast,2")
    added = import_into(sheet, deck, update=True).cards
    assert [(item.status, item.card.draft) for item in added] == [
        ("plain", False),
        ("draft", True),
        ("updated", False),
    ]
    spanish = import_into(FILES / "spanish.txt", deck).cards
    assert [item.card.type for item in spanish] == ["Acción", "Thing - Objeto"]
    result = import_into(Upload("page", page(f"* Beasts are Things.\n* {LIFE}").encode()), deck)
    assert result.rules_left == ((LIFE, "only cards are added"),)
    assert f"# {LIFE}" in deck.read_text("utf-8") and check(deck).ok
