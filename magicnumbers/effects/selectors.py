"""Players, cards, amounts and conditions: the parts of a text that look at the game.

A `Pick...` is a choice that is made just before the step that holds it. Nothing else asks.
A phrase that is referred to later carries a label, and a `...Ref` reads what it stood for.
"""

from dataclasses import field
from enum import Enum

from magicnumbers.effects.tree import Node

POINTS = "points"
#: As what is dealt, and as the stat of a card that holds it. A deck's counter may be "damage".
DAMAGE = "points of damage"
#: The states that any card can be in.
NEW, ATTACKING, BLOCKING = "new this turn", "attacking", "blocking"


class Relation(Enum):
    BELOW = "<"
    AT_MOST = "<="
    EXACTLY = "=="
    AT_LEAST = ">="
    ABOVE = ">"
    ODD = "% 2 == 1"
    EVEN = "% 2 == 0"

    def holds(self, number: int, bound: int) -> bool:
        if self in (Relation.ODD, Relation.EVEN):
            return number % 2 == (self is Relation.ODD)
        return ("<" if number < bound else ">" if number > bound else "=") in self.value


class Part(Enum):
    """What a label holds. One on cards also holds who had them, and one on an event holds all."""

    PLAYER = 0
    CARDS = 1
    AMOUNT = 2
    DONE = 3
    HOLDER = 4
    CAUSE = 5
    OTHER = 6
    SOURCE = 7
    #: The player who is attacked, or whose card is.
    DEFENDER = 8


class Players(Node):
    pass


class Cards(Node):
    pass


class CardTest(Node):
    pass


class Amount(Node):
    pass


class Gauge(Amount):
    """An amount that can be changed."""


class Condition(Node):
    pass


class Comparison(Node):
    relation: Relation
    #: None for ODD and EVEN.
    amount: Amount | None = None


class Rank(Node):
    """Keeps those with the most, or the least, of something. All who tie are kept."""

    most: bool
    #: Of `Them`, or of `Itself`.
    measure: Amount


class You(Players):
    """The card's controller."""


class Them(Players):
    """The player who is being tested or measured."""


class ActivePlayer(Players):
    pass


class AllPlayers(Players):
    but: Players | None = None
    where: Condition | None = None
    rank: Rank | None = None


class Neighbour(Players):
    of: Players
    left: bool


class Holder(Players):
    """Whoever has some cards now, on the table or in hand."""

    cards: Cards


class PlayerGroup(Players):
    members: tuple[Players, ...]


class PickPlayers(Players):
    among: Players
    count: int = 1
    random: bool = False
    #: None for whoever carries out the step.
    chooser: Players | None = None


class LabelledPlayers(Players):
    players: Players
    label: int


class PlayerRef(Players):
    label: int
    part: Part = Part.PLAYER
    many: bool = False


class End(Enum):
    TOP = "top"
    BOTTOM = "bottom"
    SHUFFLED = "shuffled"


class Place(Node):
    """A zone of the schema. With no owner, a personal one is everyone's, or each card's own."""

    zone: str
    owner: Players | None = None
    end: End = End.TOP


class This(Cards):
    pass


class Itself(Cards):
    """The card that is being tested or measured."""


class AllCards(Cards):
    #: None, in a pattern, stands for wherever the card is.
    among: Place | Cards | None
    tests: tuple[CardTest, ...] = ()
    rank: Rank | None = None


class EndCards(Cards):
    """The top or bottom cards of a pile, counting only those that pass the tests."""

    pile: Place
    count: Amount
    tests: tuple[CardTest, ...] = ()


class LastPlayed(Cards):
    """The latest card played before this one that passes the tests."""

    tests: tuple[CardTest, ...]


class Host(Cards):
    """What some cards are attached to."""

    cards: Cards


class CardGroup(Cards):
    members: tuple[Cards, ...]


class Likeness(Enum):
    SAME_VALUE = "with the same value"
    SAME_HOLDER = "controlled by the same player"
    DIFFERENT_HOLDERS = "controlled by different players"
    # Cards are counted by these, and never chosen.
    SAME_TITLE = "with the same title"
    DIFFERENT_TITLES = "with different titles"


class PickCards(Cards):
    among: Cards
    #: None for any number.
    count: Amount | None
    up_to: bool = False
    random: bool = False
    chooser: Players | None = None
    #: What the chosen cards must have in common, or what their values must add up to.
    together: Likeness | Comparison | None = None


class LabelledCards(Cards):
    cards: Cards
    label: int


class CardRef(Cards):
    label: int
    part: Part = Part.CARDS
    many: bool = False
    #: For a label inside an "each player": the players whose turns at it are meant.
    of: Players | None = None


class IsA(CardTest):
    """The card has this type, subtype or title."""

    key: str
    noun: str = field(default="", compare=False)


class Field(Enum):
    TITLE = "title"
    TEXT = "text"
    COLOUR = "colour"
    CREATOR = "creator"
    INITIAL = "initial"


class Printed(CardTest):
    """These words stand in one of the card's printed fields."""

    field: Field
    words: str


class AsNamed(CardTest):
    """The card has the title, the subtype or the letter that a player named."""

    label: int


class OneOf(CardTest):
    cards: Cards


class InState(CardTest):
    state: str


class AttachedTo(CardTest):
    """The card is attached to one of these, or lies under it."""

    cards: Cards


class Such(CardTest):
    """A condition holds of the card, which it calls `Itself`."""

    condition: Condition


class Except(CardTest):
    tests: tuple[CardTest, ...]


class Either(CardTest):
    """All the tests of any one option hold."""

    options: tuple[tuple[CardTest, ...], ...]


class Number(Amount):
    value: int


class Dice(Amount):
    """Rolled just before the step that holds it."""

    count: int
    sides: int


class PickNumber(Amount):
    most: Amount
    least: int = 0


class AmountRef(Amount):
    label: int
    of: Players | None = None


class Count(Amount):
    cards: Cards


class CountPlayers(Amount):
    players: Players


class LargestSet(Amount):
    """The most of these cards that share a value, or a title."""

    cards: Cards
    of_titles: bool = False


class Variety(Amount):
    """How many different titles these cards have."""

    cards: Cards


class Stat(Gauge):
    """One of the schema's numbers on a card, added up over some cards."""

    cards: Cards
    name: str


class Stock(Gauge):
    """Players' points, or their counters of one name."""

    players: Players
    name: str


class CountersOn(Gauge):
    cards: Cards
    #: Empty for counters of any name.
    name: str = ""


class Setting(Gauge):
    """A number in the game's rules, as it stands for some players."""

    players: Players
    name: str


class GameNumber(Gauge):
    name: str


class Operator(Enum):
    PLUS = "plus"
    MINUS = "minus"
    TIMES = "times"
    OVER = "divided by"
    OVER_ROUNDED_UP = "divided, rounding up, by"
    DIFFERENCE = "difference"
    AT_MOST = "but at most"


class Arithmetic(Amount):
    left: Amount
    operator: Operator
    right: Amount


class Earlier(Amount):
    """What an amount was before the effect began."""

    amount: Amount


class Compare(Condition):
    amount: Amount
    comparison: Comparison


class CardIs(Condition):
    """At least one of the cards passes the tests."""

    cards: Cards
    tests: tuple[CardTest, ...]


class Doomed(Condition):
    """A rule will destroy one of the cards as soon as this effect is over."""

    cards: Cards


class Fact(Condition):
    """Something true of a player in the real world."""

    player: Players
    key: str
    words: str = field(default="", compare=False)


class Among(Condition):
    """A player is one of some players."""

    player: Players
    players: Players


class Done(Condition):
    """A step was carried out in full, or accepted."""

    label: int
    of: Players | None = None


class Not(Condition):
    condition: Condition


class AllOf(Condition):
    conditions: tuple[Condition, ...]


class AnyOf(Condition):
    conditions: tuple[Condition, ...]


YOU, THEM, THIS, ITSELF, EVERYONE = You(), Them(), This(), Itself(), AllPlayers()
OPPONENTS = AllPlayers(but=YOU)
ZERO, ONE = Number(0), Number(1)
NONE, SOME = Comparison(Relation.EXACTLY, ZERO), Comparison(Relation.AT_LEAST, ONE)
Ref = PlayerRef | CardRef | AmountRef | Done | AsNamed


def are_several(selector: Players | Cards) -> bool:
    """Whether a selector speaks of several players or cards, and not of one."""
    match selector:
        case PlayerRef(many=many) | CardRef(many=many):
            return many
        case (
            Host(inner)
            | Neighbour(inner)
            | Holder(inner)
            | LabelledPlayers(inner)
            | LabelledCards(inner)
        ):
            return are_several(inner)
        case PickPlayers(count=count):
            return count > 1
        case PickCards(count=size) | EndCards(count=size):
            return size != ONE
    return isinstance(selector, AllPlayers | PlayerGroup | AllCards | CardGroup)


def negated(condition: Condition) -> Condition:
    return condition.condition if isinstance(condition, Not) else Not(condition)


def all_of(*conditions: Condition | None) -> Condition:
    flat = tuple(
        part
        for condition in conditions
        if condition is not None
        for part in (condition.conditions if isinstance(condition, AllOf) else (condition,))
    )
    return flat[0] if len(flat) == 1 else AllOf(flat)


def at_least(amount: Amount, least: int = 1) -> Compare:
    return Compare(amount, Comparison(Relation.AT_LEAST, Number(least)))


def times(left: Amount, right: Amount) -> Amount:
    return right if left == ONE else Arithmetic(left, Operator.TIMES, right)
