"""Primitives for winning and losing."""

from collections.abc import Sequence

from magicnumbers.core import standing, zones
from magicnumbers.core.events import announce, event_of, is_banned, is_stopped_by_ban
from magicnumbers.core.replacing import chances
from magicnumbers.core.resolving import Triggered
from magicnumbers.core.scope import Event
from magicnumbers.core.table import Table
from magicnumbers.engine import Outcome
from magicnumbers.engine.records import record

WIN, LOSE = "win", "lose the game"


def conclude(table: Table, verb: str, seats: Sequence[int]) -> None:
    """Players win, or lose, together."""
    proposed = [event_of(table, verb, seat, serial=table.next_serial()) for seat in seats]
    events = tuple(event for event in proposed if not is_stopped_by_ban(table, event))
    table.then(*chances(table, *events), _Conclude(verb, events))


@record
class _Conclude:
    verb: str
    events: tuple[Event, ...]

    def run(self, table: Table) -> None:
        events = (event for event in self.events if event.serial not in table.stopped)
        if not (seats := [event.player for event in events if event.player is not None]):
            table.shortfalls += 1
        elif self.verb == WIN:
            cause = "rule" if table.scope.source in table.library.rules else "card"
            table.finish(Outcome(tuple(sorted(seats)), cause))
        else:
            _eliminate(table, seats)


def _eliminate(table: Table, seats: Sequence[int]) -> None:
    for seat in seats:
        table.tell("out of the game", seat)
        announce(table, LOSE, seat)
    for seat in seats:
        standing.release(table, seat)
        for card in (*table.hand(seat), *table.things(seat)):
            zones.relocate(table, card, table.layout.spent)
    table.out |= set(seats)
    left = table.turn_order(0)
    # One blow may have set off the same special rule for the survivor, who then loses too.
    due = [
        at
        for at, frame in enumerate(table.stack)
        if isinstance(frame, Triggered)
        and frame.scope.you in left
        and frame.scope.source == table.scope.source
        and frame.scope.source in table.library.rules
    ]
    if due and len(left) == 1:
        table.stack.insert(due[0], _LastStanding())
    else:
        _LastStanding().run(table)


@record
class _LastStanding:
    def run(self, table: Table) -> None:
        if len(left := table.turn_order(0)) < 2:
            table.finish(Outcome(tuple(left), "last standing"))


def may_win(table: Table, player: int) -> bool:
    return player not in table.out and not is_banned(table, WIN, player)
