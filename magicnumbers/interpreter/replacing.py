"""Gives "would ... instead" its chance, between an event being fixed and its happening."""

from dataclasses import replace

from magicnumbers import effects as fx
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, standing, topics
from magicnumbers.interpreter.events import Window, event_of
from magicnumbers.interpreter.feasibility import can_afford
from magicnumbers.interpreter.resolving import begin
from magicnumbers.interpreter.scope import Event
from magicnumbers.interpreter.table import Table, runs


@record
class Would:
    event: Event


def is_replaceable(table: Table, kind: fx.EventKind) -> bool:
    return not table.scope.replacing and (
        topics.REPLACEMENT[kind] in table.in_force or (kind, True) in table.library.responders
    )


def proposal(
    table: Table,
    kind: fx.EventKind,
    player: int | None,
    card: int | None = None,
    amount: int = 0,
    stock: str = "",
) -> Event:
    """An event that is to happen, unless its serial is by then in `table.stopped`."""
    return event_of(table, kind, player, card, amount, stock, table.next_serial())


def chances(table: Table, *events: Event) -> list[Would]:
    """The frames to run before proposed events happen."""
    return [Would(event) for event in events if is_replaceable(table, event.kind)]


@runs(Would)
def _offer_replacements(table: Table, frame: Would) -> None:
    event = frame.event
    if event.holder is not None and event.card is not None and table.holder(event.card) is None:
        return  # An earlier substitute has taken the card away already.
    for entry in queries.rules(table, topics.REPLACEMENT[event.kind]):
        rule = entry.rule
        scope = replace(entry.scope, event=event, replacing=True, play=0)
        if queries.matches(table, scope, rule.happening, event) and can_afford(
            table, scope, rule.effect
        ):
            standing.spend(table, entry)
            begin(table, scope.acting(scope.you), (fx.Prevent(), rule.effect), inner=True)
            return
    if (event.kind, True) in table.library.responders:
        table.then(Window(event, would=True))
