"""Errors point at the words, teach, and never offer what would not compile."""

import pytest

from tests.helpers import cli, write
from tests.language.helpers import card, playtest


def underlined(problem):
    place = problem.place
    return place.source[place.column - 1 :][: place.length]


@pytest.mark.parametrize(
    ("text", "words", "cause"),
    [
        (
            "Draw a card, then transmogrify your hand.",
            "transmogrify",
            "not one that the game knows",
        ),
        ("Draw a card. Destroy a player's turn.", "player's turn", "stops before it is complete"),
        ("Draw a card. Destroy until a Thing.", "until", "not understood here"),
        ("Draw three cards, but only if", "but only if", "stops before it is complete"),
        ("Destroy it.", "it", "no card has been named"),
        ("Draw a card. That player loses 3 points.", "That player", "no player has been named"),
        ("Nobody may play Actions.", "Nobody may play Actions", "does not say for how long"),
        ("Gain X points.", "X", "nothing says what X is"),
        ("On heads, draw a card.", "heads", "no coin has been flipped"),
        ("Destroy a card in your hand.", "a card in your hand", "not one to destroy"),
        ("Increase the tally by 2.", "the tally", "only Magic Numbers"),
        ("Draw a card this turn.", "Draw a card", "happens once"),
        (
            "Take a point from an opponent and give them one of yours.",
            "one of yours",
            "not clear whether",
        ),
        ("Play when an opponent plays an Action. Destroy it.", "it", "only Things"),
        (
            "If you have no cards in hand, draw up to 3.",
            "If you have no cards in hand, draw up to 3",
            "could be the cards drawn",
        ),
        (
            "Draw a card and gain 1 point at the end of your turn.",
            "at the end of your turn",
            "how much of the sentence this covers",
        ),
        ("Destroy a Thing and draw a card. If it was an Animal, win.", "it", "which card"),
        (
            "Flip a coin. On heads, an opponent draws a card. Otherwise they lose 1 point.",
            "Otherwise",
            "something from the other case",
        ),
        ("Destroy a Thing. Gain that many points.", "that many", "no amount has been named"),
        ("Draw two cards. Gain 1 point for each Animal.", "Animal", "where these cards are"),
        ("Name a card. Discard it.", "it", "no card has been named"),
        ("Juggle.", "Juggle", "not one that the game knows"),
        ("...", "...", "nothing in this text is a rule"),
        ("Steal Bras Key.", "Bras Key", 'no card in this deck is called "Bras Key"'),
    ],
)
def test_a_refusal_underlines_the_words_and_gives_the_cause(text, words, cause):
    (problem,) = card(text).problems
    assert (problem.severity, underlined(problem)) == ("error", words)
    assert cause in problem.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("At the end of the turn, gain 1 point.", "which turn"),
        ("Action: Draw a card. Costs 2 gold.", "the card or the ability"),
    ],
)
def test_a_thing_that_could_mean_two_things_is_refused(text, cause):
    assert cause in card(text, "Thing").problems[0].message


@pytest.mark.parametrize(
    "text",
    [
        "Opponents may discard a card and, if they do, draw one.",
        "Roll a die. If you get 4 5 or 6, draw a card.",
    ],
)
def test_words_that_leave_a_doubt_are_refused(text):
    assert card(text).status == "failed"


def test_an_it_before_a_trigger_is_not_taken_for_the_card_in_the_trigger():
    text = "Play this only if you have 3 gold. Destroy it if you play an Animal."
    result, meant = card(text, "Thing"), card(text.replace(" it ", " this card "), "Thing")
    assert meant.status == "compiled"
    assert result.status == "failed" or result.canonical == meant.canonical


@pytest.mark.parametrize(("victim", "score"), [("Hen", 1), ("Barn", 0), ("Goat", 0)])
def test_was_asks_about_a_thing_as_it_stood_before_it_was_destroyed(victim, score):
    playtest(
        "Destroy a Thing. If it was your Animal, gain 1 point.",
        "Action",
        f"""
        players: {{Ann: {{hand: [Subject], table: [Hen, Barn]}}, Bob: {{table: [Goat]}}}}
        steps:
          - Ann plays Subject
          - Ann chooses {victim}
          - expect: {{Ann: {{score: {score}}}}}
        """,
    )


@pytest.mark.parametrize(("hand", "score"), [("[Subject]", 5), ("[Subject, Hen]", 0)])
def test_had_asks_about_a_hand_as_it_was_before_it_was_discarded(hand, score):
    playtest(
        "Discard your hand. If you had no cards, gain 5 points.",
        "Action",
        f"""
        players: {{Ann: {{hand: {hand}}}, Bob: {{}}}}
        steps:
          - Ann plays Subject
          - expect: {{Ann: {{hand: [], score: {score}}}}}
        """,
    )


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("Destory a thing and drw two cards.", "Destroy a thing and draw two cards."),
        ("Draw a card andgain 2 points.", "Draw a card and gain 2 points."),
        ("Steal Bras Key.", "Steal Brass Key."),
        ("Gian 2 points. Draw a crad.", "Gain 2 points. Draw a card."),
    ],
)
def test_rewrites_come_best_first_and_all_compile(text, best):
    (problem,) = card(text, rewrites=True).problems
    assert problem.rewrites[0] == best
    assert len(problem.rewrites) <= 3
    assert {card(rewrite).status for rewrite in problem.rewrites} == {"compiled"}


@pytest.mark.parametrize(
    "text", ["Marinate target Thing.", "Destroy it.", "Draw two frogs.", "Nobody may play Actions."]
)
def test_a_guess_at_what_was_meant_is_only_ever_an_example(text):
    (problem,) = card(text, rewrites=True).problems
    assert problem.fixes == ()
    assert problem.examples
    for example in problem.examples:
        assert "compiled" in (card(example).status, card(example, "Thing").status)


def test_a_name_that_is_close_to_a_title_is_a_slip_and_not_a_card_yet_to_be_written():
    (problem,) = card("Steal Brass Kye.", rewrites=True).problems
    assert (problem.severity, problem.rewrites) == ("error", ("Steal Brass Key.",))


def test_both_readings_of_a_doubtful_text_are_offered():
    text = "Draw a card and gain 1 point at the end of your turn."
    (problem,) = card(text, rewrites=True).problems
    readings = [card(rewrite) for rewrite in problem.rewrites]
    assert [reading.status for reading in readings] == ["compiled", "compiled"]
    assert readings[0].program != readings[1].program


@pytest.mark.parametrize(
    "text",
    [
        "Each player draws a card (but not on Sundays).",
        "Draw a card. Everyone else too.",
        "Drwa a crad. Gain 1 point.",
        "Destroy a Thing. (It must be ugly.)",
        "Gain 1 point. Do a backflip twice.",
        "Draw a card. Repeat ad nauseam!",
    ],
)
def test_words_that_could_be_a_rule_are_never_flavour(text):
    result = card(text, rewrites=True)
    assert result.status == "failed"
    assert [fix for fix in result.problems[0].fixes if fix.kind == "flavor"] == []


@pytest.mark.parametrize(
    ("text", "flavour"),
    [
        ("Destroy a Thing. Feel free to cackle.", "Feel free to cackle"),
        ("Destroy an Animal (e.g. a Hen).", "(e.g. a Hen)"),
        ("Draw a card and hum a tune (optional).", "and hum a tune (optional)"),
    ],
)
def test_explain_lists_what_was_set_aside(text, flavour):
    assert card(text).explanation.endswith(f'Set aside as flavour: "{flavour}"')


@pytest.mark.parametrize(
    "loose",
    [
        "action:destroy an opponents animal",
        "ACTION - Destroy an opponent’s Animal!",
        "**Action:** Kill one of an enemy's animals.",
        "Action: Destroy an Animal that an opponent controls.",
    ],
)
def test_loose_writing_compiles_to_the_same_effect(loose):
    assert (
        card(loose, "Thing").explanation
        == card("Action: Destroy an opponent's Animal.", "Thing").explanation
        != ""
    )


def test_check_warns_of_strangers_twins_and_needless_manual_cards(tmp_path):
    deck = write(
        tmp_path / "deck.yaml",
        """
        cards:
          - {title: Brass Key, type: Thing}
          - {title: Thief, type: Action, text: Steal Golden Goose.}
          - {title: Thief, type: Action, text: Draw a card.}
          - {title: Old, type: Action, text: Draw a card., manual: true}
          - {title: Half Done, type: Action, text: Draw a frog., draft: true}
        """,
    )
    result = cli("check", deck)
    assert result.exit_code == 0
    for warning in (
        'deck.yaml:3:46: warning: Thief: no card in this deck is called "Golden Goose"',
        "It will match nothing until such a card is added.",
        'deck.yaml:4:13: warning: a different card on line 3 is also called "Thief"',
        "deck.yaml:5:60: warning: Old is manual, but its text compiles",
        'deck.yaml:6:51: warning: Half Done: the word "frog"',
    ):
        assert warning in result.stderr


def test_the_underline_follows_a_text_through_quotes_and_folded_lines(tmp_path):
    deck = write(
        tmp_path / "deck.yaml",
        r"""
        cards:
          - title: One
            type: Action
            text: >-
              Draw a card,
              then juggle it.
          - {title: Two, type: Action, text: "Gain 1 point.\nSteal \"One\" and juggle it."}
        """,
    )
    lines = cli("check", deck).stderr.splitlines()
    carets = [(lines[at - 1], line) for at, line in enumerate(lines) if set(line) == {" ", "^"}]
    assert [source[line.index("^") : len(line)] for source, line in carets] == ["juggle", "juggle"]


def test_explain_takes_a_text_or_a_title():
    assert cli("explain", "An opponent discards a card.").stdout.splitlines() == [
        "On an Action:",
        "",
        "When you play it:",
        "  Choose an opponent.",
        "  That player discards a card.",
    ]
    assert cli("explain", "lucky 7").stdout.startswith("Lucky 7 (Action, worth 7)\n")
    assert cli("explain", "Your Things can't be stolen.").stdout.startswith("On a Thing:")
    assert cli("explain", "Your Things can't be stolen.", "--type", "Action").exit_code == 1


def test_the_readings_of_an_ambiguous_text_are_offered_in_its_own_words():
    (problem,) = card(
        "Draw a card and gain 1 point if you control a Thing.", rewrites=True
    ).problems
    assert [fix.text for fix in problem.fixes] == [
        "If you control a Thing, draw a card and gain 1 point.",
        "Draw a card. Gain 1 point if you control a Thing.",
    ]
