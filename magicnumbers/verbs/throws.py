"""Verbs for dice and coins."""

from magicnumbers import effects as fx
from magicnumbers.core.primitives import throwing
from magicnumbers.effects.lowered import call
from magicnumbers.verbs.entry import doer, enter, enter_event

#: The verbs that change a roll, which only an answer to one can use.
ALTERATIONS = "reroll", "reroll one die", "raise the roll", "lower the roll"
REROLL, REROLL_ONE, RAISE_ROLL, LOWER_ROLL = ALTERATIONS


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
    REROLL_ONE,
    "reroll (one | a | either) (die | of (the dice | those dice | them))",
    lambda do: call(throwing.reroll_one, doer(do)),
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


def with_open_ends(program: fx.Program) -> fx.Program:
    """A roll that a card has pushed past either end of the dice still takes the row at that end."""
    ends: dict[fx.Amount, tuple[int, int]] = {}
    for node in fx.walk(program):
        match node:
            case fx.Step(fx.Do("roll", amount=fx.Dice(count, sides)), label):
                ends[fx.AmountRef(label)] = count, count * sides

    def opened(node: fx.Node) -> fx.Node:
        match node:
            case fx.Compare(roll, fx.Comparison(relation, fx.Number())) if roll in ends:
                least, most = map(fx.Number, ends[roll])
                within = fx.Arithmetic(roll, fx.Operator.AT_MOST, most)
                is_of_the_top = relation in (fx.Relation.EXACTLY, fx.Relation.AT_MOST)
                if is_of_the_top and node.comparison.amount == most:
                    return fx.changed(node, amount=within)
                if relation is fx.Relation.EXACTLY and node.comparison.amount == least:
                    return fx.Compare(roll, fx.Comparison(fx.Relation.AT_MOST, least))
                if relation is fx.Relation.AT_LEAST and node.comparison.amount == least:
                    return fx.at_least(roll, 0)
        return node

    return fx.rewrite(program, opened) if ends else program


def heard_in_time(pattern: fx.Happening, effect: fx.Effect) -> fx.Happening:
    """What changes a roll cannot wait, as other triggers do, until the roll has been used."""
    alters = any(getattr(node, "verb", "") in ALTERATIONS for node in fx.walk(effect))
    return fx.changed(pattern, verbs=(throwing.LANDED,)) if alters else pattern
