"""Players, cards, amounts and conditions: the parts of a text that only look at the game.

A selector never asks anyone anything. A choice is a step of its own that fills a numbered
slot, and later steps refer to the slot. `noun` and `words` fields are only for explanations.
"""

from typing import Literal

from magicnumbers.effects.tree import Node

Relation = Literal["<", "<=", "==", "!=", ">=", ">"]
ZoneKind = Literal["table", "hand", "draw pile", "discard pile", "removed", "possession"]

POINTS = "points"

# The slots that an event fills for the trigger, response or replacement that it sets off.
EVENT_PLAYER, EVENT_CARD, EVENT_AMOUNT, EVENT_CAUSE, EVENT_HOLDER, EVENT_ACTION = range(-6, 0)


class PlayerRef(Node):
    pass


class CardRef(Node):
    pass


class CardTest(Node):
    pass


class Amount(Node):
    pass


class Condition(Node):
    pass


class Rank(Node):
    """Keeps those with the most, or the least, of something. All who tie are kept."""

    most: bool
    #: What is measured of each player. Cards are ranked by value.
    measure: Amount | None = None


class You(PlayerRef):
    """The card's controller."""


class Actor(PlayerRef):
    """Whoever is carrying out the step, or being tested by a condition."""


class ActivePlayer(PlayerRef):
    pass


class ThosePlayers(PlayerRef):
    slot: int
    noun: str = "that player"


class AllPlayers(PlayerRef):
    but: PlayerRef | None = None
    where: Condition | None = None
    rank: Rank | None = None


class Neighbour(PlayerRef):
    of: PlayerRef
    side: Literal["left", "right"]


class Holder(PlayerRef):
    """Whoever has some cards now, on the table or in hand."""

    cards: CardRef


class PlayerGroup(PlayerRef):
    members: tuple[PlayerRef, ...]


class Zone(Node):
    """With no owner, every player's hand or table.

    A card moved to a "possession" goes to the table if it is a Thing in play, and else to the hand.
    """

    kind: ZoneKind
    owner: PlayerRef | None = None


class This(CardRef):
    pass


class ThoseCards(CardRef):
    slot: int
    noun: str = "that card"


class AllCards(CardRef):
    #: None, in a pattern, stands for wherever the card is.
    among: Zone | CardRef | None
    tests: tuple[CardTest, ...] = ()
    rank: Rank | None = None


class EndCards(CardRef):
    """The top or bottom cards of a pile."""

    pile: Zone | AllCards
    count: Amount
    top: bool = True

    @property
    def is_of_draw_pile(self) -> bool:
        return isinstance(self.pile, Zone) and self.pile.kind == "draw pile"


class LastPlayed(CardRef):
    """The latest card played before this one that passes the tests."""

    tests: tuple[CardTest, ...]


class CardGroup(CardRef):
    members: tuple[CardRef, ...]


class Named(CardTest):
    """The card has this type, subtype or title."""

    key: str
    noun: str


class TitleHas(CardTest):
    words: str


class Worth(CardTest):
    relation: Relation
    amount: Amount


class OddValue(CardTest):
    pass


class Matched(CardTest):
    """Its controller has this many Things of its value, itself included."""

    count: int


class HasCounters(CardTest):
    name: str
    relation: Relation
    amount: Amount


class OneOf(CardTest):
    cards: CardRef


class Except(CardTest):
    test: CardTest


class Either(CardTest):
    """All the tests of any one option hold."""

    options: tuple[tuple[CardTest, ...], ...]


class Number(Amount):
    value: int


class ThatNumber(Amount):
    slot: int
    noun: str = "that number"


class Count(Amount):
    cards: CardRef


class CountPlayers(Amount):
    players: PlayerRef


class ValueOf(Amount):
    cards: CardRef


class Stock(Amount):
    """The actor's points, or their counters of one name."""

    name: str


class CountersOn(Amount):
    cards: CardRef
    #: Empty for counters of any name.
    name: str = ""


class Tally(Amount):
    pass


class MagicNumber(Amount):
    pass


class Arithmetic(Amount):
    left: Amount
    operator: Literal["+", "-", "*", "/ down", "/ up", "difference", "at most"]
    right: Amount


class Measure(Amount):
    """An amount taken for each of some players in turn, then combined."""

    players: PlayerRef
    amount: Amount
    combine: Literal["sum", "max", "min"] = "sum"


class Compare(Condition):
    left: Amount
    relation: Relation
    right: Amount


class IsOdd(Condition):
    amount: Amount


class CardIs(Condition):
    """At least one of the cards passes the tests."""

    cards: CardRef
    tests: tuple[CardTest, ...]


class Fact(Condition):
    """Something true of the actor in the real world."""

    key: str
    words: str


class OnTurn(Condition):
    """It is the actor's turn."""


class Outcome(Condition):
    """An earlier step was done, accepted or found true."""

    slot: int
    words: str
    opposite: str


class TookPart(Condition):
    """The actor was one of the players who each filled this slot."""

    slot: int


class TrueOf(Condition):
    """The condition holds for any, or for every one, of some players."""

    players: PlayerRef
    condition: Condition
    every: bool = False


class Not(Condition):
    condition: Condition


class AllOf(Condition):
    conditions: tuple[Condition, ...]


class AnyOf(Condition):
    conditions: tuple[Condition, ...]
