"""Rough guesses at how well a player stands, which is all that bots know of each game."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core import reading
from magicnumbers.core.library import Library
from magicnumbers.core.primitives.ending import WIN
from magicnumbers.effects.lowered import Ends
from magicnumbers.games.card_game import CardGame

if TYPE_CHECKING:
    from magicnumbers.games.magic_numbers import MagicNumbers

#: Larger than any lead in points, so that a bot never passes up a win.
WON = 1e18

#: What it is worth to have all of a number that wins the game.
_DECISIVE = 40

#: How many turns of each player are forecast.
_LAPS = 5
#: The points that an Action is expected to bring, given a turn to play it in.
_ACTION = 2.5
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
    """Only the cards say what wins, so this counts whatever is usually good to have."""
    if verdict := _verdict(game, player):
        return verdict
    limit = game.rules.hand_limit
    worth = [float(score) for score in game.scores]
    weights = _weights(game.library)
    for (seat, name), count in game.stocks.items():
        worth[seat] += count * weights.get(name, 0.5)
    for seat in range(len(worth)) if game.layout.stats else ():
        stats = (reading.stats_of(game, card).values() for card in game.things(seat))
        worth[seat] += sum(map(sum, stats)) / 4
    for seat in range(len(worth)):
        # A full hand is as good as one card short, since the next draw would overflow it.
        cards = len(game.hand(seat)) if limit is None else min(len(game.hand(seat)), limit - 1)
        turns = game.extra_turns.count(seat) - game.skips.get(seat, 0)
        worth[seat] += 2 * len(game.things(seat)) + cards / 2 + 2 * turns
    return _lead(game, player, worth)


@lru_cache(maxsize=8)
def _weights(library: Library) -> dict[str, float]:
    """What one of each number is worth, if a special rule wins or loses the game by it."""
    weights = {}
    rules = [law.rule for rule in library.rules for law in library.designs[rule].laws]
    for ending in (rule for rule in rules if isinstance(rule, Ends)):
        for node in fx.walk(ending):
            match node:
                case fx.Compare(fx.Stock(_, name), fx.Comparison(relation, fx.Number(bound))):
                    is_a_rise = relation in (fx.Relation.AT_LEAST, fx.Relation.ABOVE)
                    size = max(1.5, _DECISIVE / bound) if bound > 0 else 1.5
                    weights[name] = size if is_a_rise == (ending.verb == WIN) else -size
    return weights


def in_magic_numbers(game: "MagicNumbers", player: int) -> float:
    """The lead in points that a player can expect once this round is scored."""
    if verdict := _verdict(game, player):
        return verdict
    worth = [float(score) for score in game.scores]
    if not game.round_ended:
        for seat in range(len(worth)):
            worth[seat] += game.round_score(seat)
        _add_forecast(game, player, worth)
    return _lead(game, player, worth)


def _verdict(game: CardGame, player: int) -> float:
    if game.outcome is not None:
        return WON if player in game.outcome.winners else -WON
    return -WON if player in game.out else 0


def _lead(game: CardGame, player: int, worth: Sequence[float]) -> float:
    rivals = [worth[seat] for seat in game.turn_order(player)[1:]]
    return worth[player] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def _add_forecast(game: "MagicNumbers", player: int, worth: list[float]) -> None:
    """Add what each turn to come would bring, times the chance that the round lasts till then."""
    library, order = game.library, game.turn_order(game.active)
    room: float = game.target() - game.tally()
    unseen = 0
    if not game.turns and game.decision is not None and game.decision.player in order:
        unseen = len(order) - order.index(game.decision.player)
        room += unseen * _mean_value(library)
    plans = {
        seat: iter(
            _own_turns(game, seat)
            if seat == player
            else _typical_turns(library, min(len(game.hand(seat)), _LARGEST_HAND))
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


def _own_turns(game: CardGame, player: int) -> list[tuple[float, float, float]]:
    """The player's Things from the largest down, each with an Action while those last."""
    designs, hand = game.designs, game.hand(player)
    things = sorted([designs[card].value for card in hand if designs[card].stays], reverse=True)
    actions = len(hand) - len(things)
    things += [0] * (actions - len(things))
    last = len(things) - 1
    return [
        (value, value + _ACTION * (turn < actions), 1 - _WILLING * (turn == last))
        for turn, value in enumerate(things)
    ]


@lru_cache(maxsize=128)
def _typical_turns(library: Library, cards: int) -> tuple[_Turn, ...]:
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
        points = tally + _ACTION * at_least(turn, 1 - thing)
        turns.append(_Turn(tally, points, 1 - _WILLING * goes_out))
    return tuple(turns)


@lru_cache(maxsize=8)
def _mean_value(library: Library) -> float:
    return sum(design.value for design in library.designs) / len(library.designs)
