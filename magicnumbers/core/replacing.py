"""Gives "would ... instead" its chance, between an event being fixed and its happening."""

from magicnumbers.core import reading, standing
from magicnumbers.core.laws import REPLACEMENT
from magicnumbers.core.resolving import begin
from magicnumbers.core.scope import Event
from magicnumbers.core.table import Table
from magicnumbers.core.trials import can_do
from magicnumbers.engine.records import changed, record


@record
class Would:
    """The event is to happen, unless its serial is by then in `table.stopped`."""

    event: Event

    def run(self, table: Table) -> None:
        event = self.event
        is_gone = event.holder is not None and event.card is not None
        if event.serial in table.stopped or (is_gone and table.holder(event.card or 0) is None):
            return  # An earlier substitute has dealt with it already.
        for entry in reading.rules(table, REPLACEMENT[event.verb]):
            law, scope = entry.law, changed(entry.scope, event=event, replacing=True, play=0)
            if law.fits(table, scope, scope.slots, event) and can_do(
                table, law.effect.check, scope
            ):
                standing.spend(table, entry)
                begin(table, scope, (law.effect,), inner=True)
                return
        if (event.verb, True) in table.library.responders:
            table.then(table.chance_to_respond(event, would=True))


def is_replaceable(table: Table, verb: str) -> bool:
    if table.scope.replacing or table.is_trial:
        return False
    if REPLACEMENT[verb] in table.in_force:
        return True
    responders = table.library.responders.get((verb, True))
    return responders is not None and (table.held is not None or table.might_respond(responders))


def chances(table: Table, *events: Event) -> list[Would]:
    """The frames to run before some events happen."""
    frames = [Would(event) for event in events if is_replaceable(table, event.verb)]
    if frames[1:]:
        # A card's rule must hold for all that go with it, so its own fate is settled last.
        verbs = {frame.event.verb for frame in frames}
        ruling = {e.scope.this for verb in verbs for e in reading.rules(table, REPLACEMENT[verb])}
        frames.sort(key=lambda frame: frame.event.card in ruling - {None})
    return frames
