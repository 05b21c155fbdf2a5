"""Primitives that act on other plays: cancel, prevent, redirect, play and copy."""

from collections.abc import Sequence

from magicnumbers.core import playing, zones
from magicnumbers.core.events import event_of, is_heard, is_stopped_by_ban, notice
from magicnumbers.core.primitives import attacking, instant
from magicnumbers.core.primitives.ending import LOSE, WIN
from magicnumbers.core.resolving import begin
from magicnumbers.core.scope import MOVED, Scope
from magicnumbers.core.table import Table
from magicnumbers.effects import Part
from magicnumbers.effects.lowered import slot
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES
from magicnumbers.engine.records import changed, record


@instant
def cancel(table: Table, who: int) -> None:
    """Stop the card or ability that this answers."""
    event = table.scope.event
    if event is None or not event.play or event.through is None:
        table.shortfalls += 1
        return
    cancelling = event_of(table, "cancel", who, event.through, other=event.cause)
    if is_stopped_by_ban(table, changed(cancelling, holder=event.cause)):
        table.shortfalls += 1
        return
    table.stopped |= {event.play, event.serial} - {0}
    table.tell("cancel", who, (event.through,))
    if is_heard(table, "cancel", event.through):
        notice(table, cancelling)


@instant
def prevent(table: Table) -> None:
    """Stop the event that would happen."""
    if (event := table.scope.event) is not None and event.serial:
        table.stopped |= {event.serial}
        table.tell("instead", table.scope.you, words=event.verb)
        if event.verb in (WIN, LOSE):
            # What brought it about may well still hold.
            table.watches_met = frozenset(m for m in table.watches_met if m[0] != event.through)


def redirect(
    table: Table, who: int, seats: Sequence[int] | None, cards: Sequence[int] | None
) -> None:
    """With neither seats nor cards, to any other target that could have been chosen."""
    event = table.scope.event
    if event and event.verb == attacking.ATTACK:
        attacking.redirect(table, who, seats, cards)
    elif event is None or event.verb != "target":
        table.shortfalls += 1
    elif event.card is None:
        others = () if cards is not None else event.options if seats is None else seats
        _Redirect(who, tuple(seat for seat in others if seat != event.other), ()).run(table)
    else:
        options = [
            card
            for card in event.options
            if card != event.card and table.in_play(card)
            if (cards is None or card in cards) and (seats is None or table.holder(card) in seats)
        ]
        _Redirect(who, (), tuple(zones.distinct(table, options))).run(table)


@record
class _Redirect:
    player: int
    seats: tuple[int, ...]
    cards: tuple[int, ...]

    def run(self, table: Table) -> None:
        who, source = self.player, table.scope.source
        moves = [Move(who, CHOOSES, seat=seat) for seat in self.seats]
        moves += [Move(who, CHOOSES, card) for card in self.cards]
        if moves:
            forced = len(moves) == 1
            table.ask(self, Decision(who, "choice", tuple(moves), "a new target", source, forced))
        else:
            table.shortfalls += 1

    def answer(self, table: Table, move: Move) -> None:
        event, new = table.scope.event, move.seat if move.card is None else move.card
        assert event is not None
        assert new is not None
        table.redirected = {**table.redirected, event.serial: new}
        chosen = () if move.card is None else (move.card,)
        table.tell("redirect", move.player, chosen, other=move.seat)


def play(
    table: Table, who: int, cards: Sequence[int], onto: Sequence[int], is_free: bool = False
) -> None:
    """Play cards there and then, from wherever they are, using no allowance."""
    busy, resolving = table.scope.busy, table.layout.resolving
    free = [card for card in cards if card not in busy and table.place[card] != resolving]
    table.shortfalls += not free
    table.slots[MOVED] = tuple(free)
    table.then(*[_Play(who, (card,), tuple(onto), is_free) for card in free])


@record
class _Play:
    player: int
    cards: tuple[int, ...]
    onto: tuple[int, ...]
    is_free: bool

    def run(self, table: Table) -> None:
        (card,) = self.cards
        design = table.designs[card]
        onto = next(iter(self.onto), None)
        if table.in_play(card) or playing.refusal_to_play(
            table, self.player, card, onto=onto, is_free=self.is_free
        ):
            table.shortfalls += 1
        elif not table.is_trial:
            scope = Scope(
                self.player,
                card,
                card,
                design.counts_as,
                table.next_serial(),
                slots={slot(playing.NEW_CONTROLLER, Part.PLAYER): self.onto},
                busy=(*table.scope.busy, card),
            )
            playing.play(table, scope, card, design.on_play, inner=True, is_free=self.is_free)


def copy(table: Table, who: int, cards: Sequence[int]) -> None:
    free = [card for card in cards if card not in table.scope.busy]
    table.shortfalls += not free
    if not table.is_trial:
        table.then(*[_Copy(who, (card,)) for card in free])


@record
class _Copy:
    player: int
    cards: tuple[int, ...]

    def run(self, table: Table) -> None:
        (card,), event = self.cards, table.scope.event
        design = table.designs[card]
        used = event.ability if event and event.card == card else None
        effect = used or (None if design.stays else design.on_play)
        kind = event.kind if event and used else design.kind
        zones.make_known(table, self.cards, range(len(table.names)))
        table.tell("copy", self.player, self.cards)
        scope = Scope(self.player, card, None, kind, busy=(*table.scope.busy, card))
        begin(table, scope, (playing.ASK_FACTS, effect) if effect else (), inner=True)
