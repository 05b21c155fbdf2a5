"""What effects are lowered to: `Steps` and `If`, round calls of the core's primitives."""

from collections.abc import Callable

from magicnumbers.effects.abilities import Ability, Limit, Rule
from magicnumbers.effects.events import Happening
from magicnumbers.effects.selectors import AllCards, Amount, Cards, Condition, Part, Players
from magicnumbers.effects.steps import Effect
from magicnumbers.effects.tree import Node


class Call(Effect):
    """Selectors among the arguments are read first. The table comes before them all."""

    primitive: Callable[..., None]
    arguments: tuple[object, ...] = ()


class Later(Effect):
    """An effect as an argument, for a primitive to run when it sees fit."""

    effect: Effect
    #: What must be possible for it to be offered.
    check: Effect | None = None


class Query(Node):
    """A selector as an argument, for a primitive to read when it sees fit."""

    selector: Node


class Seat(Node):
    """The one player whom a selector is known to find."""

    player: Players


class Placed(Cards):
    """The ranked cards that are sure of one of the first places, or those that tie for the rest."""

    cards: AllCards
    places: Amount
    are_tied: bool


class Unspent(Condition):
    """The running ability, which `key` tells from its card's others, is within its limit."""

    key: str
    limit: Limit


class Unworn(Condition):
    """This card has used up less than this much of the rule that `key` names."""

    key: str
    amount: Amount
    #: The keyword that the rule comes by. Each new gift of that is a new rule.
    keyword: str = ""


class Exempts(Rule):
    """While a step runs, a special rule that rests on these words does not forbid anything."""

    terms: frozenset[Node]


class ArrivesIn(Rule):
    """A card is put in a state, or out of it, before anything else happens on its arrival."""

    happening: Happening
    state: str
    verb: str


class Unowned(Rule):
    """A special rule that holds once, and not once for each player."""

    ability: Ability


class WatchEach(Rule):
    """The effect happens whenever a player comes to be one of these."""

    players: Players
    effect: Effect


class Perishes(Rule):
    """These cards are destroyed whenever an effect has finished."""

    cards: Cards


class Ends(Rule):
    """These players win, or lose, whenever an effect has finished and the condition holds."""

    verb: str
    players: Players
    condition: Condition


class Sortie(Rule):
    """On your turn one of these cards may attack one of the others, or one of the players."""

    cards: Cards
    others: Cards | None
    players: Players | None
    kinds: tuple[str, ...]
    limit: Limit | None
    #: Whether the limit is for each card.
    is_each: bool


def call(primitive: Callable[..., None], *arguments: object) -> Call:
    return Call(primitive, arguments)


PARTS = len(Part)


def slot(label: int, part: Part) -> int:
    """Where a running effect keeps one part of a label."""
    return label * PARTS + part._value_
