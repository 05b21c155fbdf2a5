"""Rough guesses at how well a player stands, which is all that bots know of each game."""

from typing import TYPE_CHECKING

from magicnumbers.games.card_game import CardGame
from magicnumbers.games.forecast import Forecast
from magicnumbers.games.weights import first_guess, worth_of

if TYPE_CHECKING:
    from magicnumbers.games.magic_numbers import MagicNumbers

#: Larger than any lead in points, so that a bot never passes up a win.
WON = 1e18

#: The share of what a card would bring that counts while it is still in hand.
_UNPLAYED = 0.3


def in_dvorak(game: CardGame, player: int) -> float:
    """The lead in all that players have, each thing at its weight in this deck."""
    if verdict := _verdict(game, player):
        return verdict
    weights = game.weights or first_guess(game.library, game.rules.target_score)
    own, *rivals = [worth_of(game, seat, weights) for seat in game.turn_order(player)]
    for card in game.hand(player):
        on_play, in_play, _ = weights.promise(game.designs[card])
        if on_play + in_play > 0:
            own += _UNPLAYED * (on_play + in_play)
    return own - (max(rivals) + sum(rivals) / len(rivals)) / 2


def in_magic_numbers(game: "MagicNumbers", player: int) -> float:
    """The lead in points that a player can expect once this round is scored."""
    if verdict := _verdict(game, player):
        return verdict
    forecast = Forecast(game, player)
    return forecast.lead(forecast.things, forecast.actions)


def _verdict(game: CardGame, player: int) -> float:
    if game.outcome is not None:
        return WON if player in game.outcome.winners else -WON
    return -WON if player in game.out else 0
