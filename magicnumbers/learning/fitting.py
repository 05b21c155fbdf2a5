"""Fits the weight of each asset to how self-play went, by least-squares temporal differences.

A position should be worth what the next one is, and the last what the result is. That is far less
noisy than regression on results alone, and it credits a resource with what it is turned into.
"""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.core.library import Library
from magicnumbers.core.primitives.ending import LOSE, WIN
from magicnumbers.games import CardGame
from magicnumbers.games.magic_numbers import MagicNumbers
from magicnumbers.games.weights import (
    HAND,
    POINTS,
    STAT,
    STOCK,
    THINGS,
    TURNS,
    Asset,
    Weights,
    assets_of,
    first_guess,
)
from magicnumbers.learning.self_play import Duel, Pulse, turns_of

#: Self-play stops at whichever of these comes first.
_GAMES, _MOVES = 160, 7_000
#: If none of this many games has a winner, there is nothing to learn from.
_HOPELESS = 6
#: What a game that ends in an endless chain costs, in moves.
_LOOP = 2_500
#: The lead that a win stands for. A race is as good as won well before a rival is lapped.
_WIN = 25
#: How much of the credit for a surprise passes back to each earlier turn.
_TRACE = 0.8
#: How many games' worth of evidence the first guess counts for.
_TRUST = 8
#: A keyword is a stat that few Things have, and seldom what a game turns on.
_RARE_STAT = 9
_MOST_NAMES = 12
_ON_TURN: Asset = ("on turn", "")


class _Record(NamedTuple):
    #: The first seat's lead in each asset, as each turn began.
    leads: list[dict[Asset, int]]
    result: float


def fitted(duel: Duel, pulse: Pulse) -> dict[Asset, float]:
    in_points = isinstance(duel.start(0), MagicNumbers)
    guess = first_guess(duel.library, None if in_points else duel.rules.target_score)
    names = frozenset(() if in_points else _names_that_matter(duel.library))
    records: list[_Record] = []
    spent = 0
    for number in range(_GAMES):
        game, leads, moves = duel.start(number), [], 0
        for moves in turns_of(game, number, pulse):  # noqa: B007
            leads.append(_leads(game, names))
        if game.outcome and len(game.outcome.winners) == 1 and leads:
            records.append(_Record(leads, -_WIN if game.outcome.winners[0] else _WIN))
        spent += moves + _LOOP * bool(game.outcome and game.outcome.loop)
        if spent > _MOVES or (number + 1 == _HOPELESS and not _can_teach(records, in_points)):
            break
    if not _can_teach(records, in_points):
        return dict(guess.assets)
    if in_points:
        return dict(guess.assets) | _in_points(records, guess, duel.rules.target_score or 1)
    found = _solved(records, guess)
    # A turn is seldom seen owed, but it is worth the difference between moving and waiting.
    found[TURNS] = max(2 * found.pop(_ON_TURN), guess.of(TURNS))
    # Aimless players who hold many cards are those who failed to play them.
    found[HAND] = max(found.get(HAND, 0), guess.of(HAND) / 2)
    for asset, weight in found.items():
        # They also waste their Things. So one is worth having, unless it clearly does harm.
        if asset[0] in (THINGS[0], STAT) and weight > -guess.of(asset):
            found[asset] = max(weight, guess.of(asset) / 2)
    return dict(guess.assets) | found


def _can_teach(records: list[_Record], in_points: bool) -> bool:
    """In Magic Numbers the worth of a point is known, so only other numbers need a weight."""
    sorts = (sort for record in records for lead in record.leads for sort, _ in lead)
    return STOCK in sorts if in_points else bool(records)


def _in_points(records: list[_Record], guess: Weights, target: int) -> dict[Asset, float]:
    rate = _WIN / target
    scaled = {asset: weight * rate for asset, weight in guess.assets.items()}
    found = _solved(records, replace(guess, assets=scaled | {POINTS: rate}))
    rate = max(rate, found.get(POINTS, rate))
    return {asset: weight / rate for asset, weight in found.items() if asset[0] == STOCK}


def _names_that_matter(library: Library) -> list[str]:
    """The types and titles of Things that are spoken of where a game can be won or lost."""
    designs = list(dict.fromkeys(library.designs))
    things = [design.names for design in designs if design.stays]
    endings = tuple(design.program for design in designs if ends_games(design.program))
    said = (node.key for node in fx.walk(endings) if isinstance(node, fx.IsA))
    telling = (
        key for key in dict.fromkeys(said) if 0 < sum(key in t for t in things) < len(things)
    )
    return list(islice(telling, _MOST_NAMES))


def ends_games(program: fx.Program) -> bool:
    return any(getattr(node, "verb", None) in (WIN, LOSE) for node in fx.walk(program))


def _leads(game: CardGame, names: frozenset[str]) -> dict[Asset, int]:
    leads, theirs = (assets_of(game, seat, names) for seat in (0, 1))
    for asset, count in theirs.items():
        leads[asset] = leads.get(asset, 0) - count
    if isinstance(game, MagicNumbers):
        leads = {asset: lead for asset, lead in leads.items() if asset[0] == STOCK}
        leads[POINTS] = game.scores[0] + game.round_score(0) - game.scores[1] - game.round_score(1)
    leads[_ON_TURN] = -1 if game.active else 1
    return leads


def _solved(records: list[_Record], guess: Weights) -> dict[Asset, float]:
    assets = sorted({a for record in records for lead in record.leads for a in lead if lead[a]})
    size = len(assets)
    # Each row is one equation: its coefficients, and then its right-hand side.
    rows = [[0.0] * (size + 1) for _ in assets]
    squares = [0.0] * size
    for leads, result in records:
        states = [[lead.get(asset, 0) for asset in assets] for lead in leads]
        trace = [0.0] * size
        for at, state in enumerate(states, 1):
            step: list[float] = [*state, result]
            if at < len(states):
                step = [*(now - then for now, then in zip(state, states[at], strict=True)), 0]
            for row, count in enumerate(state):
                trace[row] = credit = trace[row] * _TRACE + count
                squares[row] += count * count / len(states)
                if credit:
                    rows[row] = [a + credit * b for a, b in zip(rows[row], step, strict=True)]
    for at, asset in enumerate(assets):
        # The floor keeps a rare asset from taking the credit for the few games that it was in.
        floor = _RARE_STAT if asset[0] == STAT else 1
        pull = _TRUST * max(floor, squares[at] / len(records)) / (1 - _TRACE)
        rows[at][at] += pull
        rows[at][size] += pull * guess.of(asset)
    return dict(zip(assets, _eliminated(rows), strict=True))


def _eliminated(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination, with partial pivoting."""
    for at in range(len(rows)):
        best = max(range(at, len(rows)), key=lambda row: abs(rows[row][at]))
        rows[at], rows[best] = rows[best], rows[at]
        pivot = [number / (rows[at][at] or 1) for number in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]
