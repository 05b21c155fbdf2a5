"""What a game is made of, as far as card text can speak of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar

from magicnumbers import effects as fx

D = TypeVar("D", bound=fx.Declaration)

DRAW_PILE, DISCARD_PILE, REMOVED = "draw pile", "discard pile", "removed"
SET_ASIDE, BEING_PLAYED, HAND, TABLE = "set aside", "being played", "hand", "table"
#: Cards under others, tokens that are not in play, and the special rules, which have numbers too.
UNDER, SUPPLY, RULES = "under a card", "spare tokens", "rules"
#: In play, and controlled by nobody.
MIDDLE = "middle of the table"
THING, ACTION = "thing", "action"
VALUE = "value"
#: The stat for what a Thing adds to its controller's score, in a game with no rounds.
IN_POINTS = "value in points"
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
    #: Whether there are special rules, and what they define.
    is_special: bool = False
    declared: tuple[fx.Declaration, ...] = ()

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        found: dict[type, list[Any]] = {}
        for declaration in self.declared:
            found.setdefault(type(declaration), []).append(declaration)
        return found

    def all(self, kind: type[D]) -> list[D]:
        return self._by_kind.get(kind, [])

    @cached_property
    def digest(self) -> str:
        """The same for any two schemas of one game that declare the same."""
        return sha256(repr(self.declared).encode()).hexdigest()[:16] * self.is_special

    @cached_property
    def stats(self) -> tuple[str, ...]:
        """The deck's own, in the order that the rules name them."""
        with_stats = (d for d in self.declared if isinstance(d, fx.HasStats | fx.Corner))
        names = [name for declaration in with_stats for name in declaration.names]
        return tuple(name for name in dict.fromkeys(names) if name != VALUE)

    @cached_property
    def keywords(self) -> tuple[str, ...]:
        return tuple(keyword.name for keyword in self.all(fx.Keyword))

    @cached_property
    def piles(self) -> tuple[fx.SeparatePile | fx.Row, ...]:
        return (*self.all(fx.SeparatePile), *self.all(fx.Row))

    def is_under(self, kind: fx.IsA, key: str) -> bool:
        """Whether the rules make a type a kind of another, which is not Thing or Action."""
        above = [kind.key]
        for lower in above:
            above += {r.of.key for r in self.all(fx.TypeRule) if r.type.key == lower} - {*above}
        return key in above and key not in (THING, ACTION)

    def is_face_down(self, zone: str) -> bool:
        """Whether a zone is a pile whose cards come off the top unseen."""
        return zone not in (HAND, UNDER) and any(z.name == zone and z.hidden for z in self.zones)

    def with_rules(self, declarations: Iterable[fx.Declaration]) -> "Schema":
        """What a keyword or a verb does is left out, since no card's meaning rests on it."""
        declared = tuple(dict.fromkeys(map(_outline, declarations)))
        zones = [
            replace(zone, personal=True)
            if fx.OwnDecks() in declared and zone.name in (self.stock, self.spent)
            else zone
            for zone in self.zones
        ]
        piles = [pile for pile in declared if isinstance(pile, fx.SeparatePile | fx.Row)]
        zones += [Zone(SUPPLY), Zone(RULES), Zone(MIDDLE)]
        zones += [
            Zone(pile.name, hidden=isinstance(pile, fx.SeparatePile) and not pile.face_up)
            for pile in piles
        ]
        routes = (*(Route(pile.name, HAND, ("take",)) for pile in piles), *self.routes)
        return replace(self, zones=tuple(zones), routes=routes, is_special=True, declared=declared)


def _outline(declaration: fx.Declaration) -> fx.Declaration:
    match declaration:
        case fx.Keyword(name, takes_number, _, words):
            return fx.Keyword(name, takes_number, (), words)
        case fx.OwnVerb(name, takes):
            return fx.OwnVerb(name, takes)
    return declaration


PLAIN = Schema(
    zones=(
        Zone(DRAW_PILE, hidden=True),
        Zone(DISCARD_PILE),
        Zone(REMOVED),
        Zone(SET_ASIDE),
        Zone(BEING_PLAYED),
        Zone(UNDER, hidden=True),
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
