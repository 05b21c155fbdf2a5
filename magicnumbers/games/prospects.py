"""Rough guesses at how well a player stands, which is all that bots know of each game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from magicnumbers.games.card_game import CardGame

if TYPE_CHECKING:
    from magicnumbers.games.magic_numbers import MagicNumbers

#: Larger than any lead in points, so that a bot never passes up a win.
WON = 1e18


def in_dvorak(game: CardGame, player: int) -> float:
    def worth(seat: int) -> float:
        turns = game.extra_turns.count(seat) - game.skips.get(seat, 0)
        return game.scores[seat] + 2 * len(game.things(seat)) + len(game.hand(seat)) / 2 + 2 * turns

    return _lead(game, player, worth)


def in_magic_numbers(game: "MagicNumbers", player: int) -> float:
    def worth(seat: int) -> float:
        return game.scores[seat] + (0 if game.round_ended else game.round_score(seat))

    return _lead(game, player, worth)


def _lead(game: CardGame, player: int, worth: Callable[[int], float]) -> float:
    if game.outcome is not None:
        return WON if player in game.outcome.winners else -WON
    if player in game.out:
        return -WON
    rivals = [worth(seat) for seat in game.turn_order(player)[1:]]
    return worth(player) - (max(rivals) + sum(rivals) / len(rivals)) / 2
