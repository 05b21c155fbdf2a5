"""A bot that takes whichever move leaves it best placed, looking no further than that move."""

from collections.abc import Callable, Mapping
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from magicnumbers.engine import Decision, Game, Hunch, Move, View
from magicnumbers.engine.moves import ENDS_TURN

#: The most moves tried at one decision. "Choose a number" may offer thousands.
_WIDTH = 24
#: How many of its own follow-up choices a move is tried with, and how many options of each.
#: These only size the move up: a choice that they leave in doubt is thought about when it comes.
_DEPTH = 3
_FOLLOW_UP_WIDTH = 6
_MAX_FOLLOW_UPS = 30
#: When the best move rests on luck: how many of the best are tried again, and how often.
_RIVALS, _MORE_GUESSES = 3, 2
#: Luck that changes a player's prospects by less than this is not worth more guesses.
_SLIGHT = 3
_NO_HUNCH = (-inf, inf)


class _Tried(NamedTuple):
    prospects: float
    #: Whether chance or a hidden card had a say.
    is_lucky: bool = False
    #: The choice that the move brings, and its best option, if that is beyond doubt.
    plan: tuple[Decision, Move] | None = None


class GreedyBot:
    """Tries its moves in a guess at the hidden cards, and asks the game how it then stands."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._plan: tuple[Decision, Move] | None = None

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        plan, self._plan = self._plan, None
        # One draw a decision, so that games which differ in one card go alike for longer.
        seed = self._random.getrandbits(60)
        if plan and plan[0].source == decision.source and plan[0].moves == decision.moves:
            return plan[1]
        view = look()
        results = _sized_up(decision, view.hunches(), partial(view.sample, seed), seed)
        best = _best(results, seed)
        if results[best].is_lucky:
            return self._in_more_guesses(view, seed, best, results, decision.moves[-1])
        self._plan = results[best].plan
        return best

    def _in_more_guesses(
        self, view: View, seed: int, best: Move, results: dict[Move, _Tried], idle: Move
    ) -> Move:
        """`idle` is the move that does nothing, if there is one."""
        world = view.sample(seed + 1)
        again = prospects_after(world, best)
        if abs(again - results[best].prospects) < _SLIGHT:
            return best
        rivals = sorted(results, key=lambda move: -results[move].prospects)[:_RIVALS]
        results.setdefault(idle, _Tried(prospects_after(world, idle), is_lucky=True))
        totals = {move: results[move].prospects for move in (best, *rivals, idle)}
        for guess in range(_MORE_GUESSES):
            world = view.sample(seed + 1 + guess) if guess else world
            for move in totals:
                if move == best and not guess:
                    totals[move] += again
                elif results[move].is_lucky:
                    totals[move] += prospects_after(world, move)
                else:
                    totals[move] += results[move].prospects
        return max(totals, key=totals.__getitem__)


def best_move(world: Game, decision: Decision, random: Random) -> Move:
    """For the pending decision of a game that is already a guess."""
    seed = random.getrandbits(60)
    return _best(_sized_up(decision, world.hunches(), lambda: world, seed), seed)


def _sized_up(
    decision: Decision, hunches: Mapping[Move, Hunch], guess: Callable[[], Game], seed: int
) -> dict[Move, _Tried]:
    """The most hopeful moves come first, so that the rest need not be tried."""
    results, top, world = {}, -inf, None
    for move in sorted(shortlist(decision), key=lambda move: -hunches.get(move, _NO_HUNCH)[1]):
        expected, most = hunches.get(move, _NO_HUNCH)
        if most < top:
            break
        if most == expected:
            results[move] = _Tried(expected)
        else:
            world = world or guess()
            results[move] = _tried(world, move, _DEPTH, seed)
        top = max(top, results[move].prospects)
    return results


def _best(results: Mapping[Move, _Tried], seed: int) -> Move:
    """Ties are broken by chance, so no seat is picked on and no idle ability is used for ever."""
    top = max(result.prospects for result in results.values())
    leaders = [move for move, result in results.items() if result.prospects == top]
    return leaders[seed % len(leaders)]


def shortlist(decision: Decision, width: int = _WIDTH) -> tuple[Move, ...]:
    """The moves, or if there are too many an even spread of them, with the first and the last."""
    moves = decision.moves
    if len(moves) <= width:
        return moves
    return tuple(moves[at * (len(moves) - 1) // (width - 1)] for at in range(width))


def prospects_after(world: Game, move: Move) -> float:
    """How the mover stands once the move has played out, if nobody responds."""
    return _tried(world, move, _DEPTH, None).prospects


def _tried(world: Game, move: Move, depth: int, seed: int | None) -> _Tried:
    """With a `seed` to break ties, it also plans the choice that the move brings."""
    player = move.player
    if move.verb == ENDS_TURN:
        # What the turn's end and the next one's start bring comes after any other move too.
        return _Tried(world.prospects(player))
    luck, world = world.luck(), world.clone()
    world.apply(move)
    choice = _next_choice(world, player, wanted=depth > 0)
    if choice is None:
        return _Tried(world.prospects(player), world.luck() != luck)
    options = shortlist(choice, _FOLLOW_UP_WIDTH)
    is_lucky, is_settled = world.luck() != luck, len(options) == len(choice.moves)
    if len(options) <= 2:
        results = [_tried(world, option, depth - 1, None) for option in options]
    else:
        # Every pair of targets would be too many to try, so one choice is settled at a time.
        results, more_to_choose = [], []
        for option in options:
            trial = world.clone()
            trial.apply(option)
            more_to_choose.append(_next_choice(trial, player, wanted=True) is not None)
            _next_choice(trial, player, wanted=False)
            results.append(_Tried(trial.prospects(player), trial.luck() != luck))
        is_settled &= not any(more_to_choose)
        at = results.index(max(results))
        if more_to_choose[at] and depth > 1:
            results[at] = max(results[at], _tried(world, options[at], depth - 1, None))
    top = max(results).prospects
    is_lucky |= any(result.is_lucky for result in results)
    if seed is None or is_lucky or not is_settled:
        return _Tried(top, is_lucky)
    return _Tried(top, plan=(choice, _best(dict(zip(options, results, strict=True)), seed)))


def _next_choice(world: Game, player: int, *, wanted: bool) -> Decision | None:
    """Play a move on, to its end or, if that is `wanted`, to the player's next real choice."""
    for _ in range(_MAX_FOLLOW_UPS):
        decision = world.decision
        if decision is None or decision.kind in ("turn", "deal"):
            break
        if decision.kind == "response":
            world.apply(decision.moves[-1])
        elif decision.player != player and decision.source is None:
            break  # The rules ask this, not a card, so the move is over.
        elif wanted and decision.player == player and len(decision.moves) > 1:
            return decision
        else:
            world.apply(decision.moves[0])
    return None
