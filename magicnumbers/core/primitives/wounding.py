"""Primitives that deal damage and heal it."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import reading, standing, zones
from magicnumbers.core.blame import note_blow
from magicnumbers.core.events import event_of, is_heard, is_stopped_by_ban, notice
from magicnumbers.core.laws import DAMAGE_CHANGE
from magicnumbers.core.primitives.flow import reachable
from magicnumbers.core.primitives.moving import is_safe
from magicnumbers.core.replacing import chances
from magicnumbers.core.scope import AMOUNT, MOVED, Event
from magicnumbers.core.stocks import credit
from magicnumbers.core.table import Table, natural
from magicnumbers.engine.records import changed, record

DEAL = "deal"
#: Doubling comes first, and reducing last.
_ORDER = (fx.Change.MULTIPLY, fx.Change.ADD, fx.Change.SET, fx.Change.SUBTRACT)


def deal(
    table: Table,
    who: int,
    by: Sequence[int] | None,
    cards: Sequence[int],
    seats: Sequence[int],
    size: int,
) -> None:
    """With no `by`, the card whose text this is deals it."""
    blow = event_of(table, DEAL, who, amount=size, stock=fx.DAMAGE)
    if by:
        dealer = next(iter(reading.holders(table, by)), who)
        blow = changed(blow, player=dealer, cause=dealer, through=by[0], kind="")
    zones.land_early(table, cards)
    hurt = [c for c in cards if table.in_play(c) and table.designs[c].wounded_in]
    events = [
        changed(blow, card=card, holder=table.holder(card))
        for card in hurt
        if not is_safe(table, who, card, "", "")
    ]
    events += [changed(blow, other=s) for s in reachable(table, seats) if table.layout.wounded_in]
    table.slots[MOVED], table.slots[AMOUNT] = tuple(hurt), (0,)
    table.shortfalls += not events
    frames: list[object] = []
    for event in events if size > 0 and (by or by is None) else ():
        event = changed(event, amount=_changed(table, event), serial=table.next_serial())
        if not event.amount or is_stopped_by_ban(table, event):
            table.shortfalls += 1
        else:
            frames += [*chances(table, event), _Wound(event)]
    table.then(*frames)


def _changed(table: Table, event: Event) -> int:
    size, entries = event.amount, reading.rules(table, DAMAGE_CHANGE)
    for entry in sorted(entries, key=lambda entry: _ORDER.index(entry.law.rule.change)):
        law, scope = entry.law, entry.scope
        if law.fits(table, scope, scope.slots, event):
            victim = event.other if event.card is None else event.card
            by = law.amount(table, scope, scope.slots, victim)
            size = reading.CHANGES[law.rule.change](size, by)
            standing.spend(table, entry)
    return natural(size)


@record
class _Wound:
    event: Event

    def run(self, table: Table) -> None:
        event = self.event
        if event.serial in table.stopped or not (event.card is None or table.in_play(event.card)):
            return
        table.slots[AMOUNT] = (sum(table.slots.get(AMOUNT, ())) + event.amount,)
        if is_heard(table, DEAL):
            notice(table, event)
        if event.card is not None:
            table.tell("damage card", event.holder, (event.card,), number=event.amount)
            zones.count_up(table, event.card, fx.DAMAGE, event.amount)
            note_blow(table, event.card, event)
        elif event.other is not None:
            table.tell("damage player", event.other, number=event.amount)
            credit(table, event.other, table.layout.wounded_in, -event.amount)


def heal(table: Table, cards: Sequence[int], seats: Sequence[int], size: int | None) -> None:
    """With no size, of all damage."""
    healed, mended_cards = 0, []
    for card in cards:
        damage = table.stats.get(card, {}).get(fx.DAMAGE, 0)
        if mended := damage if size is None else min(damage, max(0, size)):
            zones.count_up(table, card, fx.DAMAGE, -mended)
            table.tell("heal", table.holder(card), (card,), number=mended)
            healed += mended
            mended_cards.append(card)
    for seat in reachable(table, seats) if table.layout.wounded_in else ():
        healed += credit(table, seat, table.layout.wounded_in, max(0, size or 0))
    table.slots[MOVED], table.slots[AMOUNT] = tuple(mended_cards), (healed,)
    table.shortfalls += not healed
