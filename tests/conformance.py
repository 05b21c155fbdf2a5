"""What must hold of every game."""

import pickle
from collections import Counter
from random import Random

import pytest

from magicnumbers.engine import IllegalMove, Move


def random_moves(game, seed):
    """Plays a game out, yielding each move just before it is made."""
    random = Random(seed)
    while game.decision is not None:
        move = random.choice(game.legal_moves())
        yield move
        game.apply(move)


def snapshot(game):
    seats = (None, *range(len(game.names)))
    return game.piles(None), [dict(game.figures(s)) for s in seats], game.decision, game.outcome


def transcript(game, seed):
    return [game.describe(move) for move in random_moves(game, seed)] + [repr(snapshot(game))]


def check_cards_are_kept(game, seed):
    census = game.census()
    for _ in random_moves(game, seed):
        cards = [card for pile in game.piles(None) for card in pile.cards]
        assert len(cards) == len(set(cards))
        assert Counter(map(game.title, cards)) == census
    assert game.census() == census
    assert game.outcome is not None


def check_clones_are_independent(game, seed):
    for number, move in enumerate(random_moves(game, seed)):
        # Pickling a big deck is slow, so a long game is looked at less often as it goes on.
        if number % (7 if number < 140 else 97) == 0:
            before, twin, pickled = snapshot(game), game.clone(), pickle.loads(pickle.dumps(game))
            wanderer = game.clone()
            for _ in zip(range(12), random_moves(wanderer, number), strict=False):
                pass
            assert snapshot(game) == before
            twin.apply(move)
            pickled.apply(move)
            assert snapshot(twin) == snapshot(pickled)


def check_illegal_moves_change_nothing(game, seed):
    for move in random_moves(game, seed):
        before = snapshot(game)
        with pytest.raises(IllegalMove):
            game.apply(Move(move.player, "juggles"))
        assert snapshot(game) == before


def check_views_hide_what_is_hidden(game, seed):
    """Two games that differ only in what a player cannot see give that player one view."""
    for number, _ in enumerate(random_moves(game, seed)):
        if number % 5:
            continue
        player = (game.decision.player + number // 5) % len(game.names)
        view, other = game.view(player), game.redeal(player, number)
        assert view.piles == game.piles(player)
        assert (view.decision is not None) == (game.decision.player == player)
        if view.decision is not None:
            assert view.sample(1).legal_moves() == game.legal_moves()
        if other.piles(player) == view.piles and other.decision == game.decision:
            assert transcript_start(other.view(player).sample(1)) == transcript_start(
                view.sample(1)
            )
        else:
            # Only a chance to respond, which depends on a hidden hand, can have moved play on.
            assert game.decision.player != player or other.piles(player) == view.piles


def transcript_start(game):
    return [
        (snapshot(game), move) for _, move in zip(range(15), random_moves(game, 0), strict=False)
    ]


CHECKS = (
    check_cards_are_kept,
    check_clones_are_independent,
    check_illegal_moves_change_nothing,
    check_views_hide_what_is_hidden,
)
