"""Small games for bots to think about."""

from dataclasses import replace
from functools import cache

from magicnumbers import check, explain
from magicnumbers.bots import make_bot
from magicnumbers.bots.bot import ask
from magicnumbers.deck.rules import DEFAULTS
from magicnumbers.games import GAMES
from magicnumbers.games.position import Position, Seat
from magicnumbers.play.designs import design_of
from magicnumbers.play.setup import open_box


@cache
def box(deck):
    return open_box(check(deck), 2)


@cache
def bundled(title):
    (card,) = [card for card in check("magic-numbers").cards if card.card.title == title]
    return design_of(card)


@cache
def thing(value, text=""):
    return _design(f"Thing {value}", value, explain(text, type="Thing"))


@cache
def action(text):
    checked = explain(text, type="Action")
    assert checked.status == "compiled", checked.problems
    return _design(text, 1, checked)


def _design(title, value, checked):
    return design_of(replace(checked, card=replace(checked.card, title=title), value=value))


def position(ann, bob, *others, game="magic-numbers", magic_number=40, **rest):
    """Ann is on turn. Each player is a dict of a Seat's fields."""
    names = ("Ann", "Bob", "Cy")
    seats = tuple(Seat(name, **at) for name, at in zip(names, (ann, bob, *others), strict=False))
    return GAMES[game].from_position(
        Position(seats, magic_number=magic_number, **rest), DEFAULTS[game]
    )


def do(game, *steps):
    for step in steps:
        (move,) = [move for move in game.legal_moves() if game.describe(move) == step]
        game.apply(move)
    return game


def choice(name, game, seed=0):
    return game.describe(ask(make_bot(name, seed), game))


def play_turn(name, game, seed=0):
    """Lets a bot finish Ann's turn, and lists its steps."""
    bot, steps = make_bot(name, seed), []
    while game.decision and game.decision.player == 0 and game.decision.kind != "deal":
        move = ask(bot, game)
        steps.append(game.describe(move))
        game.apply(move)
    return steps


def play_game(game, names, seed):
    """Lets bots finish a game, and lists their moves."""
    bots, moves = [make_bot(name, seed + seat) for seat, name in enumerate(names)], []
    while game.decision is not None:
        moves.append(ask(bots[game.decision.player], game))
        game.apply(moves[-1])
    return moves
