"""A chain of effects runs to its end if it has one, and otherwise stops the game."""

from magicnumbers.deck import Rules
from magicnumbers.engine import Outcome
from magicnumbers.games.dvorak import Dvorak
from magicnumbers.games.position import Position, Seat
from magicnumbers.play.designs import design_of
from tests.language.helpers import card


def after_playing(action, **things):
    table = []
    for title, text in things.items():
        table.append(design_of(card(text, "Thing")))
        table[-1].title = title
    seats = (Seat("Ann", (design_of(card(action)),), tuple(table)), Seat("Bob"))
    game = Dvorak.from_position(Position(seats), Rules(draw_per_turn=0))
    game.apply(game.legal_moves()[0])
    return game


def test_two_cards_that_set_each_other_off_for_ever_are_named():
    game = after_playing(
        "Gain 1 point.",
        Mint="Whenever you gain points, gain 1 gold.",
        Bank="Whenever you gain gold, gain 1 point.",
        Bystander="Whenever you draw a card, gain 1 point.",
    )
    assert game.outcome == Outcome((), "limit", ("Bank", "Mint"))


def test_a_chain_of_five_thousand_steps_runs_to_its_end():
    game = after_playing(
        "Gain 1 point.",
        Mint="Whenever you gain points, if you have fewer than 2500 points, gain 1 gold.",
        Bank="Whenever you gain gold, gain 1 point.",
    )
    assert (game.outcome, game.scores[0], game.decision.kind) == (None, 2500, "turn")


def test_a_loop_that_wins_is_a_win():
    game = after_playing(
        "Gain 1 point.",
        Pump="Whenever you gain points, gain 1 point.",
        Goal="If you have 1000 or more points, you win.",
    )
    assert game.outcome == Outcome((0,), "card")


def test_an_extra_gain_does_not_set_itself_off():
    game = after_playing("Gain 2 points.", Bonus="Whenever you gain points, gain 1 extra point.")
    assert (game.outcome, game.scores[0]) == (None, 3)


def test_losing_against_cannot_lose_goes_nowhere():
    game = after_playing(
        "Gain 5 points.",
        Curse="If you have 5 or more points, you lose the game.",
        Angel="You can't lose the game.",
    )
    assert (game.outcome, game.decision.kind) == (None, "turn")
