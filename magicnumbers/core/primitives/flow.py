"""Primitives that steer others: loops, options, costs, labels, events and lasting rules."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import standing
from magicnumbers.core.events import event_of, is_banned, is_stopped_by_ban, notice
from magicnumbers.core.laws import BAN, Law, Routine, Timed
from magicnumbers.core.lookups import USE_UP
from magicnumbers.core.primitives import instant
from magicnumbers.core.replacing import chances
from magicnumbers.core.scope import AFFECTED, AMOUNT, LAP, MOVED, STRAYED, Event
from magicnumbers.core.table import Table
from magicnumbers.core.trials import can_do, does_anything
from magicnumbers.effects.lowered import PARTS, slot
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import ACCEPTS, CHOOSES, DECLINES, DecisionKind
from magicnumbers.engine.records import changed, record

Part = fx.Part
_BAN_ON_AFFECTING = BAN["affect"]
_CARDS, _HOLDER = Part.CARDS.value, Part.HOLDER.value
_OF_AN_EVENT = [
    part.value
    for part in (
        *(Part.PLAYER, Part.CARDS, Part.AMOUNT, Part.HOLDER, Part.CAUSE, Part.OTHER),
        *(Part.SOURCE, Part.DEFENDER),
    )
]
_STRAYED = slot(STRAYED, Part.CARDS)
_AFFECTED = slot(AFFECTED, Part.CARDS)


@instant
def note(table: Table, key: int, held: Sequence[int] | int) -> None:
    table.slots[key] = (held,) if isinstance(held, int) else tuple(held)


@instant
def note_of_everyone(table: Table, label: int, amount: Routine) -> None:
    """Kept as the laps of a loop are."""
    for seat in table.turn_order(table.scope.you):
        table.slots[slot(label, Part.PLAYER)] = (seat,)
        size = amount.run(table, table.scope, table.slots)
        table.slots[slot(label, Part.AMOUNT) + LAP * (seat + 1)] = (size,)


@instant
def note_cards(table: Table, label: int, cards: Sequence[int]) -> None:
    first, holders = label * PARTS, []
    for card in cards:
        if (seat := table.layout.owner[table.place[card]]) is not None:
            holders.append(seat)
    table.slots[first + _CARDS], table.slots[first + _HOLDER] = tuple(cards), tuple(holders)


@instant
def note_event(table: Table, label: int) -> None:
    if event := table.scope.event:
        defender = event.holder if event.other is None else event.other
        parts = event.player, event.card, event.amount, event.holder, event.cause, event.other
        for part, held in zip(_OF_AN_EVENT, (*parts, event.through, defender), strict=True):
            table.slots[label * PARTS + part] = () if held is None else (held,)


@instant
def note_strays(table: Table) -> None:
    """Note whether the card of the event has moved on since, so that "it" is not there to take."""
    event, key = table.scope.event, _STRAYED
    if event and event.card is not None:
        others = tuple(card for card in table.slots.get(key, ()) if card != event.card)
        table.slots[key] = (
            others if _is_as_left(table, event, event.card) else (*others, event.card)
        )


def _is_as_left(table: Table, event: Event, card: int) -> bool:
    layout, zone = table.layout, table.place[card]
    if event.ability:
        return card == table.scope.this  # What was played is the ability, and not its Thing.
    if table.scope.replacing or zone == layout.resolving:
        return True
    if event.zone is not None:
        return zone == event.zone or (layout.in_play[zone] and layout.in_play[event.zone])
    if event.verb == "draw":
        return table.in_hand(card) and table.holder(card) == event.holder
    if event.verb in ("play", "resolve", "cancel"):
        has_landed = table.designs[card].stays and event.verb != "cancel"
        return layout.in_play[zone] or (not has_landed and layout.name[zone] == layout.schema.spent)
    return event.verb not in ("arrive", "use", "target") or layout.in_play[zone]


@instant
def remember(table: Table) -> None:
    """Keep what was chosen as a card arrived, for its other abilities."""
    card = table.scope.this
    if card is not None and table.in_play(card):
        table.notes = {**table.notes, card: {**table.slots}}
        standing.enforce_card(table, card, table.holder(card) or 0)


def reachable(table: Table, seats: Sequence[int]) -> Sequence[int]:
    """Some players, less any who are immune to another player's card."""
    if _BAN_ON_AFFECTING not in table.in_force:
        return seats
    you = table.scope.you
    return [s for s in seats if s == you or not is_banned(table, "affect", you, other=s)]


def for_players(
    table: Table, seats: Sequence[int], label: int, effect: Routine, kept: tuple[int, ...] = ()
) -> None:
    """`kept` are the slots whose contents in each lap are wanted afterwards."""
    seats, key = reachable(table, seats), slot(label, Part.PLAYER)
    if not seats:
        table.shortfalls += 1
    elif len(seats) == 1 and not kept:
        table.slots[key] = (seats[0],)
        effect.run(table)
    else:
        table.then(*[_Lap(key, seat, effect, kept) for seat in seats])


@instant
def resume_lap(table: Table, seat: int, kept: tuple[int, ...]) -> None:
    """Take up what a player's lap of an earlier loop kept."""
    for key in kept:
        table.slots[key] = table.slots.get(key + LAP * (seat + 1), ())


@record
class _Lap:
    key: int
    seat: int
    effect: Routine | None
    kept: tuple[int, ...]

    def run(self, table: Table) -> None:
        slots = table.slots
        if self.effect is None:
            for key in self.kept:
                slots[key + LAP * (self.seat + 1)] = slots.pop(key, ())
        elif self.seat not in table.out:
            slots[self.key] = (self.seat,)
            if self.kept:
                table.stack.append(_Lap(self.key, self.seat, None, self.kept))
            self.effect.run(table)


def for_cards(table: Table, cards: Sequence[int], label: int, effect: Routine) -> None:
    table.then(*[_CardLap(label, (card,), effect) for card in cards])


@record
class _CardLap:
    label: int
    cards: tuple[int, ...]
    effect: Routine

    def run(self, table: Table) -> None:
        note_cards(table, self.label, self.cards)
        table.stack.append(self.effect)
        table.count_step()


def repeat(table: Table, times: int, effect: Routine) -> None:
    _Again(effect, times).run(table)


@record
class _Again:
    effect: Routine
    left: int

    def run(self, table: Table) -> None:
        if self.left > 0:
            table.then(self.effect, _Again(self.effect, self.left - 1))
            table.count_step()


def judge(table: Table, label: int, effect: Routine) -> None:
    """Note whether an effect is done in full, to which cards and by how much."""
    table.slots[MOVED] = table.slots[AMOUNT] = ()
    table.then(effect, _Verdict(label, table.shortfalls))


@record
class _Verdict:
    label: int
    shortfalls_before: int

    def run(self, table: Table) -> None:
        slots = table.slots
        slots[slot(self.label, Part.DONE)] = (table.shortfalls == self.shortfalls_before,)
        slots[slot(self.label, Part.CARDS)] = slots[MOVED]
        slots[slot(self.label, Part.AMOUNT)] = slots[AMOUNT] or (len(slots[MOVED]),)


def pay(table: Table, payers: Sequence[int], cost: Routine, effect: Routine | None) -> None:
    if table.is_trial or can_do(table, cost):
        table.then(*filter(None, (cost, effect)))
    else:
        table.tell("cannot", next(iter(payers), table.scope.you), words="pay the cost")
        table.shortfalls += 1


def may(table: Table, who: int, words: str, effect: Routine) -> None:
    if can_do(table, effect.check):
        _YesOrNo(who, "may", words, effect).run(table)
    elif table.feigns(who):
        _YesOrNo(who, "may", words, None).run(table)
    else:
        table.tell_apart(who, "cannot", DECLINES, words)
        table.shortfalls += 1


def offer(table: Table, seats: Sequence[int], words: str) -> None:
    table.shortfalls += not seats
    table.then(*[_YesOrNo(seat, "offer", words, None) for seat in seats])


@record
class _YesOrNo:
    player: int
    kind: DecisionKind
    words: str
    effect: Routine | None

    def run(self, table: Table) -> None:
        seat = self.player
        moves: tuple[Move, ...] = (Move(seat, ACCEPTS), Move(seat, DECLINES))
        if self.kind == "may" and self.effect is None:
            moves = moves[1:]
        table.ask(self, Decision(seat, self.kind, moves, self.words, table.source_for(seat)))

    def answer(self, table: Table, move: Move) -> None:
        table.tell(move.verb, move.player, words=self.words)
        if move.verb == DECLINES:
            table.shortfalls += 1
        elif self.effect:
            table.stack.append(self.effect)


def choose_modes(
    table: Table,
    who: int,
    words: tuple[str, ...],
    effects: tuple[Routine, ...],
    least: int,
    most: int,
) -> None:
    _Modes(who, words, effects, least, most, ()).run(table)


@record
class _Modes:
    player: int
    words: tuple[str, ...]
    effects: tuple[Routine, ...]
    least: int
    most: int
    picked: tuple[int, ...]

    def run(self, table: Table) -> None:
        left = [at for at in range(len(self.effects)) if at not in self.picked]
        if len(self.picked) == self.most or not left:
            table.then(*(self.effects[at] for at in sorted(self.picked)))
            return
        # A price cannot be dodged by choosing one that cannot be paid.
        able = [at for at in left if can_do(table, self.effects[at].check)]
        seat = self.player
        offered = able or [at for at in left if does_anything(table, self.effects[at].check)]
        moves = [Move(seat, CHOOSES, number=at, words=self.words[at]) for at in offered or left]
        moves += [Move(seat, DECLINES)] * (len(self.picked) >= self.least)
        forced, source = len(moves) == 1 or not offered, table.source_for(seat)
        table.ask(self, Decision(seat, "choice", tuple(moves), "what to do", source, forced))

    def answer(self, table: Table, move: Move) -> None:
        if move.number is None:
            table.then(changed(self, most=len(self.picked)))
        else:
            table.tell("choose mode", move.player, words=move.words)
            table.then(changed(self, picked=(*self.picked, move.number)))


def emit(
    table: Table,
    verb: str,
    who: int,
    others: Sequence[int],
    cards: Sequence[int],
    stock: str,
    size: int,
    effect: Routine,
) -> None:
    """Do a verb as an event, which cards can forbid, replace and be set off by.

    The effect finds under `AFFECTED` the cards that it is still to be done to.
    """
    if verb not in table.library.awaited:
        table.slots[_AFFECTED] = tuple(cards)
        effect.run(table)
        return
    other = next(iter(others), None)
    each: Sequence[int | None] = cards or (None,)
    events = [
        event_of(table, verb, who, card, size, stock, other, serial=table.next_serial())
        for card in each
    ]
    allowed = tuple(event for event in events if not is_stopped_by_ban(table, event))
    table.shortfalls += len(allowed) < len(events)
    table.then(*chances(table, *allowed), _Happen(allowed, effect))


@record
class _Happen:
    """One doing of a verb, which is an event for each of its cards."""

    events: tuple[Event, ...]
    effect: Routine | None

    def run(self, table: Table) -> None:
        if self.effect is None:
            size = sum(table.slots.get(AMOUNT, ()))
            for event in (
                self.events if size or not (self.events[0].amount or self.events[0].stock) else ()
            ):
                notice(table, changed(event, amount=size // len(self.events)))
            return
        left = tuple(event for event in self.events if event.serial not in table.stopped)
        table.shortfalls += len(left) < len(self.events)
        if left:
            table.slots[_AFFECTED] = tuple(e.card for e in left if e.card is not None)
            table.then(self.effect, _Happen(left, None))


@instant
def install(
    table: Table,
    law: Law,
    until: fx.Until,
    whose: Sequence[int],
    turns: int,
    once: bool,
    tied: bool,
) -> None:
    """Make a rule last, as the running effect reads it."""
    start_timers(table, Timed(law, table.scope, 0, until, None, turns, once, tied), whose)
    table.tell("lasting", table.scope.you, words=until.value)


def overruling(table: Table, exemption: Law, effect: Routine) -> None:
    """Run an effect with an exemption from the special rules in force."""
    serial = table.next_serial()
    standing.start_timer(table, Timed(exemption, table.scope, serial, fx.Until.TURN_ENDS, None, 1))
    table.then(effect, _Overruled(serial))


@record
class _Overruled:
    serial: int

    def run(self, table: Table) -> None:
        standing.revise(table, lambda _, timed: None if timed.serial == self.serial else timed)


@instant
def use_up(table: Table, key: str) -> None:
    """Count one use of an ability against its limit."""
    table.history += (event_of(table, USE_UP, table.scope.you, stock=key),)


def start_timers(table: Table, timed: Timed, whose: Sequence[int]) -> None:
    scope = changed(table.scope, kind="", play=0, slots={**table.slots}, replacing=False, busy=())
    counts_turns = timed.until in _BY_TURNS
    for player in whose if counts_turns else (None,):
        standing.start_timer(
            table, changed(timed, scope=scope, serial=table.next_serial(), whose=player)
        )


_BY_TURNS = (
    *(fx.Until.NEXT_TURN_STARTS, fx.Until.NEXT_TURN_ENDS),
    *(fx.Until.DURING_TURNS, fx.Until.DURING_LAST_TURN),
)
