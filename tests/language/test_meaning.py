"""Cards that were once misread do what their English says, and a fix never changes a meaning."""

from pathlib import Path

import pytest

from magicnumbers import check, import_deck, run_playtests
from magicnumbers.base.problems import Fix
from magicnumbers.deck import Rules
from magicnumbers.games import Dvorak
from magicnumbers.games.position import Position, Seat
from magicnumbers.language import check_deck
from magicnumbers.play.designs import design_of
from magicnumbers.play.narration import narrate
from magicnumbers.playtest.script import read_scripts
from tests.helpers import DATA, sample, write
from tests.language.helpers import card, checked, failed_playtests, playtest

MISREADS = [DATA / "meaning" / name for name in ("misreads.yaml", "misreads-magic.yaml")]


def test_cards_are_right_when_they_cross_each_other():
    assert failed_playtests(Path(__file__).with_name("crossings.yaml")) == []


def test_a_card_that_invites_a_misreading_is_right_or_refused_and_most_are_right():
    results = run_playtests(*MISREADS).playtests
    scripts = [script for file in MISREADS for script in read_scripts(file, None, [])]
    misread = [
        f"{result.name}\n{result.message}"
        for script, result in zip(scripts, results, strict=True)
        if not result.passed and check_deck(script.deck, rewrites=False).ok
    ]
    assert misread == []
    assert sum(result.passed for result in results) >= 0.8 * len(results) > 0


def test_a_card_with_no_one_meaning_is_refused():
    cards = [each for each in checked("meaning/must-refuse.yaml").cards if each.card.text]
    assert len(cards) == 21
    assert [each.card.text for each in cards if each.status != "failed"] == []


def test_wiki_style_cards_do_what_their_notes_say():
    assert failed_playtests(DATA / "wiki-style-playtests.yaml") == []


def test_every_wiki_style_card_that_compiles_has_a_playtest():
    scripts = read_scripts(DATA / "wiki-style-playtests.yaml", None, [])
    tested = {script.name.partition(":")[0] for script in scripts}
    cards = checked("wiki-style.yaml").cards
    assert {each.card.title for each in cards if each.status == "compiled"} - tested == set()


def test_the_pasted_magic_numbers_page_gives_eight_compiled_cards(tmp_path):
    cards = check(import_deck(sample("magic-numbers-page.txt"), tmp_path / "deck.yaml").path).cards
    assert [each.status for each in cards for _ in range(each.card.copies)] == ["compiled"] * 8


# What cards do


def test_if_a_counter_hits_zero_is_a_standing_rule():
    playtest(
        "If a player's stamina hits zero, that player is eliminated.",
        "Thing",
        """
        cards: [{title: Drain, type: Action, text: Each opponent loses 1 stamina.}]
        players:
          Ann: {hand: [Subject, Drain], counters: {stamina: 3}}
          Bob: {counters: {stamina: 1}}
          Cat: {counters: {stamina: 2}}
        steps:
          - Ann plays Subject
          - expect: {Ann: {out_of_game: false}, Bob: {out_of_game: false}}
          - Ann plays Drain
          - expect: {Ann: {out_of_game: false}, Bob: {out_of_game: true}, Cat: {out_of_game: false}}
        """,
    )


def test_a_cost_before_the_action_label_is_paid_at_each_use():
    playtest(
        "Spend 2 seeds, Action: Draw two cards.",
        "Thing",
        """
        players: {Ann: {hand: [Subject], counters: {seeds: 5}}, Bob: {}}
        draw_pile: [Hen, Hen, Hen, Hen, Hen, Hen]
        steps:
          - Ann plays Subject
          - expect: {Ann: {counters: {seeds: 5}}}
          - Ann uses Subject
          - expect: {Ann: {counters: {seeds: 3}, hand_size: 2}}
          - Ann ends turn
          - Bob ends turn
          - Ann uses Subject
          - expect: {Ann: {counters: {seeds: 1}, hand_size: 4}}
          - Ann ends turn
          - Bob ends turn
          - illegal: Ann uses Subject
        """,
    )


def test_only_when_you_have_1_is_exactly_1():
    playtest(
        "You can play this only when you have 1 stamina.",
        "Thing",
        """
        players:
          Ann: {hand: [Subject], counters: {stamina: 2}}
          Bob: {hand: [Subject], counters: {stamina: 0}}
          Cat: {hand: [Subject], counters: {stamina: 1}}
        steps:
          - illegal: Ann plays Subject
          - Ann ends turn
          - illegal: Bob plays Subject
          - Bob ends turn
          - Cat plays Subject
        """,
    )


def test_bare_points_on_a_thing_count_while_you_have_it():
    playtest(
        "-3 points.",
        "Thing",
        """
        cards: [{title: Smash, type: Action, text: Destroy a Thing.}]
        players: {Ann: {hand: [Subject, Smash], score: 10}, Bob: {}}
        steps:
          - Ann plays Subject
          - expect: {Ann: {score: 7}}
          - Ann plays Smash
          - expect: {Ann: {score: 10}}
        """,
    )


def test_a_cards_short_name_is_the_card_itself():
    playtest(
        "When Mabel comes into play, gain 2 points.",
        "Thing",
        """
        players: {Ann: {hand: [Nosy Mabel]}, Bob: {hand: [Hen]}}
        steps:
          - Ann plays Nosy Mabel
          - Ann ends turn
          - Bob plays Hen
          - expect: {Ann: {score: 2}}
        """,
        title="Nosy Mabel",
    )


def test_a_misspelt_subtype_is_an_error_with_its_fix():
    (problem,) = card("Destroy all Things except Animlas.", rewrites=True).problems
    assert (problem.severity, problem.rewrites) == (
        "error",
        ("Destroy all Things except Animals.",),
    )


def test_a_misspelt_token_is_an_error_with_its_fix_and_no_second_counter(tmp_path):
    deck = write(
        tmp_path / "deck.yaml",
        """
        cards:
          - {title: Sting, type: Action, text: Give an opponent a poison token.}
          - {title: Fever, type: Action, text: Each player with three poisen tokens loses.}
        """,
    )
    (problem,) = check(deck).problems
    assert problem.severity == "error"
    assert problem.rewrites == ("Each player with three poison tokens loses.",)


@pytest.mark.parametrize(
    ("ann", "bob", "cat", "winners"),
    [
        ("[]", "[Hammer]", "[]", "[Bob]"),
        ("[Hammer]", "[]", "[]", "[Ann]"),
        ("[Hammer]", "[Hammer]", "[]", "[]"),
        ("[]", "[Hammer]", "[Hammer]", "[]"),
    ],
)
def test_no_other_player_is_other_than_the_player_spoken_of(ann, bob, cat, winners):
    playtest(
        "If anyone has a Tool and no other player has a Tool, they win.",
        "Thing",
        f"""
        cards: [{{title: Hammer, type: Thing - Tool}}]
        players:
          Ann: {{hand: [Subject], table: {ann}}}
          Bob: {{table: {bob}}}
          Cat: {{table: {cat}}}
        steps:
          - Ann plays Subject
          - expect: {{winners: {winners}}}
        """,
    )


def test_to_take_damage_is_to_gain_it():
    playtest(
        "Nobody can take damage.",
        "Thing",
        """
        cards: [{title: Quake, type: Action, text: Each player gains 2 damage and 1 gold.}]
        players: {Ann: {hand: [Quake], table: [Subject]}, Bob: {}}
        steps:
          - Ann plays Quake
          - expect: {Ann: {counters: {damage: 0, gold: 1}}, Bob: {counters: {damage: 0, gold: 1}}}
        """,
    )


@pytest.mark.parametrize(("before", "after"), [(10, 15), (18, 20), (23, 23)])
def test_up_to_a_maximum_caps_the_total(before, after):
    playtest(
        "Gain 5 life, up to a maximum of 20.",
        "Action",
        f"""
        players: {{Ann: {{hand: [Subject], counters: {{life: {before}}}}}, Bob: {{}}}}
        steps:
          - Ann plays Subject
          - expect: {{Ann: {{counters: {{life: {after}}}}}}}
        """,
    )


def test_a_win_after_a_trigger_is_an_ability_of_its_own():
    playtest(
        "At the start of your turn, gain 1 gold. If you control three Relics, you win the game.",
        "Thing",
        """
        cards: [{title: Urn, type: Thing - Relic}]
        players: {Ann: {hand: [Urn], table: [Subject, Urn, Urn]}, Bob: {}}
        steps:
          - expect: {Ann: {counters: {gold: 1}}, winners: []}
          - Ann plays Urn
          - expect: {winners: [Ann]}
        """,
    )


@pytest.mark.parametrize(
    "text",
    [
        "Destroy all Things. Not mine though!",
        "Draw two cards. Go agian.",
        "Each player draws two cards (subject to the restrictions in Appendix Q).",
    ],
)
def test_a_rule_that_is_not_understood_is_refused_and_never_called_flavour(text):
    result = card(text, rewrites=True)
    assert result.status == "failed"
    assert [fix for fix in result.problems[0].fixes if fix.kind == "flavor"] == []


def test_that_action_is_not_the_thing_that_was_chosen():
    assert card("Choose a Thing. Destroy that Action.").status == "failed"


def test_up_to_offers_no_more_than_you_have():
    playtest(
        "Spend up to 3 gold. Draw a card for each gold spent.",
        "Action",
        """
        players: {Ann: {hand: [Subject], counters: {gold: 1}}, Bob: {}}
        draw_pile: [Hen, Hen, Hen]
        steps:
          - Ann plays Subject
          - illegal: Ann chooses 3
          - Ann chooses 1
          - expect: {Ann: {hand: [Hen], counters: {gold: 0}}}
        """,
    )


@pytest.mark.parametrize(
    ("choices", "hand", "table"),
    [
        ("Ann chooses destroy, Ann declines", "[]", "[]"),
        ("Ann chooses draw, Ann declines", "[Hen]", "[Goat]"),
        ("Ann chooses destroy, Ann chooses draw", "[Hen]", "[]"),
    ],
)
def test_and_or_is_either_or_both(choices, hand, table):
    playtest(
        "Destroy a Thing and/or draw a card.",
        "Action",
        f"""
        players: {{Ann: {{hand: [Subject]}}, Bob: {{table: [Goat]}}}}
        draw_pile: [Hen]
        steps:
          [Ann plays Subject, {choices}, expect: {{Ann: {{hand: {hand}}}, Bob: {{table: {table}}}}}]
        """,
    )


def test_a_payment_in_a_sentence_of_its_own_is_a_cost_and_is_explained_as_one():
    text = "Pay 4 points. Steal a Thing."
    assert "As a cost, to be paid in full:\n    Pay 4 points." in card(text).explanation
    playtest(
        text,
        "Action",
        """
        players:
          Ann: {hand: [Subject], score: 3, table: [Hen]}
          Bob: {hand: [Subject], score: 4, table: [Goat]}
        steps:
          - illegal: Ann plays Subject
          - Ann ends turn
          - Bob plays Subject
          - Bob chooses Hen
          - expect: {Bob: {score: 0, table: [Goat, Hen]}}
        """,
    )


def test_nobody_learns_of_a_drawn_card_whose_offer_is_declined():
    eager = design_of(card("When you draw this, you may put it into play.", "Thing"))
    game = Dvorak.from_position(Position((Seat("Ann"), Seat("Bob")), (eager,)), Rules())
    game.apply(next(move for move in game.legal_moves() if game.describe(move) == "Ann declines"))
    assert "Ann draws Test Card." in narrate(game, game.log, 0)
    assert narrate(game, game.log, 1) == ["It is Ann's turn.", "Ann draws a card."]


# Fixes


def fixes(text, type="Action"):
    (problem,) = card(text, type, rewrites=True).problems
    return problem.fixes


def test_swapped_letters_in_a_number_are_mended_to_that_number():
    assert fixes("Draw fvie cards") == (Fix("spelling", "Draw five cards"),)


def test_swapped_letters_in_a_skip_do_not_make_it_an_extra_turn():
    assert fixes("Skip yuor next turn") == (Fix("spelling", "Skip your next turn"),)


def test_a_power_is_not_mended_to_another_number():
    assert fixes("Gain 2³ points.") == ()


@pytest.mark.parametrize(("scores", "after"), [((1, 5), 4), ((5, 1), 5)])
def test_a_condition_in_brackets_is_kept(scores, after):
    playtest(
        "Gain 3 points (only if you are losing)",
        "Action",
        f"""
        players: {{Ann: {{hand: [Subject], score: {scores[0]}}}, Bob: {{score: {scores[1]}}}}}
        steps:
          - Ann plays Subject
          - expect: {{Ann: {{score: {after}}}}}
        """,
    )


def test_a_condition_in_brackets_that_is_not_understood_is_not_offered_to_be_dropped():
    assert fixes("Gain 3 points (only if you are grumpy)") == ()


@pytest.mark.parametrize("opening", ["", "Each player rolls a die. "])
def test_winning_points_is_never_rewritten_as_winning_the_game(opening):
    result = card(f"{opening}The highest roll wins 5 points", rewrites=True)
    rewrites = [rewrite for problem in result.problems for rewrite in problem.rewrites]
    assert [text for text in (result.canonical, *rewrites) if text and "5 points" not in text] == []


def test_everyone_elses_things_are_not_your_own():
    playtest(
        "Destroy all of everyone else's Things",
        "Action",
        """
        players: {Ann: {hand: [Subject], table: [Hen]}, Bob: {table: [Goat]}, Cat: {table: [Barn]}}
        steps:
          - Ann plays Subject
          - expect: {Ann: {table: [Hen]}, Bob: {table: []}, Cat: {table: []}}
        """,
    )


@pytest.mark.parametrize("remark", ["Yo ho ho!", "What a lovely day for a picnic!"])
def test_a_chatty_remark_is_offered_a_move_to_the_flavor(remark):
    assert fixes(f"Draw a card. {remark}") == (Fix("flavor", "Draw a card.", flavor=remark),)


def test_an_undeclared_counter_is_offered_its_declaration():
    assert fixes("Gain 2 stamina.") == (Fix("counter", "Gain 2 stamina.", counter="stamina"),)
