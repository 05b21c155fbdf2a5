"""A game is a series of decisions, each settled by one move."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from magicnumbers.engine.records import record

# The verbs are the words of a playtest's steps.
PLAYS = "plays"
USES = "uses"
CHOOSES = "chooses"
ACCEPTS = "accepts"
DECLINES = "declines"
CONTRIBUTES = "contributes"
PASSES = "passes"
ENDS_TURN = "ends turn"
LETS_IT_GO = "lets it go"
DEALS = "deals"
ATTACKS = "attacks"
BLOCKS = "blocks with"

DecisionKind = Literal["turn", "choice", "may", "offer", "fact", "response", "deal"]


class Move(NamedTuple):
    """Something a player does. At most one of the last four fields is set, or a mode's two.

    An attack has the attacker as its `card`, and the defender as its `seat` or its `number`.
    """

    player: int
    verb: str
    card: int | None = None
    seat: int | None = None
    number: int | None = None
    words: str = ""


class _Moves(dict[int | None, Move]):
    def __init__(self, player: int, verb: str) -> None:
        self._player, self._verb = player, verb

    def __missing__(self, card: int | None) -> Move:
        self[card] = move = Move(self._player, self._verb, card)
        return move


@cache
def moves_by_card(player: int, verb: str) -> Mapping[int | None, Move]:
    """A player's moves with one verb. Looking one up is several times quicker than building it."""
    return _Moves(player, verb)


@record
class Decision:
    """What the game is waiting for. It always has at least one move."""

    player: int
    kind: DecisionKind
    moves: tuple[Move, ...]
    #: What is being asked, in a few words: "destroy", "a handshake".
    about: str = ""
    #: The card that asks, if any.
    source: int | None = None
    #: Every move leads to the same result, so a script or a person need not be asked.
    forced: bool = False
