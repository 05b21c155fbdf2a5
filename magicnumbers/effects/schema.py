"""What a game is made of, as far as card text can speak of it."""

from dataclasses import dataclass, replace

DRAW_PILE, DISCARD_PILE, REMOVED = "draw pile", "discard pile", "removed"
SET_ASIDE, BEING_PLAYED, HAND, TABLE = "set aside", "being played", "hand", "table"
THING, ACTION = "thing", "action"
VALUE = "value"
#: Stands for any zone in a route.
ANYWHERE = ""


@dataclass(frozen=True)
class Zone:
    name: str
    #: Whether each player has one.
    personal: bool = False
    #: Seen only by its owner, if it has one.
    hidden: bool = False


@dataclass(frozen=True)
class Route:
    """What it is called when a card goes from one zone to another, whichever verb sent it."""

    origin: str
    destination: str
    verbs: tuple[str, ...]
    #: Its further names when the card is taken from another player.
    by_force: tuple[str, ...] = ()


@dataclass(frozen=True)
class Schema:
    zones: tuple[Zone, ...]
    routes: tuple[Route, ...]
    #: The zone that cards are drawn from, and the one that they go to when spent.
    stock: str
    spent: str
    #: The kind that any card in play counts as.
    staying_kind: str
    #: The game's own numbers, which a card can read and change.
    numbers: tuple[str, ...] = ()
    has_rounds: bool = False


PLAIN = Schema(
    zones=(
        Zone(DRAW_PILE, hidden=True),
        Zone(DISCARD_PILE),
        Zone(REMOVED),
        Zone(SET_ASIDE),
        Zone(BEING_PLAYED),
        Zone(HAND, personal=True, hidden=True),
        Zone(TABLE, personal=True),
    ),
    routes=(
        Route(TABLE, TABLE, ("gain control",), by_force=("steal", "take")),
        Route(TABLE, DISCARD_PILE, ("destroy",)),
        Route(HAND, DISCARD_PILE, ("discard",)),
        Route(HAND, HAND, (), by_force=("steal", "take")),
        Route(DISCARD_PILE, ANYWHERE, ("take",)),
        Route(ANYWHERE, REMOVED, ("remove",)),
        Route(ANYWHERE, ANYWHERE, ("put",)),
    ),
    stock=DRAW_PILE,
    spent=DISCARD_PILE,
    staying_kind=THING,
)
WITH_A_TALLY = replace(PLAIN, numbers=("magic number", "tally"), has_rounds=True)
