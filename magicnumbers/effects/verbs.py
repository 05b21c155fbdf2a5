"""The steps that change a game. Each is carried out by the actor, who at first is "you"."""

from typing import Literal

from magicnumbers.effects.selectors import (
    Amount,
    CardRef,
    CardTest,
    Condition,
    PlayerRef,
    Zone,
)
from magicnumbers.effects.tree import Node

Manner = Literal["destroy", "discard", "put"]


class Effect(Node):
    pass


class Duration(Node):
    kind: Literal[
        "this turn",
        "until turn starts",
        "until turn ends",
        "during turns",
        "while in play",
        "round",
        "game",
    ]
    #: Whose next turn is meant, and how many of them.
    whose: PlayerRef | None = None
    turns: int = 1


class Steps(Effect):
    steps: tuple[Effect, ...]


class As(Effect):
    """The players carry out the effect. With `each`, each has slots of their own."""

    players: PlayerRef
    effect: Effect
    each: bool = False
    slot: int | None = None


class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None
    slot: int | None = None


class May(Effect):
    effect: Effect
    words: str
    slot: int | None = None


class Attempt(Effect):
    """Notes whether the effect was done in full, for a later "if you do"."""

    effect: Effect
    slot: int | None


class Pay(Effect):
    """Nothing happens unless the whole cost can be paid."""

    cost: Effect
    effect: Effect


class Mode(Node):
    words: str
    effect: Effect
    #: It is a price or a penalty, which a player cannot escape by choosing it when unable.
    demanding: bool = False


class Modes(Effect):
    modes: tuple[Mode, ...]
    count: int = 1


class Repeat(Effect):
    times: Amount
    effect: Effect


class AtOnce(Effect):
    """Cards moved by the effect all move together at its end, as when hands are passed."""

    effect: Effect


class ChoosePlayer(Effect):
    among: PlayerRef
    slot: int | None
    random: bool = False
    #: Whether this singles a player out, as breaking a tie does not.
    targets: bool = True


class ChooseCards(Effect):
    among: CardRef
    #: None for any number.
    count: Amount | None
    slot: int | None
    up_to: bool = False
    random: bool = False
    #: What will be done with them; a card that is safe from it cannot be chosen.
    purpose: str = "choose"
    holder_slot: int | None = None


class ChooseNumber(Effect):
    most: Amount
    slot: int | None
    least: int = 0


class Note(Effect):
    """Fixes which cards are meant, before a step changes what a selector would find."""

    cards: CardRef
    slot: int | None
    holder_slot: int | None = None


class NoteNumber(Effect):
    amount: Amount
    slot: int | None


class Move(Effect):
    cards: CardRef
    #: A hand with no owner is that of each card's controller.
    to: Zone
    manner: Manner = "put"
    position: Literal["top", "bottom", "shuffled"] = "top"
    #: For a change of control that is later undone.
    until: Duration | None = None
    slot: int | None = None


class Draw(Effect):
    count: Amount
    slot: int | None = None


class Dig(Effect):
    """Turns cards up from the draw pile until one passes the tests."""

    tests: tuple[CardTest, ...]
    slot: int | None
    all_slot: int | None


class Show(Effect):
    cards: CardRef
    to: PlayerRef


class Arrange(Effect):
    """The actor puts cards on the draw pile in an order of their choosing."""

    cards: CardRef
    top: bool


class Shuffle(Effect):
    pass


class Exchange(Effect):
    """Two lots of cards change places."""

    first: CardRef
    second: CardRef


class SwapAll(Effect):
    """Two players swap their hands, their Things, or their stock of this name."""

    what: str
    first: PlayerRef
    second: PlayerRef


class Change(Effect):
    """Changes a Stock, CountersOn, the Tally or the MagicNumber."""

    what: Amount
    how: Literal["add", "subtract", "pay", "set"]
    amount: Amount
    slot: int | None = None


class Transfer(Effect):
    stock: str
    amount: Amount
    giver: PlayerRef
    taker: PlayerRef
    paying: bool = False
    slot: int | None = None


class Roll(Effect):
    dice: int
    sides: int
    slot: int | None


class Flip(Effect):
    """Its slot gets the number of heads."""

    coins: int
    slot: int | None


class Offer(Effect):
    to: PlayerRef
    words: str
    slot: int | None


class ExtraTurns(Effect):
    count: Amount


class SkipTurns(Effect):
    count: Amount


class TakeNextTurn(Effect):
    pass


class ReverseOrder(Effect):
    pass


class EndTurn(Effect):
    pass


class EndRound(Effect):
    pass


class ScoreDouble(Effect):
    """The actor's Things score double this round."""


class Win(Effect):
    players: PlayerRef


class Lose(Effect):
    players: PlayerRef


class Cancel(Effect):
    """Stops the card or ability that this answers."""


class Prevent(Effect):
    """Stops the event that would happen."""


class Redirect(Effect):
    #: None for any other target that the answered card could have chosen.
    to: PlayerRef | CardRef | None


class Play(Effect):
    """The actor plays cards there and then, from wherever they are, using no allowance."""

    cards: CardRef


class Copy(Effect):
    cards: CardRef


NOTHING = Steps(())


def in_sequence(*effects: Effect) -> Effect:
    """The effects one after another, with no needless nesting."""
    steps = tuple(step for effect in effects for step in steps_of(effect))
    return steps[0] if len(steps) == 1 else Steps(steps)


def steps_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.steps if isinstance(effect, Steps) else (effect,)
