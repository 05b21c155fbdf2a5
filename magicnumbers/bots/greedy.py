"""A bot that takes whichever move leaves it best placed, looking no further than that move."""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from random import Random
from typing import TypeVar

from magicnumbers.engine import NO_HUNCH, Decision, Game, Hunch, Move, Shortlist, View
from magicnumbers.engine.moves import ENDS_TURN, USES
from magicnumbers.engine.records import record

T = TypeVar("T")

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
#: Gains that are this close are the same.
_ROUNDING = 1e-9
#: Guesses at the hidden cards come from so many seeds, since a shuffle made before is free.
_SEEDS = 240

#: The choices that a move brings, each with the option to take.
_Plan = tuple[tuple[Decision, Move], ...]


@record
class _Tried:
    prospects: float
    #: Whether chance or a hidden card had a say, so that another guess could tell more.
    is_lucky: bool = False
    #: As far as it is beyond doubt.
    plan: _Plan = ()


#: Stands for the result of a move that has no other to be compared with.
_UNRIVALLED = _Tried(0)
#: A shortlist's moves, as far as they were worth judging.
_Results = dict[Move | None, _Tried]


class GreedyBot:
    """Tries its moves in a guess at the hidden cards, and asks the game how it then stands."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._plan: _Plan = ()
        #: What each ability would have gained when it was last tried in this turn.
        self._gains: dict[Move, float] = {}

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        plan, self._plan = self._plan, ()
        # One draw a decision, so that games which differ in one card go alike for longer.
        seed = int(self._random.random() * _SEEDS)
        if plan and plan[0][0].source == decision.source and plan[0][0].moves == decision.moves:
            self._plan = plan[1:]
            return plan[0][1]
        view, last = look(), decision.moves[-1]
        worlds = _Guesses(view, seed)
        for shortlist in view.shortlists(decision.moves):
            if last.verb == ENDS_TURN and shortlist.get(last) is NO_HUNCH:
                results = self._with_gains_in_mind(decision.moves, worlds, seed)
            else:
                results = _sized_up(shortlist, worlds, seed)
            best = _best(results, seed)
            if best and results[best].is_lucky and len(results) > 1:
                idle = None if None in shortlist else last
                best = _in_more_guesses(worlds, best, results, idle)
            if best:
                self._plan = results[best].plan
                if best.verb == ENDS_TURN:
                    self._gains.clear()
                return best
        raise AssertionError("The last shortlist has only moves.")

    def _with_gains_in_mind(self, moves: Sequence[Move], worlds: "_Guesses", seed: int) -> _Results:
        """One move seldom changes what an ability gains. So one is tried again only if it would
        still be best, or else before the turn is ended."""
        now = worlds[0].prospects(moves[-1].player)
        shortlist: dict[Move | None, Hunch] = dict.fromkeys(moves, NO_HUNCH)
        for move in self._gains.keys() & moves:
            shortlist[move] = -inf, now + max(0, self._gains[move] - _ROUNDING)
        shortlist[moves[-1]] = now, now
        results = _sized_up(shortlist, worlds, seed)
        for tried, result in results.items():
            if tried and tried.verb == USES:
                self._gains[tried] = inf if result.is_lucky else result.prospects - now
        return results


class _Guesses(dict[int, Game]):
    """Whole games that fit a view, each dealt when it is first wanted."""

    __slots__ = ("_seed", "_view")

    def __init__(self, view: View, seed: int) -> None:
        self._view, self._seed = view, seed

    def __missing__(self, number: int) -> Game:
        self[number] = world = self._view.sample(self._seed + number)
        return world


def _in_more_guesses(
    worlds: _Guesses, best: Move, results: _Results, idle: Move | None
) -> Move | None:
    """`idle` is the move that does nothing, if there is one."""
    again = prospects_after(worlds[1], best)
    if abs(again - results[best].prospects) < _SLIGHT:
        return best
    rivals = sorted(results, key=lambda move: -results[move].prospects)[:_RIVALS]
    if idle and idle not in results:
        results[idle] = _Tried(prospects_after(worlds[1], idle), is_lucky=True)
    totals = {move: results[move].prospects for move in (best, *rivals, idle) if move in results}
    for guess in range(1, _MORE_GUESSES + 1):
        for move in totals:
            if move == best and guess == 1:
                totals[move] += again
            elif move and results[move].is_lucky:
                totals[move] += prospects_after(worlds[guess], move)
            else:
                totals[move] += results[move].prospects
    return max(totals, key=totals.__getitem__)


def best_move(world: Game, decision: Decision, random: Random) -> Move:
    """For the pending decision of a game that is already a guess."""
    seed = random.getrandbits(60)
    shortlists = world.shortlists(decision.moves)
    return next(filter(None, (_best(_sized_up(s, {0: world}, seed), seed) for s in shortlists)))


def _sized_up(shortlist: Shortlist, worlds: Mapping[int, Game], seed: int) -> _Results:
    """The most hopeful moves come first, so that the rest need not be tried."""
    if len(shortlist) == 1:
        return dict.fromkeys(shortlist, _UNRIVALLED)
    results: _Results = {}
    top = -inf
    for move, (expected, most) in sorted(spread([*shortlist.items()]), key=lambda it: -it[1][1]):
        if most < top:
            break
        if most == expected or not move:
            result = _Tried(expected)
        else:
            result = _tried(worlds[0], move, _DEPTH, seed)
            if result.is_lucky and expected > -inf:
                # What it usually brings evens out the luck as well as more guesses would.
                result = _Tried((result.prospects + expected) / 2)
        results[move] = result
        if result.prospects > top:
            top = result.prospects
    return results


def _best(results: Mapping[T, _Tried], seed: int) -> T:
    """Ties are broken by chance, so no seat is picked on and no idle ability is used for ever."""
    top, leaders = -inf, []
    for move, result in results.items():
        if result.prospects > top:
            top, leaders = result.prospects, [move]
        elif result.prospects == top:
            leaders.append(move)
    return leaders[seed % len(leaders)]


def spread(options: Sequence[T], width: int = _WIDTH) -> Sequence[T]:
    """The options, or if there are too many an even spread of them, with the first and last."""
    if len(options) <= width:
        return options
    return [options[at * (len(options) - 1) // (width - 1)] for at in range(width)]


def prospects_after(world: Game, move: Move) -> float:
    """How the mover stands once the move has played out, if nobody responds."""
    return _tried(world, move, _DEPTH, 0).prospects


def _tried(world: Game, move: Move, depth: int, seed: int) -> _Tried:
    player = move.player
    if move.verb == ENDS_TURN:
        # What the turn's end and the next one's start bring comes after any other move too.
        return _Tried(world.prospects(player))
    luck, world = world.luck(), world.rehearsal()
    world.apply(move)
    plan, options = _played_on(world, player, stops=depth > 0)
    if options:
        rest = _with_best_option(world, options, depth, seed)
        prospects, is_lucky, plan = rest.prospects, rest.is_lucky, plan + rest.plan
    else:
        prospects, is_lucky = world.prospects(player), False
    if is_lucky or world.luck() != luck:
        return _Tried(prospects, True)
    return _Tried(prospects, False, plan)


def _with_best_option(world: Game, options: Sequence[Move], depth: int, seed: int) -> _Tried:
    assert world.decision is not None
    unsettled: set[Move] = set()
    if len(options) <= 2:
        results = {option: _tried(world, option, depth - 1, seed) for option in options}
    else:
        # Every pair of targets would be too many to try, so one choice is settled at a time.
        results, luck = {}, world.luck()
        for option in spread(options, _FOLLOW_UP_WIDTH):
            trial = world.rehearsal()
            trial.apply(option)
            if _played_on(trial, option.player, stops=True)[1]:
                unsettled.add(option)
                _played_on(trial, option.player, stops=False)
            results[option] = _Tried(trial.prospects(option.player), trial.luck() != luck)
    best = _best(results, seed)
    top, is_lucky = results[best].prospects, any(result.is_lucky for result in results.values())
    if best in unsettled and depth > 1:
        deeper = _tried(world, best, depth - 1, seed)
        top, is_lucky = max(top, deeper.prospects), is_lucky or deeper.is_lucky
    if unsettled or len(results) < len(options):
        return _Tried(top, is_lucky)
    return _Tried(top, is_lucky, ((world.decision, best), *results[best].plan))


def _played_on(world: Game, player: int, *, stops: bool) -> tuple[_Plan, Sequence[Move]]:
    """Play a move on to its end, or if it `stops`, to the next choice that the player must weigh.

    Gives the player's plain choices on the way, and the options of that one.
    """
    plan: _Plan = ()
    for _ in range(_MAX_FOLLOW_UPS):
        decision = world.decision
        if decision is None or decision.kind in ("turn", "deal"):
            break
        if decision.player != player and decision.source is None:
            break  # The rules ask this, not a card, so the move is over.
        options: Sequence[Move] = decision.moves
        if len(options) > 1:
            options = [*filter(None, next(world.shortlists(options)))]
            if stops and decision.player == player:
                if len(options) > 1:
                    return plan, options
                plan += ((decision, options[0]),)
        world.apply(options[0])
    return plan, ()
