"""A bot that plays each move out in many guesses at the hidden cards."""

from collections.abc import Callable
from math import ceil, log2
from operator import gt
from random import Random

from magicnumbers.bots.greedy import best_move, prospects_after, spread
from magicnumbers.engine import Decision, Game, Move, View

#: The most play-outs for one decision.
DEFAULT_ITERATIONS = 200
#: The most moves that are played out. Greedy's judgement picks them.
_CANDIDATES = 6
_MAX_PLAY_OUT = 40
#: A move is dropped if it has not beaten the best in any of so many worlds.
_WORLDS_WITHOUT_LUCK, _WORLDS_WITH_LUCK = 4, 16
#: The lead that counts as half way from an even game to a won one.
_CLEAR_LEAD = 30


class SearchBot:
    """Information-set Monte Carlo. An iteration plays one move out in one possible world.

    All moves meet the same worlds, so luck cancels between them, and the worse half is dropped
    at each stage (sequential halving), so the budget goes to the close calls.
    """

    def __init__(self, seed: int, *, iterations: int = DEFAULT_ITERATIONS) -> None:
        self._random = Random(seed)
        self._iterations = iterations

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        view, random = look(), self._random
        moves = list(spread(decision.moves))
        if len(moves) > _CANDIDATES:
            world = view.sample(random.getrandbits(60))
            moves.sort(key=lambda move: -prospects_after(world, move))
            del moves[_CANDIDATES:]
        random.shuffle(moves)
        results: dict[Move, list[float]] = {move: [] for move in moves}
        stages, enough = ceil(log2(len(moves))), _WORLDS_WITHOUT_LUCK
        while len(moves) > 1:
            half = ceil(len(moves) / 2)
            for _ in range(max(1, self._iterations // (stages * len(moves)))):
                world = view.sample(random.getrandbits(60))
                for move in moves:
                    result, is_lucky = _play_out(world, move, random)
                    results[move].append(result)
                    enough = _WORLDS_WITH_LUCK if is_lucky else enough
                moves.sort(key=lambda move: -sum(results[move]))
                if len(best := results[moves[0]]) >= enough:
                    moves[1:] = [m for m in moves[1:] if any(map(gt, results[m], best))]
                    if len(moves) == 1:
                        break
            del moves[half:]
        return moves[0]


def _play_out(world: Game, move: Move, random: Random) -> tuple[float, bool]:
    """How the mover stands, from -1 to 1, once greedy has finished their turn for them, and
    whether luck had a say."""
    player, luck = move.player, world.luck()
    world = world.clone()
    world.apply(move)
    for _ in range(_MAX_PLAY_OUT):
        decision = world.decision
        if decision is None or decision.kind == "deal":
            break
        if decision.player != player and decision.source is None and decision.kind != "response":
            break  # It is someone else's turn.
        moves = decision.moves
        world.apply(moves[0] if len(moves) == 1 else best_move(world, decision, random))
    lead = world.prospects(player)
    return lead / (abs(lead) + _CLEAR_LEAD), world.luck() != luck
