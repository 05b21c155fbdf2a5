"""A bot that takes whichever move leaves it best placed, looking no further than that move."""

from collections.abc import Callable
from random import Random

from magicnumbers.engine import Decision, Game, Move, View
from magicnumbers.engine.moves import ENDS_TURN

#: The most moves tried at one decision. "Choose a number" may offer thousands.
_WIDTH = 24
#: How many of its own follow-up choices a move is tried with, and how many options of each.
#: These only size the move up: when the choice really comes, it is a decision like any other.
_DEPTH = 3
_FOLLOW_UP_WIDTH = 6
_MAX_FOLLOW_UPS = 30
#: When the best move rests on luck: how many of the best are tried again, and how often.
_RIVALS, _MORE_GUESSES = 3, 2


class GreedyBot:
    """Tries each move in a guess at the hidden cards, and asks the game how it then stands."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        view, random = look(), self._random
        world = view.sample(random.getrandbits(60))
        totals = {move: prospects_after(world, move) for move in shortlist(decision)}
        moves = sorted(totals, key=lambda move: (-totals[move], random.random()))
        best = moves[0]
        if best.verb == ENDS_TURN:
            return best
        world = view.sample(random.getrandbits(60))
        if (again := prospects_after(world, best)) == totals[best]:
            return best
        # It rests on luck, so it meets its rivals in more guesses. The last move is to do nothing.
        moves = list(dict.fromkeys([*moves[:_RIVALS], decision.moves[-1]]))
        for guess in range(_MORE_GUESSES):
            world = view.sample(random.getrandbits(60)) if guess else world
            for move in moves:
                is_known = move == best and not guess
                totals[move] += again if is_known else prospects_after(world, move)
        return max(moves, key=totals.__getitem__)


def best_move(world: Game, decision: Decision, random: Random) -> Move:
    """Ties are broken by chance, so no seat is picked on and no idle ability is used for ever."""
    return max(
        shortlist(decision),
        key=lambda move: (prospects_after(world, move), random.random()),
    )


def shortlist(decision: Decision, width: int = _WIDTH) -> tuple[Move, ...]:
    """The moves, or if there are too many an even spread of them, with the first and the last."""
    moves = decision.moves
    if len(moves) <= width:
        return moves
    return tuple(moves[at * (len(moves) - 1) // (width - 1)] for at in range(width))


def prospects_after(world: Game, move: Move, depth: int = _DEPTH) -> float:
    """How the mover stands once the move has played out, if nobody responds."""
    if move.verb == ENDS_TURN:
        # What the turn's end and the next one's start bring comes after any other move too.
        return world.prospects(move.player)
    world = world.clone()
    world.apply(move)
    choice = _next_choice(world, move.player, wanted=depth > 0)
    if choice is None:
        return world.prospects(move.player)
    options = shortlist(choice, _FOLLOW_UP_WIDTH)
    if len(options) <= 2:
        return max(prospects_after(world, option, depth - 1) for option in options)
    # Every pair of targets would be too many to try, so one choice is settled at a time.
    values, more_to_choose = [], []
    for option in options:
        trial = world.clone()
        trial.apply(option)
        more_to_choose.append(_next_choice(trial, move.player, wanted=True) is not None)
        _next_choice(trial, move.player, wanted=False)
        values.append(trial.prospects(move.player))
    best = values.index(max(values))
    if more_to_choose[best] and depth > 1:
        return max(values[best], prospects_after(world, options[best], depth - 1))
    return values[best]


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
