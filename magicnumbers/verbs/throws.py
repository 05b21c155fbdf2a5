"""Verbs for dice and coins."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives import throwing
from magicnumbers.effects.lowered import call
from magicnumbers.verbs.entry import doer, enter, enter_event

#: The verbs that change a roll, which only an answer to one can use.
REROLL, RAISE_ROLL, LOWER_ROLL = ALTERATIONS = "reroll", "raise the roll", "lower the roll"


def _roll(do: fx.Do) -> fx.Effect:
    assert isinstance(do.amount, fx.Dice)
    return call(throwing.roll, doer(do), do.amount.count, do.amount.sides)


enter(
    "roll",
    """
    roll|throw {amount:dice}
    roll {amount:throw}
    roll {d:dice} and add(s) {n:amount} [to it] = [roll {d} and count the roll plus {n}]
    roll {d:dice} and subtract(s) {n:amount} [from it] = [roll {d} and count the roll minus {n}]
    """,
    _roll,
    is_impersonal=True,
)
enter(
    "flip",
    "flip|toss {amount:coins}\nflip|toss {amount:side_of_coin}",
    lambda do: call(throwing.flip, doer(do), do.amount),
    is_impersonal=True,
)
enter_event(throwing.LANDED, "")
_ALTERING = {"raises_events": True, "is_heard": False, "is_impersonal": True}
enter(
    REROLL,
    """
    reroll (the dice | it | them | <the_roll>)
    reroll
    roll (it | that die | those dice) again
    """,
    lambda do: call(throwing.alter_roll, None),
    **_ALTERING,
)
enter(
    RAISE_ROLL,
    "add {amount} (to | onto) <the_roll>\nincrease|raise <the_roll> by {amount}",
    lambda do: call(throwing.alter_roll, do.amount),
    **_ALTERING,
)
enter(
    LOWER_ROLL,
    "subtract|take {amount} (from | off) <the_roll>\nreduce|lower|decrease <the_roll> by {amount}",
    lambda do: call(
        throwing.alter_roll, do.amount and fx.Arithmetic(fx.ZERO, fx.Operator.MINUS, do.amount)
    ),
    **_ALTERING,
)


def heard_in_time(pattern: fx.Happening, effect: fx.Effect) -> fx.Happening:
    """What changes a roll cannot wait, as other triggers do, until the roll has been used."""
    alters = any(getattr(node, "verb", "") in ALTERATIONS for node in fx.walk(effect))
    return fx.changed(pattern, verbs=(throwing.LANDED,)) if alters else pattern
