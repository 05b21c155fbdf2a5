"""What an amount comes to."""

import operator
from collections.abc import Callable

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries
from magicnumbers.interpreter.queries import amount, cards, players, reads
from magicnumbers.interpreter.scope import Scope
from magicnumbers.interpreter.table import Table

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/ down": lambda top, bottom: top // bottom if bottom else 0,
    "/ up": lambda top, bottom: -(-top // bottom) if bottom else 0,
    "at most": min,
    "difference": lambda one, other: abs(one - other),
}


@reads(fx.Number)
def _number(table: Table, scope: Scope, size: fx.Number) -> int:
    return size.value


@reads(fx.ThatNumber)
def _that_number(table: Table, scope: Scope, size: fx.ThatNumber) -> int:
    return sum(scope.numbers_in(size.slot))


@reads(fx.Count)
def _count(table: Table, scope: Scope, size: fx.Count) -> int:
    return len(cards(table, scope, size.cards))


@reads(fx.CountPlayers)
def _count_players(table: Table, scope: Scope, size: fx.CountPlayers) -> int:
    return len(players(table, scope, size.players))


@reads(fx.Stock)
def _stock(table: Table, scope: Scope, size: fx.Stock) -> int:
    return queries.stock(table, scope.actor, size.name)


@reads(fx.ValueOf)
def _value_of(table: Table, scope: Scope, size: fx.ValueOf) -> int:
    return sum(queries.values(table, cards(table, scope, size.cards)))


@reads(fx.CountersOn)
def _counters_on(table: Table, scope: Scope, size: fx.CountersOn) -> int:
    return sum([queries.counters_on(table, c, size.name) for c in cards(table, scope, size.cards)])


@reads(fx.Tally)
def _tally(table: Table, scope: Scope, size: fx.Tally) -> int:
    return table.game_number("tally")


@reads(fx.MagicNumber)
def _magic_number(table: Table, scope: Scope, size: fx.MagicNumber) -> int:
    return table.game_number("magic number")


@reads(fx.Arithmetic)
def _arithmetic(table: Table, scope: Scope, size: fx.Arithmetic) -> int:
    left, right = amount(table, scope, size.left), amount(table, scope, size.right)
    return queries.clamped(_OPERATORS[size.operator](left, right))


@reads(fx.Measure)
def _measure(table: Table, scope: Scope, size: fx.Measure) -> int:
    seats = players(table, scope, size.players)
    sizes = [amount(table, scope.acting(seat), size.amount) for seat in seats]
    if size.combine == "sum":
        return sum(sizes)
    return (max if size.combine == "max" else min)(sizes, default=0)
