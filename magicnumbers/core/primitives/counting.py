"""Primitives that change numbers."""

from collections.abc import Sequence
from itertools import product

from magicnumbers import effects as fx
from magicnumbers.core import reading, zones
from magicnumbers.core.events import announce, event_of, is_stopped_by_ban, notice
from magicnumbers.core.primitives import instant
from magicnumbers.core.primitives.flow import reachable
from magicnumbers.core.primitives.moving import is_safe
from magicnumbers.core.replacing import chances
from magicnumbers.core.scope import AMOUNT
from magicnumbers.core.stocks import Credit, credit, spare
from magicnumbers.core.table import Table, clamped, natural
from magicnumbers.engine.records import changed, record

_SIGNS = {fx.Change.ADD: 1, fx.Change.SUBTRACT: -1}


def _difference(change: fx.Change, size: int, current: int) -> int:
    if sign := _SIGNS.get(change):
        return sign * size if size > 0 else 0
    return (size if change is fx.Change.SET else clamped(current * size)) - current


def _report(table: Table, change: fx.Change, size: int, moved: int) -> None:
    table.slots[AMOUNT] = (moved,)
    table.shortfalls += moved < size and change in _SIGNS


def change_stock(
    table: Table,
    seats: Sequence[int],
    name: str,
    change: fx.Change,
    size: int,
    told_as: str = "",
    floor: int | None = None,
) -> None:
    moved = 0
    for seat in reversed(reachable(table, seats)):
        held = reading.stock(table, seat, name)
        by = _difference(change, size, held)
        by = by if floor is None else max(by, min(0, floor - held))
        moved += credit(table, seat, name, by, change is not fx.Change.SET, told_as)
    _report(table, change, size, moved)


@instant
def require(table: Table, holds: bool) -> None:
    table.shortfalls += not holds


def transfer(
    table: Table, verb: str, givers: Sequence[int], takers: Sequence[int], name: str, size: int
) -> None:
    table.shortfalls += not givers or not takers
    table.slots[AMOUNT] = (0,)
    pairs = product(reachable(table, givers), takers)
    table.then(*[_Transfer(verb, giver, taker, name, max(0, size)) for giver, taker in pairs])


@record
class _Transfer:
    verb: str
    giver: int
    taker: int
    name: str
    size: int
    #: Set once replacements have had their chance.
    serial: int = 0

    def run(self, table: Table) -> None:
        verb, giver, taker, name = self.verb, self.giver, self.taker, self.name
        moved = (
            self.size if name == fx.POINTS else min(self.size, reading.stock(table, giver, name))
        )
        moved = spare(table, giver, name, moved)
        doer, other = (taker, giver) if verb == "steal stock" else (giver, taker)
        serial = self.serial or table.next_serial()
        deed = event_of(table, verb, doer, None, moved, name, other, serial=serial)
        loss = changed(deed, verb="lose", player=giver, other=None)
        if (
            giver == taker
            or serial in table.stopped
            or is_stopped_by_ban(table, loss)
            or is_stopped_by_ban(table, deed)
        ):
            moved = 0
        elif (
            moved
            and not self.serial
            and verb == "steal stock"
            and (first := chances(table, deed, loss))
        ):
            table.then(*first, changed(self, serial=serial))
            return
        table.shortfalls += moved < self.size
        table.slots[AMOUNT] = (sum(table.slots.get(AMOUNT, ())) + moved,)
        if moved:
            Credit(loss, "pay" if verb == "pay to" else "").run(table)
            notice(table, deed)
            if verb == "pay to":
                notice(table, changed(deed, verb="pay"))
            credit(table, taker, name, moved)


def swap_stocks(table: Table, seats: Sequence[int], name: str) -> None:
    if len(seats := reachable(table, seats)) != 2:
        table.shortfalls += 1
        return
    gap = reading.stock(table, seats[1], name) - reading.stock(table, seats[0], name)
    halves = (("lose", seats[gap > 0]), ("gain", seats[gap < 0])) if gap else ()
    events = [event_of(table, verb, seat, None, abs(gap), name) for verb, seat in halves]
    if any(is_stopped_by_ban(table, event) for event in events):
        table.shortfalls += 1  # Half a swap would be a gift.
        return
    credit(table, seats[1], name, -gap, is_replaceable=False)
    credit(table, seats[0], name, gap, is_replaceable=False)


@instant
def change_counters(
    table: Table, who: int, cards: Sequence[int], name: str, change: fx.Change, size: int
) -> None:
    """Removing unnamed counters takes those of any name."""
    moved = 0
    zones.land_early(table, cards)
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
        # A card that counts itself down takes no notice of other kinds of counter.
        is_run_down = card == table.scope.this and named and name and not counters[name]
        if (before and not after) or is_run_down:
            announce(table, "remove the last counter", who, card)
        moved += abs(after - before)
    _report(table, change, size, moved)


@instant
def change_number(table: Table, who: int, name: str, change: fx.Change, size: int) -> None:
    current = table.number(name)
    table.add_to_number(name, natural(current + _difference(change, size, current)) - current)
    table.slots[AMOUNT] = (size,)
    table.tell(name, who, number=table.number(name))
