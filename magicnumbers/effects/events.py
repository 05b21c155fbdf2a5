"""Patterns for what happens in a game. Triggers, responses, replacements and bans share them."""

from functools import cached_property
from typing import Literal

from magicnumbers.effects.selectors import CardRef, CardTest, Condition, Named, PlayerRef
from magicnumbers.effects.tree import Node, walk

EventKind = Literal[
    "play",  # a card is played, or an ability used
    "use",  # an ability is used
    "resolve",  # an Action has taken effect
    "cancel",
    "target",  # a player or a Thing is chosen
    "affect",  # a Thing is chosen, moved or changed
    "arrive",
    "leave",
    "destroy",
    "steal",  # a Thing changes control
    "take",  # a card goes from one hand to another
    "return",  # a Thing goes to a hand
    "remove",
    "retrieve",  # a card leaves the discard pile
    "draw",
    "discard",
    "gain",
    "lose",
    "rob",  # points or counters are stolen; the player is the one who had them
    "last counter",
    "opening",
    "turn start",
    "turn draw",
    "turn end",
    "skip",
    "go out",
    "round end",
    "win game",
    "lose game",
]


class Happening(Node):
    """An event of some kind. A part that is None matches anything."""

    kind: EventKind
    #: Who does it; or, for "target", who is chosen.
    who: PlayerRef | None = None
    cards: CardRef | None = None
    #: Whose card makes it happen.
    cause: PlayerRef | None = None
    #: What that card must be. An `Action:` ability counts as an Action.
    through: tuple[CardTest, ...] = ()
    #: What is gained or lost.
    stock: str = ""

    @cached_property
    def names_actions(self) -> bool:
        return any(isinstance(node, Named) and node.key == "action" for node in walk(self.cards))


class Happened(Condition):
    happening: Happening
    within: Literal["turn", "round"]
