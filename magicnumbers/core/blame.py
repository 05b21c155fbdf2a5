"""Which card is to blame when it is a special rule that destroys another."""

from magicnumbers.core import reading, zones
from magicnumbers.core.scope import Event
from magicnumbers.core.table import Table
from magicnumbers.engine.records import changed

#: What "In an attack" waits for.
CLASH = "clash"
#: Among a card's stats: one more than the number of the card that dealt its last blow.
_FELLED_BY = "felled by"


def note_blow(table: Table, card: int, dealer: int | None) -> None:
    """Call it once the damage is on the card."""
    is_worn_out = not reading.own_stat(table, card, table.designs[card].wounded_in)
    if is_worn_out and dealer is not None and table.in_play(dealer):
        noted = table.stats[card].get(_FELLED_BY, 0)
        zones.count_up(table, card, _FELLED_BY, dealer + 1 - noted)


def blamed(table: Table, event: Event) -> Event:
    """A rule's destruction is the deed of whatever wore the card out, or fought with it."""
    card, cause = event.card, table.scope.event
    if event.verb != "destroy" or card is None or table.scope.source not in table.library.rules:
        return event
    culprit: int | None = None
    if cause and cause.verb == CLASH and card in (cause.card, cause.through):
        culprit = cause.through if card == cause.card else cause.card
    elif (noted := table.stats.get(card, {}).get(_FELLED_BY)) and not cause:
        culprit = noted - 1
    player = None if culprit is None else table.holder(culprit)
    return event if player is None else changed(event, player=player, cause=player, through=culprit)
