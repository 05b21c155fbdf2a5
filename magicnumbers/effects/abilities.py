"""Standing rules and abilities: when a card's effects happen, and what it changes meanwhile."""

from dataclasses import field
from enum import Enum

from magicnumbers.effects.events import Happening, Span
from magicnumbers.effects.selectors import YOU, Amount, Cards, Condition, Dice, Gauge, IsA, Players
from magicnumbers.effects.steps import Duration, Effect
from magicnumbers.effects.tree import Node


class Ability(Node):
    """One of the parts that a card's text divides into."""


class Rule(Ability):
    """Holds while its Thing is in play, or for a duration when a step makes it Lasting."""


class While(Rule):
    condition: Condition
    rule: Rule


class Ban(Rule):
    happening: Happening


class Change(Enum):
    ADD = "add"
    SUBTRACT = "subtract"
    SET = "set"
    MULTIPLY = "multiply"
    UNLIMITED = "unlimited"
    FLOOR = "never below"
    CEILING = "never above"

    __hash__ = object.__hash__  # Enum's own is written in Python, and games look these up often.


class Adjust(Rule):
    """Changes a Stat, a Setting or a GameNumber, or bounds a Stock.

    The amount may speak of `Itself` or `Them`.
    """

    gauge: Gauge
    change: Change
    amount: Amount
    #: What a subtraction does not take the number below.
    floor: int | None = None


class CountsAs(Rule):
    cards: Cards
    kind: IsA
    #: False if the cards are no longer of that kind.
    is_so: bool = True


class Marked(Rule):
    """The cards have one of the schema's marks, such as "blank"."""

    cards: Cards
    mark: str


class Grants(Rule):
    """The cards have an ability as if it were printed on them."""

    cards: Cards
    ability: Ability


class FreePlay(Rule):
    """Playing these cards uses no allowance."""

    players: Players
    cards: Cards
    #: How many of them in a turn; None for any number.
    most: int | None = None


class PlaysFrom(Rule):
    """These face-up cards can be played as if they were in hand."""

    players: Players
    cards: Cards


class Sees(Rule):
    players: Players
    cards: Cards


class AtMost(Rule):
    """A player can't play a Thing past this limit, and destroys down to it at once."""

    players: Players
    cards: Cards
    count: int
    of_each_value: bool = False
    of_each_title: bool = False


class Permit(Rule):
    """Lifts a special rule's ban on the very same thing."""

    happening: Happening


class Price(Rule):
    """Changes what some players pay to play some cards. The amount may speak of `Itself`."""

    players: Players
    cards: Cards
    stock: str
    change: Change
    amount: Amount
    floor: int | None = None


class Toll(Rule):
    """What some players must do, in full, to play one of some cards. In it "you" is the player."""

    players: Players
    cards: Cards
    effect: Effect


class Fare(Rule):
    """What the attacking player must pay, as an attack is declared."""

    happening: Happening
    stock: str
    amount: int


class DamageChange(Rule):
    """The amount may speak of the card or the player damaged, as `Itself` or `Them`."""

    happening: Happening
    change: Change
    amount: Amount
    floor: int | None = None


class Shield(Rule):
    """Prevents so much damage in all, over as many blows as that takes."""

    happening: Happening
    amount: Amount


class PlayedOnto(Rule):
    """These cards come into play attached to one of the others."""

    cards: Cards
    others: Cards


class HostLimit(Rule):
    """The most of these cards that any of the others, as `Itself`, can have attached."""

    cards: Cards
    others: Cards
    amount: Amount


class MayBlock(Rule):
    cards: Cards


class Limit(Node):
    times: int
    per: Span


class Trigger(Rule):
    happening: Happening
    effect: Effect
    #: "Whenever you draw, draw an extra card" is not set off by the extra card.
    ignores_itself: bool = False
    limit: Limit | None = None


class Replacement(Rule):
    """Comes just before an event, which its effect may prevent. An optional one is a Response."""

    happening: Happening
    effect: Effect
    limit: Limit | None = None


class Watch(Rule):
    """The effect happens when the condition comes to hold."""

    condition: Condition
    effect: Effect


class Lasting(Effect):
    rule: Rule
    duration: Duration
    #: Spent by its first use: "the next time".
    once: bool = False


class OnPlay(Ability):
    """What an Action does, or what a Thing does as it arrives."""

    effect: Effect
    #: Whether a Thing must have been played, and not put into play.
    if_played: bool = False


class Usable(Ability):
    """An ability of a Thing, used on the user's own turn."""

    effect: Effect
    #: The kinds of card whose place in the turn it takes. It counts as the last of them.
    kinds: tuple[str, ...] = ()
    users: Players = YOU
    limit: Limit | None = None
    condition: Condition | None = None
    #: Whether the first step must be possible, as it must after "you may".
    optional: bool = False
    words: str = field(default="", compare=False)


class Response(Ability):
    """Played from hand, or used on the table, when something happens or would happen."""

    happening: Happening
    effect: Effect
    from_hand: bool
    would: bool = False
    #: As for a Usable, though it takes nothing's place.
    kinds: tuple[str, ...] = ()
    optional: bool = False
    limit: Limit | None = None


class PlayOnlyIf(Ability):
    condition: Condition


class PlayCost(Ability):
    effect: Effect


class PlayInto(Ability):
    """The Thing arrives under the control of one of these players."""

    players: Players


class Worth(Ability):
    """Points that count for whoever controls the Thing."""

    points: int


class Has(Ability):
    """A stat or a keyword that a card's text gives it."""

    name: str
    number: int = 1
    #: Rolled whenever a step uses the stat. `number` is then the most that they can show.
    dice: Dice | None = None


class Program(Node):
    """All that a card's text does."""

    abilities: tuple[Ability, ...] = ()
