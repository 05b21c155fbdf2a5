"""Gives "would ... instead" its chance, between an event being fixed and its happening."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries, standing
from magicnumbers.interpreter.events import Window
from magicnumbers.interpreter.feasibility import can_afford
from magicnumbers.interpreter.resolving import begin
from magicnumbers.interpreter.scope import Event
from magicnumbers.interpreter.table import Table, runs


class Would(NamedTuple):
    event: Event


def is_replaceable(table: Table, kind: fx.EventKind) -> bool:
    return not table.scope.replacing and (
        (fx.Replacement, kind) in table.in_force or (kind, True) in table.library.responders
    )


def propose(table: Table, events: list[Event]) -> tuple[tuple[Event, ...], list[Would]]:
    """Number the events, and give the frames to run before those not `table.stopped` happen."""
    numbered = tuple(event._replace(serial=table.next_serial()) for event in events)
    return numbered, [Would(event) for event in numbered if is_replaceable(table, event.kind)]


@runs(Would)
def _offer_replacements(table: Table, frame: Would) -> None:
    event = frame.event
    if event.holder is not None and event.card is not None and table.holder(event.card) is None:
        return  # An earlier substitute has taken the card away already.
    for rule, entry in queries.rules(table, fx.Replacement, event.kind):
        scope = entry.scope._replace(event=event, replacing=True, play=0)
        if queries.matches(table, scope, rule.happening, event) and can_afford(
            table, scope, rule.effect
        ):
            standing.spend(table, entry)
            begin(table, scope._replace(actor=scope.you), fx.Prevent(), rule.effect, inner=True)
            return
    if (event.kind, True) in table.library.responders:
        table.then(Window(event, would=True))
