"""Primitives that change how cards lie: states, attachments, cards under others, and tokens."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import hosts, zones
from magicnumbers.core.events import event_of, is_heard, is_stopped_by_ban, notice
from magicnumbers.core.laws import Timed
from magicnumbers.core.playing import Arrive
from magicnumbers.core.primitives import instant
from magicnumbers.core.primitives.flow import start_timers
from magicnumbers.core.primitives.moving import is_safe, move
from magicnumbers.core.scope import MOVED
from magicnumbers.core.table import Table
from magicnumbers.effects.schema import SUPPLY, TABLE, UNDER
from magicnumbers.engine.records import record

BECOME, CEASE = "become", "cease"


@instant
def set_state(table: Table, who: int, cards: Sequence[int], state: str, verb: str) -> None:
    """A card that is that way already is not changed, so it cannot be the cost of anything."""
    changed = []
    zones.land_early(table, cards)
    for card in cards:
        event = event_of(table, verb, who, card, stock=state)
        is_so = state in table.states.get(card, ())
        if is_so == (verb == BECOME) or not table.in_play(card):
            continue
        if not is_safe(table, who, card, "", "") and not is_stopped_by_ban(table, event):
            zones.put_in_state(table, card, state, is_so=not is_so)
            changed.append(card)
            if is_heard(table, verb):
                notice(table, event)
    table.slots[MOVED] = tuple(changed)
    table.shortfalls += len(changed) < len(cards) or not cards
    if changed:
        table.tell(verb, who, tuple(changed), words=state)


@instant
def end_later(table: Table, state: str, until: fx.Until, whose: Sequence[int], turns: int) -> None:
    """Has the state that some cards have just been put in run out."""
    loans = tuple((card, 0) for card in table.slots[MOVED])
    start_timers(
        table, Timed(None, table.scope, 0, until, None, turns, loans=loans, state=state), whose
    )


def attach(table: Table, who: int, cards: Sequence[int], onto: Sequence[int]) -> None:
    """A card that is not in play is put there."""
    able = [card for card in cards if onto and hosts.can_carry(table, onto[0], card)]
    table.shortfalls += not able
    for card in able:
        if not table.in_play(card):
            zones.relocate(table, card, table.layout.tables[who])
            table.stack.append(Arrive(card))
        hosts.attach(table, who, card, onto[0])
    table.slots[MOVED] = tuple(able)


def tuck(table: Table, who: int, cards: Sequence[int], under: Sequence[int]) -> None:
    if under and table.in_play(under[0]):
        table.stack.append(_Tucked(under[0]))
        move(table, who, [card for card in cards if card != under[0]], "put", "", UNDER, None)
    else:
        table.shortfalls += 1


@record
class _Tucked:
    host: int

    def run(self, table: Table) -> None:
        loose = [c for c in table.zones[table.layout.first[UNDER]] if c not in table.hosts]
        table.hosts = {**table.hosts, **dict.fromkeys(loose, self.host)}


def create(table: Table, who: int, seats: Sequence[int], name: str, count: int) -> None:
    """Tokens wait in a supply, which is all that limits their number."""
    supply = table.zones[table.layout.first[SUPPLY]]
    spare = [card for card in reversed(supply) if name in table.designs[card].names]
    if len(spare) < count:
        table.tell("no tokens", who, words=name)
        table.shortfalls += 1
    move(table, who, spare[: max(0, count)], "create", "", TABLE, seats)
