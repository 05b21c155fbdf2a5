"""The language composes, and drops no word."""

import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicnumbers.deck import Rules
from magicnumbers.games.dvorak import Dvorak
from magicnumbers.games.position import Position, Seat
from magicnumbers.play.designs import design_of
from tests.language.helpers import PROPS, card, checked, checker, playtest

seeded = settings(derandomize=True, deadline=None, database=None)

#: Ann controls a Hen; Bob a Goat, a Barn and the Brass Key.
SELECTORS = {
    "all Things": {"Hen", "Goat", "Barn", "Brass Key"},
    "every Animal": {"Hen", "Goat"},
    "a Building": {"Barn"},
    "Brass Key": {"Brass Key"},
    "all Things worth 3 or more": {"Goat", "Barn"},
    "the Thing with the highest value": {"Barn"},
    "an opponent's Animal": {"Goat"},
    "all non-Animal Things": {"Barn", "Brass Key"},
    "all Things except Buildings": {"Hen", "Goat", "Brass Key"},
    "every Thing with an odd value": {"Hen", "Goat"},
    'a Thing with "Key" in its title': {"Brass Key"},
    "all Animals your opponents control": {"Goat"},
    "all Animals or Buildings": {"Hen", "Goat", "Barn"},
}
#: Each verb, and the pile that it leaves its object in.
VERBS = {
    "Destroy {}.": ("discard pile", None),
    "Remove {} from the game.": ("removed", None),
    "Put {} into your hand.": ("hand", 0),
    "Put {} on the bottom of the draw pile.": ("draw pile", None),
    "Shuffle {} into the draw pile.": ("draw pile", None),
    "Gain control of {}.": ("table", 0),
}


def played(text):
    """The game once Ann has played a text, taking the first option of every choice."""
    hen, goat, barn, key, _ = (design_of(checker().check(prop)) for prop in PROPS)
    action = card(text)
    assert action.status == "compiled", action.problems
    seats = (Seat("Ann", (design_of(action),), (hen,)), Seat("Bob", table=(goat, barn, key)))
    game = Dvorak.from_position(Position(seats), Rules(draw_per_turn=0))
    game.apply(game.legal_moves()[0])
    while game.decision.kind != "turn":
        game.apply(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(("verb", "selector"), list(product(VERBS, SELECTORS)))
def test_every_verb_takes_every_selector(verb, selector):
    game = played(verb.format(selector))
    pile = next(pile for pile in game.piles(None) if pile[:2] == VERBS[verb])
    already_there = {"Hen"} if pile.name == "table" else set()
    assert set(map(game.title, pile.cards)) - {"Test Card"} == SELECTORS[selector] | already_there


@pytest.mark.parametrize(
    "selector", [words for words in SELECTORS if words.startswith(("all", "every"))]
)
def test_every_selector_can_be_counted(selector):
    cards = selector.split(" ", 1)[1]
    if "control" not in cards:
        cards = re.sub("Things?|Animal$|(?<=or )Buildings", r"\g<0> in play", cards)
    assert played(f"Gain points equal to the number of {cards}.").scores[0] == len(
        SELECTORS[selector]
    )


def test_a_count_that_does_not_say_whose_cards_is_offered_both_ways():
    (problem,) = card("Gain 1 point for each Animal.", rewrites=True).problems
    assert sorted(played(rewrite).scores[0] for rewrite in problem.rewrites) == [1, 2]


def test_one_all_and_one_controller_cover_both_kinds_between_them():
    game = played("Destroy all Animals and Buildings your opponents control.")
    tables = [pile.cards for pile in game.piles(None) if pile.name == "table"]
    assert [list(map(game.title, cards)) for cards in tables] == [["Hen"], ["Brass Key"]]


@pytest.mark.parametrize("link", [" and ", ", then ", ", and then ", "; ", ". Then ", ", "])
def test_steps_happen_in_written_order(link):
    assert played(f"Gain 3 points{link}double your score{link}lose 1 point.").scores[0] == 5


commands = st.one_of(
    st.builds(
        lambda verb, selector: verb.format(selector)[:-1].replace("D", "d", 1),
        *map(st.sampled_from, (list(VERBS), list(SELECTORS))),
    ),
    st.sampled_from(["draw two cards", "discard a card", "gain 3 gold", "take an extra turn"]),
)
conditions = st.sampled_from(
    [
        ("you control an Animal", "you do not control an Animal"),
        ("you have 5 or more points", "you don't have 5 or more points"),
        ("you are wearing a hat", "you are not wearing a hat"),
        ("Brass Key is in play", "Brass Key is not in play"),
        ("your score is odd", "your score is not odd"),
    ]
)


def all_differ(*texts, type="Action"):
    results = [card(text, type) for text in texts]
    assert [result.problems for result in results] == [()] * len(texts)
    assert len({result.program for result in results}) == len(texts)
    assert len({result.explanation for result in results}) == len(texts)


@settings(seeded, max_examples=30)
@given(commands, conditions)
def test_removing_an_if_a_may_or_a_not_changes_the_effect(command, condition):
    holds, does_not = condition
    all_differ(
        f"{command}.",
        f"You may {command}.",
        f"If {holds}, {command}.",
        f"If {does_not}, {command}.",
        f"If {holds}, you may {command}.",
    )


@settings(seeded, max_examples=15)
@given(
    st.sampled_from(
        [
            "Your Things can't be destroyed",
            "Nobody may play Actions",
            "Your hand limit is 7",
            "Animals are worth 2 more",
            "Gain control of a Thing",
        ]
    ),
    st.permutations(["this turn", "until your next turn", "until the end of your next turn"]),
)
def test_removing_or_changing_a_duration_changes_the_effect(rule, durations):
    all_differ(f"{rule}.", *(f"{rule} {duration}." for duration in durations[:2]), type="Thing")


@st.composite
def mangled(draw):
    """Practice cards with words dropped, doubled, swapped and spliced in from one another."""
    texts = st.sampled_from([c.card.text for c in checked("practice.yaml").cards if c.card.text])
    words, other = draw(texts).split(" "), draw(texts).split(" ")
    for _ in range(draw(st.integers(1, 3))):
        at, start = draw(st.integers(0, len(words))), draw(st.integers(0, len(other)))
        words[at : at + draw(st.integers(0, 2))] = other[start : start + draw(st.integers(0, 3))]
    return " ".join(words)


@settings(seeded, max_examples=60)
@given(st.one_of(mangled(), mangled(), st.text(max_size=60)), st.sampled_from(["Thing", "Action"]))
def test_any_text_compiles_or_gets_a_diagnostic(text, type):
    result = card(text, type)
    if result.status == "failed":
        assert str(result.problems[0])
    else:
        assert result.explanation


def test_a_sentence_of_idle_words_is_refused():
    assert card("For any reason. Draw a card.").status == "failed"


@pytest.mark.parametrize(("answer", "score"), [("accepts", 2), ("declines", 0)])
def test_a_may_can_follow_a_cost(answer, score):
    playtest(
        "Discard a card: you may gain 2 points.",
        "Action",
        f"""
        players: {{Ann: {{hand: [Subject, Hen]}}, Bob: {{}}}}
        steps:
          - Ann plays Subject
          - Ann {answer}
          - expect: {{Ann: {{hand: [], score: {score}}}}}
        """,
    )


@pytest.mark.parametrize(("answer", "score"), [("accepts", 2), ("declines", 0)])
def test_a_may_can_follow_an_or(answer, score):
    playtest(
        "Discard a card or you may gain 2 points.",
        "Action",
        f"""
        players: {{Ann: {{hand: [Subject, Hen]}}, Bob: {{}}}}
        steps:
          - Ann plays Subject
          - Ann chooses you may
          - Ann {answer}
          - expect: {{Ann: {{hand: [Hen], score: {score}}}}}
        """,
    )
