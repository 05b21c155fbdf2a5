"""Primitives that deal damage and heal it."""

from collections.abc import Sequence
from functools import partial

from magicnumbers import effects as fx
from magicnumbers.core import reading, standing, zones
from magicnumbers.core.blame import CLASH, clash_under_way, note_blow
from magicnumbers.core.events import event_of, is_heard, is_stopped_by_ban, notice
from magicnumbers.core.laws import DAMAGE_CHANGE, SHIELD, InForce, Timed
from magicnumbers.core.primitives.flow import reachable
from magicnumbers.core.primitives.moving import is_safe
from magicnumbers.core.replacing import chances
from magicnumbers.core.scope import AMOUNT, MOVED, Event
from magicnumbers.core.stocks import credit
from magicnumbers.core.table import Table, natural
from magicnumbers.effects.lowered import slot
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES
from magicnumbers.engine.records import changed, record

DEAL = "deal"
#: The label under which a shield keeps what is left of it.
SHIELD_LEFT = -11
#: The mark of a card whose combat damage goes on to the defender's controller, past what kills.
SPILLS = "spills"
_MOST_SHARES = 100
_LEFT = slot(SHIELD_LEFT, fx.Part.AMOUNT)
#: Doubling comes first, and reducing last.
_ORDER = (fx.Change.MULTIPLY, fx.Change.ADD, fx.Change.SET, fx.Change.SUBTRACT)


def deal(
    table: Table,
    who: int,
    by: Sequence[int] | None,
    cards: Sequence[int],
    seats: Sequence[int],
    size: int,
    is_sure: bool = False,
    is_passed_on: bool = False,
) -> None:
    """With no `by`, the card whose text this is deals it.

    `is_sure` if nothing can prevent or reduce it. `is_passed_on` if it is the damage that is being
    replaced, which keeps its dealer and is not changed by the same rule twice.
    """
    blow = event_of(table, DEAL, who, amount=size, stock=fx.DAMAGE)
    first = table.scope.event if is_passed_on else None
    if first and not by:
        blow = changed(first, card=None, holder=None, other=None, amount=size)
    if by:
        dealer = next(iter(reading.holders(table, by)), who)
        blow = changed(blow, player=dealer, cause=dealer, through=by[0], kind="")
    if clash_under_way(table) or (first and first.kind == CLASH):
        blow = changed(blow, kind=CLASH)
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
        amount = _changed(table, event, is_sure, first)
        event = changed(event, amount=amount, serial=table.next_serial())
        landing = [_Wound(event)] if is_sure else _unless_stopped(table, event)
        table.shortfalls += not landing
        frames += landing
    table.then(*frames)


def _unless_stopped(table: Table, event: Event) -> Sequence[object]:
    """The frames for as much of a blow as gets past bans and shields."""
    if not event.amount or is_stopped_by_ban(table, event):
        return ()
    event = changed(event, amount=_past_shields(table, event))
    return (*chances(table, event), _Wound(event)) if event.amount else ()


def _changed(table: Table, event: Event, is_sure: bool, first: Event | None) -> int:
    size, entries = event.amount, reading.rules(table, DAMAGE_CHANGE)
    for entry in sorted(entries, key=lambda entry: _ORDER.index(entry.law.rule.change)):
        law, scope = entry.law, entry.scope
        if reading.binds(table, entry, event) and not (
            first and reading.binds(table, entry, first)
        ):
            victim = event.other if event.card is None else event.card
            new = reading.applied(law.rule, size, law.amount(table, scope, scope.slots, victim))
            if new >= size or not is_sure:
                size = new
                standing.spend(table, entry)
    return natural(size)


def _past_shields(table: Table, event: Event) -> int:
    size = event.amount
    for entry in reading.rules(table, SHIELD):
        if size and reading.binds(table, entry, event):
            stopped = min(size, _left_of(table, entry))
            size -= stopped
            table.tell("shielded", cards=(entry.scope.source or 0,), number=stopped)
            if entry.law.wear:
                standing.spend(table, entry, stopped)
            else:
                standing.revise(table, partial(_worn, entry, stopped))
    return size


def _left_of(table: Table, shield: InForce) -> int:
    law, scope = shield.law, shield.scope
    if not law.wear:
        return sum(scope.slots[_LEFT])
    return law.amount(table, scope, scope.slots, 0) - reading.wear(table, scope, law.wear)


def _worn(shield: InForce, by: int, _: Table, timed: Timed) -> Timed | None:
    if timed.serial != shield.serial:
        return timed
    left, scope = sum(timed.scope.slots[_LEFT]) - by, timed.scope
    worn = changed(scope, slots={**scope.slots, _LEFT: (left,)})
    return changed(timed, scope=worn) if left > 0 else None


def divide(
    table: Table, who: int, by: Sequence[int] | None, cards: Sequence[int], size: int
) -> None:
    """Deal each card at least 1 of some damage, in shares that a player chooses."""
    table.shortfalls += not cards or size < 1
    if cards and size > 0:
        _Divide(who, by and tuple(by), tuple(cards[:size]), size, ()).run(table)


@record
class _Divide:
    player: int
    by: Sequence[int] | None
    targets: tuple[int, ...]
    left: int
    shares: tuple[int, ...]

    def run(self, table: Table) -> None:
        after = len(self.targets) - len(self.shares) - 1
        if after < 0:
            table.then(*map(partial(_Share, self.player, self.by), self.targets, self.shares))
        elif not after or self.left == after + 1:
            self._give(table, 1 if after else self.left)
        else:
            sizes = range(1, min(self.left - after, _MOST_SHARES) + 1)
            moves = tuple(Move(self.player, CHOOSES, number=size) for size in sizes)
            about = f"the damage to {table.designs[self.targets[len(self.shares)]].title}"
            table.ask(self, Decision(self.player, "choice", moves, about, table.scope.source))

    def answer(self, table: Table, move: Move) -> None:
        self._give(table, move.number or 1)

    def _give(self, table: Table, share: int) -> None:
        table.then(changed(self, left=self.left - share, shares=(*self.shares, share)))


@record
class _Share:
    player: int
    by: Sequence[int] | None
    target: int
    size: int

    def run(self, table: Table) -> None:
        deal(table, self.player, self.by, (self.target,), (), self.size)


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
            _spill(table, event, event.card)
            table.tell("damage card", event.holder, (event.card,), number=event.amount)
            zones.count_up(table, event.card, fx.DAMAGE, event.amount)
            note_blow(table, event.card, event)
        elif event.other is not None:
            table.tell("damage player", event.other, number=event.amount)
            credit(table, event.other, table.layout.wounded_in, -event.amount)


def _spill(table: Table, blow: Event, defender: int) -> None:
    attacker = blow.through
    if blow.kind != CLASH or attacker is None or fx.ATTACKING not in table.states.get(attacker, ()):
        return
    excess = blow.amount - reading.hardiness(table, defender)
    if excess > 0 and blow.holder is not None and reading.is_marked(table, attacker, SPILLS):
        table.then(_Excess(changed(blow, card=None, holder=None, other=blow.holder, amount=excess)))


@record
class _Excess:
    """It has been doubled or reduced already, but a ban or a shield may yet stop it."""

    event: Event

    def run(self, table: Table) -> None:
        table.then(*_unless_stopped(table, changed(self.event, serial=table.next_serial())))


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
