"""Which card is to blame when it is a special rule that destroys another."""

from magicnumbers.core import reading, zones
from magicnumbers.core.scope import Event
from magicnumbers.core.table import Table
from magicnumbers.engine.records import changed

#: What "In an attack" waits for.
CLASH = "clash"
#: Among a card's stats: one more than the number of the card that dealt its last blow, and of the
#: seat that it was dealt for. An Action has left play by the time that these are looked at.
_FELLED_BY, _FELLED_FOR = "felled by", "felled for"


def note_blow(table: Table, card: int, blow: Event) -> None:
    """Call it once the damage is on the card."""
    is_worn_out = not reading.hardiness(table, card)
    dealer, seat = blow.through, blow.cause
    if is_worn_out and dealer is not None and dealer not in table.library.rules:
        for name, number in ((_FELLED_BY, dealer), (_FELLED_FOR, -1 if seat is None else seat)):
            zones.count_up(table, card, name, number + 1 - table.stats[card].get(name, 0))


def clash_under_way(table: Table) -> Event | None:
    """The attack that the running effect decides, if it is an "In an attack" rule's."""
    event = table.scope.event
    return event if event and event.verb == CLASH and table.scope.this is None else None


def blamed(table: Table, event: Event) -> Event:
    """A rule's destruction is the deed of whatever wore the card out, or fought with it."""
    card, cause = event.card, table.scope.event
    if event.verb != "destroy" or card is None or table.scope.source not in table.library.rules:
        return event
    culprit, player, noted = None, None, table.stats.get(card, {})
    if cause and cause.verb == CLASH and card in (cause.card, cause.through):
        culprit = cause.through if card == cause.card else cause.card
        player = None if culprit is None else table.holder(culprit)
    elif noted.get(_FELLED_FOR) and not cause:
        culprit, player = noted[_FELLED_BY] - 1, noted[_FELLED_FOR] - 1
    return event if player is None else changed(event, player=player, cause=player, through=culprit)
