"""Runs what special rules say that a verb, or an attack, consists of."""

from collections.abc import Sequence

from magicnumbers.core import reading
from magicnumbers.core.events import ban_on, event_of, is_stopped_by_ban, notice
from magicnumbers.core.laws import TRIGGER, Routine
from magicnumbers.core.primitives.flow import reachable
from magicnumbers.core.replacing import chances
from magicnumbers.core.resolving import begin
from magicnumbers.core.scope import MOVED, Event, Scope
from magicnumbers.core.table import Table
from magicnumbers.engine.records import changed, record

#: Any of a deck's own verbs being done, and the event that its definition waits for.
PERFORM, CARRY_OUT = "perform", "carry out"


def parts_of(table: Table, event: Event, scope: Scope | None = None) -> list["_Part"]:
    """The frames of the rules for an event. With no `scope`, each runs as its own rule."""
    assert event.player is not None
    found = []
    for entry in reading.rules(table, TRIGGER[event.verb]):
        own = changed(scope or entry.scope, you=event.player, event=event, slots={}, play=0)
        if entry.law.fits(table, own, {}, event):
            found.append(_Part(entry.law.effect, own))
    return found


@record
class _Part:
    effect: Routine
    scope: Scope

    def run(self, table: Table) -> None:
        begin(table, self.scope, (self.effect,), inner=True)


def perform(
    table: Table,
    who: int,
    name: str,
    cards: Sequence[int] | None,
    seats: Sequence[int] | None,
    size: int,
) -> None:
    """One event for each of its cards or players."""
    deed = event_of(table, PERFORM, who, amount=size, stock=name)
    events = [changed(deed, card=card, holder=table.holder(card)) for card in cards or ()]
    events += [changed(deed, other=seat) for seat in reachable(table, seats or ())]
    events += [deed] * (cards is None and seats is None)
    table.shortfalls += not events
    free = (e.card for e in events if e.card is not None and not ban_on(table, e))
    table.slots[MOVED] = tuple(free)
    table.then(*map(_Perform, events))


@record
class _Perform:
    event: Event

    def run(self, table: Table) -> None:
        event = self.event
        parts = parts_of(table, changed(event, verb=CARRY_OUT), table.scope)
        if not parts or event.serial in table.stopped:
            table.shortfalls += 1
        elif event.serial:
            is_shown = event.card is not None and not table.layout.hidden[table.place[event.card]]
            cards = (event.card or 0,) * is_shown
            table.tell(PERFORM, event.player, cards, event.other, event.amount, words=event.stock)
            notice(table, event)
            table.then(*parts)
        elif is_stopped_by_ban(table, event):
            table.shortfalls += 1
        else:
            event = changed(event, serial=table.next_serial())
            table.then(*chances(table, event), _Perform(event))
