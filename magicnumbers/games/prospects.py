"""Rough guesses at how well a player stands, which is all that bots know of each game."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from magicnumbers.core.library import Library
from magicnumbers.games.card_game import CardGame
from magicnumbers.games.weights import STOCK, Weights, assets_of, first_guess

if TYPE_CHECKING:
    from magicnumbers.games.magic_numbers import MagicNumbers

#: Larger than any lead in points, so that a bot never passes up a win.
WON = 1e18

#: The share of what a card would bring that counts while it is still in hand.
_UNPLAYED = 0.3

#: How many turns of each player are forecast.
_LAPS = 5
#: The chance that a player who could go out does.
_WILLING = 0.7
#: How far one unseen turn may move the tally from its forecast.
_DOUBT = 15.0
#: Hands larger than this are judged as if they were this size.
_LARGEST_HAND = 16


class _Turn(NamedTuple):
    """What a player is expected to do with one future turn."""

    tally: float
    points: float
    #: The chance that they do not go out.
    stays_in: float


def in_dvorak(game: CardGame, player: int) -> float:
    """The lead in all that players have, each thing at its weight in this deck."""
    if verdict := _verdict(game, player):
        return verdict
    weights = game.weights or first_guess(game.library, game.rules.target_score)
    worth = [
        sum([weights.of(asset) * n for asset, n in assets_of(game, seat, weights.names).items()])
        + _to_come(game, weights, seat)
        for seat in range(len(game.names))
    ]
    held = (game.designs[card] for card in game.hand(player))
    worth[player] += _UNPLAYED * sum([max(0, weights.promise(design).by_text) for design in held])
    return _lead(game, player, worth)


def in_magic_numbers(game: "MagicNumbers", player: int) -> float:
    """The lead in points that a player can expect once this round is scored."""
    if verdict := _verdict(game, player):
        return verdict
    weights = game.weights or first_guess(game.library, None)
    worth = [float(score) for score in game.scores]
    for (seat, name), count in game.stocks.items():
        worth[seat] += count * weights.of((STOCK, name))
    if not game.round_ended:
        for seat in range(len(worth)):
            worth[seat] += game.round_score(seat) + _to_come(game, weights, seat)
        _add_forecast(game, weights, player, worth)
    return _lead(game, player, worth)


def _to_come(game: CardGame, weights: Weights, seat: int) -> float:
    return sum([weights.promise(game.designs[card]).in_play for card in game.things(seat)])


def _verdict(game: CardGame, player: int) -> float:
    if game.outcome is not None:
        return WON if player in game.outcome.winners else -WON
    return -WON if player in game.out else 0


def _lead(game: CardGame, player: int, worth: Sequence[float]) -> float:
    rivals = [worth[seat] for seat in game.turn_order(player)[1:]]
    return worth[player] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def _add_forecast(game: "MagicNumbers", weights: Weights, player: int, worth: list[float]) -> None:
    """Add what each turn to come would bring, times the chance that the round lasts till then."""
    library, order = game.library, game.turn_order(game.active)
    room: float = game.target() - game.tally()
    unseen = 0
    if not game.turns and game.decision is not None and game.decision.player in order:
        unseen = len(order) - order.index(game.decision.player)
        room += unseen * _mean_value(library)
    plans = {
        seat: iter(
            _own_turns(game, weights, seat)
            if seat == player
            else _typical_turns(
                library, min(len(game.hand(seat)), _LARGEST_HAND), weights.usual_action
            )
        )
        for seat in order
    }
    seats = list(order) * _LAPS
    if game.turns and not game.kinds_left(game.active)[0]:
        del seats[0]
    if game.extra_turns:
        seats[:0] = (seat for seat in game.extra_turns if seat in plans)
    for seat, skips in game.skips.items():
        for _ in range(min(skips, seats.count(seat))):
            seats.remove(seat)
    lasts = nobody_out = 1.0
    for seat in seats:
        tally, points, stays_in = next(plans[seat], _IDLE)
        worth[seat] += lasts * points
        room -= tally
        nobody_out *= stays_in
        unseen += seat != player
        short = 0.5 + (room - 0.5) / (1 + _DOUBT * unseen**0.5)
        lasts = nobody_out * short if short < 1 else nobody_out
        if lasts < 0.03:
            break


_IDLE = _Turn(0, 0, 1)


def _own_turns(game: CardGame, weights: Weights, player: int) -> list[tuple[float, float, float]]:
    """The player's Things from the best down, each with the best Action while those last."""
    things, actions = [], []
    for design in map(game.designs.__getitem__, game.hand(player)):
        if design.stays:
            things.append((design.value + weights.promise(design).by_text, design.value))
        else:
            actions.append(weights.promise(design).on_play)
    things.sort(reverse=True)
    actions.sort(reverse=True)
    if game.turns and game.active == player and game.kinds_left(player)[0]:
        # This turn's Action counts once it is played. Else any would seem better than none.
        actions.insert(0, 0)
    things += [(0, 0)] * (len(actions) - len(things))
    actions += [0] * (len(things) - len(actions))
    last = len(things) - 1
    return [
        (value, points + actions[turn], 1 - _WILLING * (turn == last))
        for turn, (points, value) in enumerate(things)
    ]


@lru_cache(maxsize=128)
def _typical_turns(library: Library, cards: int, action: float) -> tuple[_Turn, ...]:
    """The average of `_own_turns` over all hands of a size, for a hand that cannot be seen."""
    deck = len(library.designs)
    values = Counter(design.value for design in library.designs if design.stays)
    thing = values.total() / deck

    def at_least(count: int, share: float) -> float:
        """The chance of holding so many cards of a kind that makes up this share of the deck."""
        return sum(
            comb(cards, n) * share**n * (1 - share) ** (cards - n) for n in range(count, cards + 1)
        )

    def outlasts(turns: int) -> float:
        """The chance of holding more Things, or more Actions, than these turns can play."""
        return (
            1 if 2 * turns < cards else at_least(turns + 1, thing) + at_least(turns + 1, 1 - thing)
        )

    turns = []
    for turn in range(1, min(cards, _LAPS) + 1):
        tally, larger, below = 0.0, values.total(), 0
        for value, count in sorted(values.items()):
            tally += (value - below) * at_least(turn, larger / deck)
            larger, below = larger - count, value
        goes_out = 1 - outlasts(turn) / (outlasts(turn - 1) or 1)
        points = tally + action * at_least(turn, 1 - thing)
        turns.append(_Turn(tally, points, 1 - _WILLING * goes_out))
    return tuple(turns)


@lru_cache(maxsize=8)
def _mean_value(library: Library) -> float:
    return sum(design.value for design in library.designs) / len(library.designs)
