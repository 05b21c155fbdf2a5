"""How well a PINKs player stands, judged from what that player can see.

A round won is worth 1, less the handicap that it hands the others: a wide margin all but
gives the next round away.
"""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt, tanh

from magicnumbers.games.pinks_table import BOOSTING, SCORED, PinksTable, forced_by
from magicnumbers.games.prospects import WON

#: Bots expect a big lead to be some tens of points.
_POINTS = 15
_GAME = 3.0
#: A huge handicap is worth this many rounds, and one of `_TELLING` cards three quarters of it.
_HANDICAP = 0.9
_TELLING = 2.5
_NOS = 0.15
#: The middles of seven equally likely slices of a bell curve, in standard deviations.
_LUCK = (-1.47, -0.79, -0.37, 0.0, 0.37, 0.79, 1.47)


def prospects(table: PinksTable, player: int) -> float:
    if table.outcome is not None:
        return WON if player in table.outcome.winners else -WON
    return _POINTS * _in_rounds(table, player)


def _in_rounds(table: PinksTable, player: int) -> float:
    card = sum(table.pack) / len(table.pack) or 1.0
    nos = [len(cards) for cards in table.nos]
    if table.phase == SCORED:
        return _standing(player, table.wins, table.handicaps, nos, card)
    if table.phase == BOOSTING:
        return _if_scored(table, player, table.totals, nos, card)
    hand = table.numbers_of(table.chosen[player] or table.hands[player])
    sizes = [table.declared[player]] if table.declared[player] else range(1, len(hand) + 1)
    picks = {pick for size in sizes for pick in combinations(sorted(hand), size)}
    return max(_if_played(table, player, pick, card) for pick in picks)


def _if_played(table: PinksTable, player: int, pick: Sequence[int], card: float) -> float:
    """The average result of some cards against the others' declarations."""
    forcing = forced_by(pick)
    nos, expected, spreads = [], [], []
    for seat, handicap in enumerate(table.handicaps):
        forced = 0 if seat == player else min(forcing, len(table.nos[seat]))
        unseen = 0 if seat == player else (table.declared[seat] or 3) + forced
        nos.append(len(table.nos[seat]) - forced)
        expected.append(handicap + (sum(pick) if seat == player else unseen * card))
        spreads.append(card / 2 * sqrt(unseen))
    # The best of several rivals does better than any one of them is expected to.
    crowd = sqrt(len(nos) - 2) / 2
    results = (
        [mean + (luck + crowd) * spread for mean, spread in zip(expected, spreads, strict=True)]
        for luck in _LUCK
    )
    return sum([_if_scored(table, player, totals, nos, card) for totals in results]) / len(_LUCK)


def _if_scored(
    table: PinksTable, player: int, totals: Sequence[float], nos: Sequence[int], card: float
) -> float:
    best = max(totals)
    wins = [won + (total == best) for won, total in zip(table.wins, totals, strict=True)]
    if max(wins) < table.rules.wins:
        return _standing(player, wins, [best - total for total in totals], nos, card)
    # With the game at stake, only the gap matters: NOS cards are there to close it.
    rival = max(total for seat, total in enumerate(totals) if seat != player)
    edge = 0.5 * tanh((totals[player] - rival) / (_TELLING * card))
    return _GAME - 0.6 + edge if wins[player] >= table.rules.wins else 0.6 - _GAME + edge


def _standing(
    player: int, wins: Sequence[int], handicaps: Sequence[float], nos: Sequence[int], card: float
) -> float:
    worth = [
        won + _HANDICAP * tanh(handicap / (_TELLING * card)) + _NOS * left
        for won, handicap, left in zip(wins, handicaps, nos, strict=True)
    ]
    own = worth.pop(player)
    lead = own - (max(worth) + sum(worth) / len(worth)) / 2
    # Squeezed, so that no lead is as good as the game itself.
    return (_GAME - 1) * tanh(lead / (_GAME - 1))
