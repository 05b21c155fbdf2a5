"""Primitives that change numbers, and those that roll and flip."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import reading
from magicnumbers.core.events import announce, event_of, is_stopped_by_ban, notice
from magicnumbers.core.primitives import instant
from magicnumbers.core.primitives.flow import reachable
from magicnumbers.core.primitives.moving import is_safe
from magicnumbers.core.scope import AMOUNT
from magicnumbers.core.stocks import Credit, credit
from magicnumbers.core.table import Table, clamped, natural
from magicnumbers.engine.records import changed


def _difference(change: fx.Change, size: int, current: int) -> int:
    match change:
        case fx.Change.SET:
            return size - current
        case fx.Change.MULTIPLY:
            return clamped(current * size) - current
    return max(0, size) if change is fx.Change.ADD else -max(0, size)


def _report(table: Table, change: fx.Change, size: int, moved: int) -> None:
    table.slots[AMOUNT] = (moved,)
    table.shortfalls += moved < size and change in (fx.Change.ADD, fx.Change.SUBTRACT)


def change_stock(
    table: Table, seats: Sequence[int], name: str, change: fx.Change, size: int
) -> None:
    moved = 0
    for seat in reversed(reachable(table, seats)):
        by = _difference(change, size, reading.stock(table, seat, name))
        moved += credit(table, seat, name, by, change is not fx.Change.SET)
    _report(table, change, size, moved)


@instant
def require(table: Table, holds: bool) -> None:
    table.shortfalls += not holds


def transfer(
    table: Table, verb: str, givers: Sequence[int], takers: Sequence[int], name: str, size: int
) -> None:
    size, total = max(0, size), 0
    table.shortfalls += not givers or not takers
    for giver in reachable(table, givers):
        for taker in takers:
            moved = size if name == fx.POINTS else min(size, reading.stock(table, giver, name))
            doer, other = (taker, giver) if verb == "steal stock" else (giver, taker)
            deed = event_of(table, verb, doer, None, moved, name, other)
            loss = changed(deed, verb="lose", player=giver, other=None)
            if giver == taker or is_stopped_by_ban(table, loss) or is_stopped_by_ban(table, deed):
                moved = 0
            if moved:
                Credit(loss).run(table)
                notice(table, deed)
                credit(table, taker, name, moved)
            table.shortfalls += moved < size
            total += moved
    table.slots[AMOUNT] = (total,)


def swap_stocks(table: Table, seats: Sequence[int], name: str) -> None:
    if len(seats := reachable(table, seats)) != 2:
        table.shortfalls += 1
        return
    gap = reading.stock(table, seats[1], name) - reading.stock(table, seats[0], name)
    credit(table, seats[1], name, -gap, is_replaceable=False)
    credit(table, seats[0], name, gap, is_replaceable=False)


@instant
def change_counters(
    table: Table, who: int, cards: Sequence[int], name: str, change: fx.Change, size: int
) -> None:
    """Removing unnamed counters takes those of any name."""
    moved = 0
    for card in cards:
        if not table.in_play(card) or is_safe(table, who, card, "", ""):
            continue
        counters = dict(table.counters.get(card, {}))
        before, named = sum(counters.values()), reading.counters_on(table, card, name)
        by = _difference(change, size, named)
        if by > 0:
            counters[name] = clamped(counters.get(name, 0) + by)
        owed = max(0, -by)
        for kind in [name] if name else list(counters):
            taken = min(owed, counters.get(kind, 0))
            counters[kind], owed = counters.get(kind, 0) - taken, owed - taken
        after = sum(counters.values())
        table.counters = {**table.counters, card: {kind: n for kind, n in counters.items() if n}}
        if after != before:
            table.tell("counters", who, (card,), number=after, words=name)
        if before and not after:
            announce(table, "remove the last counter", who, card)
        moved += abs(after - before)
    _report(table, change, size, moved)


@instant
def change_number(table: Table, who: int, name: str, change: fx.Change, size: int) -> None:
    current = table.number(name)
    table.add_to_number(name, natural(current + _difference(change, size, current)) - current)
    table.slots[AMOUNT] = (size,)
    table.tell(name, who, number=table.number(name))


@instant
def roll(table: Table, who: int, dice: int, sides: int) -> None:
    dice = min(dice, _MOST_DICE)
    given, table.dice = table.dice[:dice], table.dice[dice:]
    total = sum(given) + sum(table.chance.below(sides) + 1 for _ in range(dice - len(given)))
    table.slots[AMOUNT] = (total,)
    table.tell("roll", who, number=total)


@instant
def flip(table: Table, who: int, coins: int) -> None:
    """Its amount is the number of heads."""
    coins = min(coins, _MOST_DICE)
    given, table.coins = table.coins[:coins], table.coins[coins:]
    heads = [*given, *(table.chance.below(2) == 1 for _ in range(coins - len(given)))]
    table.slots[AMOUNT] = (sum(heads),)
    table.tell("flip", who, words=", ".join("heads" if up else "tails" for up in heads))


_MOST_DICE = 1_000
