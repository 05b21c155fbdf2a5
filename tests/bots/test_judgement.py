"""The bots make the moves that a sensible player would."""

import re

import pytest

from magicnumbers import check
from magicnumbers.deck import bundled_decks
from magicnumbers.play.setup import open_box
from tests.bots.positions import (
    action,
    box,
    choice,
    do,
    play_game,
    play_turn,
    position,
    thing,
)
from tests.helpers import ROOT, write

thinkers = pytest.mark.parametrize("name", ["greedy", "search"])
SPARE = (thing(2), thing(3), thing(4))


@thinkers
def test_it_destroys_the_best_thing_of_an_opponent(name):
    ann = {"hand": (action("Destroy a Thing."), *SPARE), "table": (thing(12),)}
    game = position(ann, {"hand": SPARE, "table": (thing(1), thing(9))}, magic_number=90)
    assert "Ann chooses Thing 9" in play_turn(name, game)


@thinkers
def test_it_keeps_an_action_that_would_hurt(name):
    game = position({"hand": (action("Lose 9 points."), *SPARE)}, {"hand": SPARE})
    assert play_turn(name, game)[1:] == ["Ann ends turn"]


def test_greedy_keeps_one_that_would_hurt_only_a_little():
    hand = (action("Lose 1 point."), *SPARE)
    game = position({"hand": hand}, {"hand": SPARE}, magic_number=9)
    assert play_turn("greedy", game)[1:] == ["Ann ends turn"]


def test_greedy_does_not_harm_itself_to_put_off_a_rivals_turn():
    bob = {"hand": SPARE, "table": (thing(1, "At the start of your turn, gain 9 points."),)}
    game = position({"hand": (action("Lose 5 points."),)}, bob, game="dvorak")
    assert play_turn("greedy", game) == ["Ann ends turn"]


@thinkers
def test_it_does_not_end_a_round_that_would_lose_the_game(name):
    bob = {"hand": SPARE, "table": (thing(10),), "score": 40}
    game = position({"hand": (thing(9), thing(1))}, bob, magic_number=15)
    assert choice(name, game) == "Ann plays Thing 1"


@thinkers
def test_it_takes_a_win_over_more_points_later(name):
    ann = {
        "hand": (action("End the round."), thing(1), thing(1)),
        "table": (thing(5),),
        "score": 45,
    }
    game = position(ann, {"hand": (thing(20),) * 3, "score": 44})
    play_turn(name, game)
    assert game.outcome.winners == (0,)


@thinkers
def test_it_cancels_a_theft(name):
    theft = action("Gain control of a Thing.")
    bob = {"hand": (action("Cancel an Action."), *SPARE), "table": (thing(12),)}
    game = do(position({"hand": (theft, *SPARE)}, bob), f"Ann plays {theft.title}")
    assert choice(name, game) == "Bob plays Cancel an Action."


@thinkers
def test_a_choice_among_thousands_is_not_tried_one_by_one(name):
    greed = action("Choose a number from 1 to 1000. Gain that many points.")
    game = do(position({"hand": (greed, *SPARE)}, {"hand": SPARE}), f"Ann plays {greed.title}")
    assert choice(name, game) == "Ann chooses 1000"


def test_greedy_does_not_use_an_idle_ability_for_ever():
    fidget = thing(1, "As often as you like, you may look at the top card of the draw pile.")
    assert fidget.usable
    game = position({"hand": SPARE, "table": (fidget,)}, {"hand": SPARE}, draw_pile=SPARE)
    assert len(play_turn("greedy", game)) < 20


def test_search_plans_two_cards_to_go_out_on_the_magic_number():
    hand = (action("Discard up to two cards."), thing(2), thing(7), thing(9))
    game = position({"hand": hand}, {"hand": SPARE, "table": (thing(30),)}, magic_number=37)
    play_turn("search", game)
    assert game.scores == [37, 30]


def test_search_weighs_a_gamble_that_one_guess_cannot():
    gamble = action("Roll a die. On a 6, gain 12 points. Otherwise, lose 9 points.")
    game = position({"hand": (gamble, *SPARE)}, {"hand": SPARE})
    do(game, "Ann plays Thing 4")
    assert {choice("search", game, seed) for seed in range(12)} == {"Ann ends turn"}


@pytest.fixture
def dvorak(tmp_path):
    deck = """
        game: dvorak
        rules: {target_score: 12}
        cards:
          - {title: Orchard, type: Thing, text: "Action: Gain 2 points.", copies: 4}
          - {title: Shed, type: Thing, copies: 6}
          - {title: Crop, type: Action, text: Gain 1 point for each Thing you control., copies: 5}
          - {title: Frost, type: Action, text: Destroy a Thing., copies: 5}
          - {title: Blight, type: Action, text: A player loses 3 points., copies: 5}
    """
    return open_box(check(write(tmp_path / "farm.yaml", deck)), 2)


def wins(box, name, rival, games):
    won = 0
    for seed in range(games):
        game, seat = box.start(["Ann", "Bob"], seed), seed % 2
        play_game(game, [rival, name] if seat else [name, rival], seed)
        won += game.outcome.winners == (seat,)
    return won


def test_greedy_beats_random_at_magic_numbers():
    assert wins(box("magic-numbers"), "greedy", "random", 60) >= 48


@pytest.mark.parametrize("name", ["greedy", "search:12"])
def test_it_beats_random_at_dvorak(dvorak, name):
    assert wins(dvorak, name, "random", 10) >= 8


@pytest.mark.parametrize("deck", bundled_decks())
def test_all_three_share_a_table_at_any_game_and_a_seed_repeats_it(deck):
    games = [box(deck).start(["Ann", "Bob", "Cy"], 5) for _ in range(2)]
    first, second = (play_game(game, ["random", "greedy", "search:6"], 5) for game in games)
    assert first == second
    assert games[0].outcome.winners


def test_no_bot_knows_a_card_by_name():
    parts = ("bots/*.py", "learning/*.py", "games/prospects.py", "games/weights.py")
    files = [file for part in parts for file in (ROOT / "magicnumbers").glob(part)]
    code = "".join(file.read_text(encoding="utf-8") for file in files)
    assert not [d.title for d in box("magic-numbers").library.designs if d.title in code]
    assert not re.search(r"\.title\b", code)
