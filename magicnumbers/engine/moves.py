"""A game is a series of decisions, each settled by one move."""

from functools import lru_cache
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

DecisionKind = Literal["turn", "choice", "may", "offer", "fact", "response", "deal"]


class Move(NamedTuple):
    """Something a player does. At most one of the last four fields is set, or a mode's two."""

    player: int
    verb: str
    card: int | None = None
    seat: int | None = None
    number: int | None = None
    words: str = ""


@lru_cache(maxsize=8192)
def cached_move(player: int, verb: str, card: int | None = None) -> Move:
    """Several times quicker than building a Move, for those that every turn offers."""
    return Move(player, verb, card)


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
