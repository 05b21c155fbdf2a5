"""Standing rules and abilities: when a card's effects happen, and what it changes meanwhile."""

from typing import Literal

from magicnumbers.effects.events import Happening
from magicnumbers.effects.selectors import Amount, CardRef, Condition, Named, PlayerRef
from magicnumbers.effects.tree import Node
from magicnumbers.effects.verbs import Duration, Effect

Setting = Literal["hand limit", "draws", "things", "actions", "cards", "magic number"]
Adjustment = Literal["add", "set", "times", "halve", "unlimited"]


class Ability(Node):
    """One of the parts that a card's text divides into."""


class Rule(Ability):
    """Holds while its Thing is in play, or for a duration when a step makes it Lasting."""


class While(Rule):
    condition: Condition
    rule: Rule


class Ban(Rule):
    happening: Happening


class Adjust(Rule):
    """Changes a number in the rules: "things", "actions" and "cards" are plays a turn."""

    setting: Setting
    players: PlayerRef
    how: Adjustment
    amount: Amount


class Revalue(Rule):
    cards: CardRef
    how: Adjustment
    amount: Amount


class CountsAs(Rule):
    cards: CardRef
    name: Named


class Untallied(Rule):
    cards: CardRef


class Scores(Rule):
    """When a round is scored, these Things count so many times."""

    cards: CardRef
    times: int


class FreePlay(Rule):
    """Playing these cards uses no allowance."""

    players: PlayerRef
    cards: CardRef
    #: How many of them in a turn; None for any number.
    most: int | None = None


class Sees(Rule):
    players: PlayerRef
    cards: CardRef


class AtMost(Rule):
    """A player can't play a Thing past this limit, and destroys down to it at once."""

    players: PlayerRef
    cards: CardRef
    count: int
    of_each_value: bool = False


class Trigger(Rule):
    happening: Happening
    effect: Effect
    #: "Whenever you draw, draw an extra card" is not set off by the extra card.
    ignores_itself: bool = False


class Replacement(Rule):
    """Happens by itself in place of an event. An optional one is a Response."""

    happening: Happening
    effect: Effect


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


class Usable(Ability):
    """An ability of a Thing, used on the user's own turn."""

    effect: Effect
    words: str
    users: PlayerRef
    is_action: bool = True
    once_per: Literal["turn", "round", "game"] | None = None
    #: Whether the first step must be possible, as it must after "you may".
    optional: bool = False
    condition: Condition | None = None


class Response(Ability):
    """Played from hand, or used on the table, when something happens or would happen."""

    happening: Happening
    effect: Effect
    from_hand: bool
    would: bool = False
    is_action: bool = True
    optional: bool = False


class PlayOnlyIf(Ability):
    condition: Condition


class PlayCost(Ability):
    cost: Effect


class PlayInto(Ability):
    """The Thing arrives under the control of one of these players."""

    players: PlayerRef


class Program(Node):
    """All that a card's text does."""

    abilities: tuple[Ability, ...] = ()
