"""Patterns for what happens in a game. Triggers, responses, replacements and bans share them."""

from enum import Enum

from magicnumbers.effects.selectors import Amount, Cards, CardTest, Comparison, Place, Players
from magicnumbers.effects.tree import Node


class Means(Enum):
    """How something comes about when no card's text orders it."""

    RULES = "by the rules"
    ATTACK = "in an attack"


class Happening(Node):
    """Any of some verbs being done. A part that is None matches anything."""

    verbs: tuple[str, ...]
    who: Players | None = None
    cards: Cards | None = None
    #: The other player concerned: the one targeted, robbed or given to.
    player: Players | None = None
    amount: Comparison | None = None
    #: What is gained, lost, stolen or paid.
    stock: str = ""
    #: Where the card goes.
    place: Place | None = None
    #: Whose card makes it happen, and what that card must be.
    cause: Players | None = None
    through: tuple[CardTest, ...] = ()
    #: Whether it is enough for either the cards or the player to fit.
    either: bool = False
    label: int = 0
    means: Means | None = None


class Span(Enum):
    TURN = "this turn"
    LAST_TURN = "last turn"
    ROUND = "this round"
    GAME = "this game"


class Times(Amount):
    """How often something has happened. LAST_TURN is the doer's own latest finished turn."""

    happening: Happening
    within: Span
