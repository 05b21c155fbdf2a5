"""Quick, aimless duels, from which the rest of learning takes its evidence."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from magicnumbers.core.library import Library
from magicnumbers.deck import Rules
from magicnumbers.engine import Move, derive_seed
from magicnumbers.engine.moves import ENDS_TURN
from magicnumbers.games import CARD_GAMES, CardGame

#: Called often; it raises to abandon the work.
Pulse = Callable[[], None]

#: A game that is not over by then is left unfinished.
_MOST_MOVES = 400
#: The highest urge to end a turn, where other moves' urges reach 1.
_IDLENESS = 0.3


class Duel(NamedTuple):
    """A deck at a table for two. What is learned there serves any number of players."""

    game: str
    rules: Rules
    library: Library

    def start(self, number: int) -> CardGame:
        seed = derive_seed("learning", number)
        return CARD_GAMES[self.game].shuffled(self.library, self.rules, ("", ""), seed)


class Whims:
    """Random moves that stay the same when a game is played again with one thing changed.

    Each move of each turn has its own urge, so an extra option does not disturb the others.
    """

    def __init__(self, seed: int) -> None:
        self._urges: defaultdict[tuple[int, Move], float] = defaultdict(Random(seed).random)

    def pick(self, game: CardGame, moves: tuple[Move, ...], made: set[tuple[int, Move]]) -> Move:
        """`made` holds this game's earlier picks, so that no free ability is used for ever."""
        if len(moves) == 1:
            return moves[0]
        turn, urges = game.turns + _MOST_MOVES * game.deals, self._urges

        def urge(move: Move) -> float:
            if move.verb == ENDS_TURN:
                return urges[turn, move] * _IDLENESS
            return urges[turn, move] - ((turn, move) in made)

        move = max(moves, key=urge)
        made.add((turn, move))
        return move


def turns_of(game: CardGame, seed: int, pulse: Pulse) -> Iterator[int]:
    """Play a game, pausing before the first move of each turn. Yields the moves made so far."""
    whims, latest = Whims(seed), None
    made: set[tuple[int, Move]] = set()
    for moves in range(_MOST_MOVES):
        if (decision := game.decision) is None:
            return
        if decision.kind == "turn" and latest != (latest := (game.deals, game.turns)):
            pulse()
            yield moves
        game.apply(whims.pick(game, decision.moves, made))
