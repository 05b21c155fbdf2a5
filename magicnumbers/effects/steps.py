"""The steps that change a game, and those that steer them."""

from dataclasses import field
from enum import Enum

from magicnumbers.effects.selectors import YOU, Amount, Cards, Condition, Gauge, Place, Players
from magicnumbers.effects.tree import Node


class Effect(Node):
    pass


class Until(Enum):
    TURN_ENDS = "this turn"
    NEXT_TURN_STARTS = "until turn starts"
    NEXT_TURN_ENDS = "until turn ends"
    DURING_TURNS = "during turns"
    DURING_LAST_TURN = "during a later turn"
    THIS_LEAVES = "while in play"
    ATTACK_ENDS = "attack"
    ROUND_ENDS = "round"
    GAME_ENDS = "game"


class Duration(Node):
    until: Until
    #: Whose next turns are meant, and how many of them.
    whose: Players | None = None
    turns: int = 1


class Do(Effect):
    """A verb of the schema, with the roles that its entry gives it."""

    verb: str
    who: Players = YOU
    cards: Cards | None = None
    other: Cards | None = None
    player: Players | None = None
    amount: Amount | None = None
    stock: str | None = None
    gauge: Gauge | None = None
    place: Place | None = None
    words: str | None = None
    #: When it is undone.
    duration: Duration | None = None
    #: The card that does it, as an attacker does.
    by: Cards | None = None
    #: What a loss or a reduction does not take the number below.
    floor: int | None = None
    #: For damage: whether nothing can prevent or reduce it.
    is_sure: bool = False


class Steps(Effect):
    steps: tuple[Effect, ...]


class Step(Effect):
    """Notes under a label whether the effect was done, to which cards and by how much."""

    effect: Effect
    label: int


class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None


class May(Effect):
    who: Players
    effect: Effect
    words: str = field(default="", compare=False)


class Pay(Effect):
    """Nothing happens unless the whole cost can be paid."""

    cost: Effect
    effect: Effect


class Mode(Node):
    effect: Effect
    words: str = field(default="", compare=False)


class Modes(Effect):
    who: Players
    modes: tuple[Mode, ...]
    least: int = 1
    most: int = 1


class ForEach(Effect):
    """Once for each of some players, in turn order, or of some cards. The label holds each."""

    each: Players | Cards
    label: int
    effect: Effect


class Regardless(Effect):
    """A step that overrides any special rule which forbids it because the condition holds."""

    effect: Effect
    condition: Condition


class Repeat(Effect):
    times: Amount
    effect: Effect


NOTHING = Steps(())


def in_sequence(*effects: Effect) -> Effect:
    """The effects one after another, with no needless nesting."""
    steps = tuple(step for effect in effects for step in steps_of(effect))
    return steps[0] if len(steps) == 1 else Steps(steps)


def steps_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.steps if isinstance(effect, Steps) else (effect,)


def unlabelled(effect: Effect) -> Effect:
    return unlabelled(effect.effect) if isinstance(effect, Step) else effect
