"""A bot that takes whichever move leaves it best placed right now."""

from collections.abc import Callable
from random import Random

from magicnumbers.engine import Decision, Game, Move, View

#: How many of its own follow-up choices a move is tried with.
_DEPTH = 2
_MAX_FOLLOW_UPS = 30


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, decision: Decision, look: Callable[[], View]) -> Move:
        world = look().sample(self._random.getrandbits(60))
        # The first move wins a tie, which is a play and not the end of the turn.
        return max(
            decision.moves, key=lambda move: _prospects(world, move, decision.player, _DEPTH)
        )


def _prospects(world: Game, move: Move, player: int, depth: int) -> float:
    """How the player stands once a move has played out, if nobody responds."""
    world = world.clone()
    world.apply(move)
    for _ in range(_MAX_FOLLOW_UPS):
        decision = world.decision
        if decision is None or decision.kind in ("turn", "deal"):
            break
        if decision.kind == "response":
            world.apply(decision.moves[-1])
        elif decision.player == player and depth and not decision.forced:
            return max(_prospects(world, option, player, depth - 1) for option in decision.moves)
        else:
            world.apply(decision.moves[0])
    return world.prospects(player)
