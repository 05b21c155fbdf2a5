"""What greedy leaves out, to be quick, changes nothing that matters."""

from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import pytest

from magicnumbers.bots import make_bot
from magicnumbers.bots.greedy import prospects_after
from magicnumbers.games.weights import Promise, first_guess
from tests.bots.positions import action, box, do, play_turn, position, thing
from tests.conformance import random_moves, snapshot

SPARE = (thing(2), thing(3), thing(4))


def with_weights(game):
    """Bots shortlist only with weights. These know every card, and nothing of its text."""
    guess = first_guess(game.library, None)
    game.weights = replace(guess, cards={d: guess.promise(d) for d in game.designs})
    return game


def shortlisted(game):
    lists = game.shortlists(game.legal_moves())
    return [[move and game.describe(move) for move in shortlist] for shortlist in lists]


@pytest.mark.parametrize("deck", ["magic-numbers", "any-other-business"])
def test_a_rehearsal_goes_as_the_game_would_if_nobody_responded(deck):
    responses = 0
    for seed in range(4):
        game = box(deck).start(["Ann", "Bob", "Cy"], seed)
        for move in islice(random_moves(game, seed), 100):
            rehearsal, real = game.rehearsal(), game.clone()
            rehearsal.apply(move)
            real.apply(move)
            while real.decision and real.decision.kind == "response":
                responses += 1
                real.apply(real.decision.moves[-1])
            if real.decision and real.decision.kind == "turn":
                real.decision = replace(real.decision, moves=rehearsal.decision.moves)
            assert snapshot(rehearsal) == snapshot(real)
    assert responses


def test_of_cards_to_be_lost_only_the_poorest_of_its_own_and_the_best_of_a_rivals_are_tried():
    ann = {"hand": (action("Destroy a Thing."), *SPARE), "table": (thing(5), thing(1), thing(6))}
    bob = {"hand": SPARE, "table": (thing(7), thing(9), thing(8))}
    game = do(with_weights(position(ann, bob, magic_number=90)), "Ann plays Destroy a Thing.")
    assert shortlisted(game) == [["Ann chooses Thing 9", "Ann chooses Thing 1"]]


@pytest.mark.parametrize(
    "text",
    [
        "A Thing you control is worth 3 more for the rest of the round.",
        "Sacrifice a Thing. Gain points equal to twice its value.",
        "Destroy a Thing. Its controller gains 20 points.",
    ],
)
def test_every_card_is_tried_where_more_than_its_loss_is_at_stake(text):
    ann = {"hand": (action(text), *SPARE), "table": (thing(5), thing(1), thing(6))}
    game = do(with_weights(position(ann, {"hand": SPARE})), f"Ann plays {text}")
    assert len(*shortlisted(game)) == 3


@pytest.mark.parametrize(("magic_number", "lists"), [(40, 2), (4, 1)])
def test_things_wait_for_an_action_unless_one_could_end_the_round(magic_number, lists):
    ann = {"hand": (action("Gain 5 points."), *SPARE)}
    game = with_weights(position(ann, {"hand": SPARE}, magic_number=magic_number))
    assert len(shortlisted(game)) == lists
    assert play_turn("greedy", game)[0] == "Ann plays Gain 5 points."


def test_a_borrowed_thing_is_not_taken_for_a_stolen_one():
    loan = action("Gain control of a Thing until the end of your turn.")
    hand = (loan, action("Gain control of a Thing."), *SPARE)
    game = position({"hand": hand}, {"hand": SPARE, "table": (thing(12),)}, magic_number=90)
    borrowed, stolen = (prospects_after(game, move) for move in game.legal_moves()[:2])
    assert stolen - borrowed == pytest.approx(2 * 12)


def knowing(game, design, promise):
    game.weights = with_weights(game).weights.knowing({design: promise})
    return game


def guesses_made(game):
    """How many worlds greedy deals to make its next move."""
    view, seeds = game.view(0), []
    counting = SimpleNamespace(
        sample=lambda seed: seeds.append(seed) or view.sample(seed), shortlists=view.shortlists
    )
    make_bot("greedy", 0).choose(game.decision, lambda: counting)
    return len(seeds)


@pytest.mark.parametrize(
    ("upside", "magic_number", "guesses"), [(1, 90, 0), (9, 90, 1), (1, 10, 1)]
)
def test_a_thing_is_tried_if_its_text_can_matter_or_the_round_is_nearly_over(
    upside, magic_number, guesses
):
    card = thing(9, "Gain 1 point for each Thing you control.")
    game = position({"hand": (card, *SPARE)}, {"hand": SPARE}, magic_number=magic_number)
    assert guesses_made(knowing(game, card, Promise(1, 0, upside))) == guesses


@pytest.mark.parametrize(
    ("text", "mine", "theirs", "guesses"),
    [
        ("Gain control of a Thing worth 6.", (), (thing(5),), 0),
        ("Gain control of a Thing worth 6.", (thing(6),), (), 0),
        ("Gain control of a Thing worth 6.", (), (thing(6),), 1),
        ("Exchange one of your Things for a Thing an opponent controls.", (), (thing(6),), 0),
        ("Destroy a Thing worth 6. Gain 9 points.", (), (), 1),
        # Whether there is such a card is a secret.
        ("Take a Thing worth 12 from the draw pile.", (), (), 1),
    ],
)
def test_an_action_with_no_card_to_work_on_is_not_tried(text, mine, theirs, guesses):
    card = action(text)
    ann, bob = {"hand": (card, *SPARE), "table": mine}, {"hand": SPARE, "table": theirs}
    game = position(ann, bob, magic_number=90, draw_pile=SPARE)
    assert guesses_made(knowing(game, card, Promise(5, 0, 5))) == guesses


@pytest.mark.parametrize(
    ("text", "is_lucky"),
    [
        ("Return all Things to their controllers' hands.", False),
        ("Look at each opponent's hand.", True),
        ("Swap hands with the player on your left.", True),
    ],
)
def test_luck_has_a_say_only_when_a_secret_does(text, is_lucky):
    game = position({"hand": (action(text), *SPARE)}, {"hand": SPARE, "table": SPARE})
    before = game.luck()
    assert (do(game, f"Ann plays {text}").luck() != before) == is_lucky


def test_an_ability_that_gained_nothing_is_tried_again_before_the_turn_is_ended():
    late = thing(1, "Once per turn, you may gain 3 points if you have 5 or more points.")
    ann = {"hand": (action("Gain 5 points."), *SPARE), "table": (late,)}
    game = position(ann, {"hand": SPARE}, magic_number=90)
    play_turn("greedy", game)
    assert game.scores[0] == 8


def test_a_gamble_whose_usual_gain_is_known_needs_one_guess():
    gamble = action("Flip a coin. On heads, gain 20 points. On tails, gain 10 points.")
    hand = (gamble, action("Gain 12 points."), *SPARE)
    game = position({"hand": hand}, {"hand": SPARE}, magic_number=90)
    assert guesses_made(game) > 1
    assert guesses_made(knowing(game, gamble, Promise(15, 0, 5))) == 1
