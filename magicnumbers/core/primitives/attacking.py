"""An attack: it is declared, it may be blocked, and then the rules for an attack decide it."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import prices, reading, standing, zones
from magicnumbers.core.blame import CLASH
from magicnumbers.core.events import ban_on, is_heard, is_stopped_by_ban, notice
from magicnumbers.core.laws import FARE, MAY_BLOCK, SORTIE
from magicnumbers.core.primitives.defined import parts_of
from magicnumbers.core.replacing import chances
from magicnumbers.core.resolving import begin, by_the_rules, end_loans
from magicnumbers.core.scope import Event, rules_scope
from magicnumbers.core.stocks import pay_a_price
from magicnumbers.core.table import Table
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import BLOCKS, CHOOSES, DECLINES
from magicnumbers.engine.records import changed, record

ATTACK, BLOCK, AFTER_ATTACK = "attack", "block", "finish attacking"
UNBLOCKED = "attack unblocked"


def attack_on(table: Table, attacker: int, card: int | None, seat: int | None) -> Event:
    """The attacker is the card that the event comes through."""
    player, holder = table.holder(attacker), None if card is None else table.holder(card)
    return Event(ATTACK, player, card, other=seat, holder=holder, cause=player, through=attacker)


def attack(table: Table, by: Sequence[int], cards: Sequence[int], seats: Sequence[int]) -> None:
    events = [
        attack_on(table, attacker, card, seat)
        for attacker in by
        for card, seat in (*((c, None) for c in cards), *((None, s) for s in seats))
        if card != attacker
    ]
    table.shortfalls += not events
    table.then(*map(_Declare, events))


def _stands(table: Table, event: Event) -> bool:
    """Whether both sides are still there, and the attacker has not changed hands."""
    cards = [card for card in (event.through, event.card) if card is not None]
    is_on = event.player is not None and event.serial not in table.stopped
    is_on = is_on and table.holder(event.through or 0) == event.player
    return is_on and all(map(table.in_play, cards)) and event.other not in table.out


@record
class _Declare:
    event: Event

    def run(self, table: Table) -> None:
        event, attacker = self.event, self.event.through
        fare = prices.fare(table, event) if FARE in table.in_force else {}
        if not _stands(table, event) or is_stopped_by_ban(table, event) or fare is None:
            table.shortfalls += 1
        elif not event.serial:
            event = changed(event, serial=(serial := table.next_serial()), play=serial)
            table.then(*chances(table, event), _Declare(event))
        elif not table.is_trial and attacker is not None and event.player is not None:
            zones.put_in_state(table, attacker, fx.ATTACKING, is_so=True)
            table.then(_Block(event), _Over(event))
            by_the_rules(table, event.player)
            defender = "" if event.card is None else table.designs[event.card].title
            whose = event.other if event.card is None else event.holder
            kind = "attack card" if defender else "attack player"
            table.tell(kind, event.player, (attacker,), other=whose, words=defender)
            for name, size in fare.items():
                pay_a_price(table, event.player, name, size, told_as="pay")
            notice(table, event)


def redirect(
    table: Table, who: int, seats: Sequence[int] | None, cards: Sequence[int] | None
) -> None:
    """Give the attack that this answers a new defender. With none named, any that it could have."""
    attack = next((f.event for f in reversed(table.stack) if isinstance(f, _Block)), None)
    if table.is_trial and (answered := table.scope.event) and answered.verb == ATTACK:
        attack = answered  # A trial has a stack of its own.
    if attack is None or attack.through is None:
        table.shortfalls += 1
        return
    if seats is None and cards is None:
        seats, cards = [], []
        for entry in reading.rules(table, SORTIE):
            law, given = entry.law, (table, entry.scope, entry.scope.slots)
            if entry.scope.you == attack.player and attack.through in law.cards(*given):
                seats += law.players(*given) if law.rule.players else ()
                cards += law.others(*given) if law.rule.others else ()
    others = zones.distinct(
        table, [c for c in cards or () if c not in (attack.card, attack.through)]
    )
    moves = [Move(who, CHOOSES, seat=seat) for seat in seats or () if seat != attack.other]
    moves += [Move(who, CHOOSES, card) for card in others if table.in_play(card)]
    allowed = [move for move in moves if not ban_on(table, _aimed(table, attack, move))]
    table.shortfalls += not allowed
    if allowed:
        _Aim(attack, tuple(dict.fromkeys(allowed))).run(table)


def _aimed(table: Table, attack: Event, move: Move) -> Event:
    holder = None if move.card is None else table.holder(move.card)
    return changed(attack, card=move.card, other=move.seat, holder=holder)


@record
class _Aim:
    attack: Event
    moves: tuple[Move, ...]

    def run(self, table: Table) -> None:
        first, *more = self.moves
        if more:
            about, source = "a new target", table.scope.source
            table.ask(self, Decision(first.player, "choice", self.moves, about, source))
        else:
            self.answer(table, first)

    def answer(self, table: Table, move: Move) -> None:
        aimed = _aimed(table, self.attack, move)
        for at, frame in enumerate(table.stack):
            if isinstance(frame, _Block | _Over) and frame.event.serial == aimed.serial:
                table.stack[at] = type(frame)(aimed)
        if move.card is None:
            table.tell("attack turns to player", move.seat)
        else:
            table.tell("attack turns to card", cards=(move.card,))


@record
class _Block:
    event: Event

    def _with(self, blocker: int) -> Event:
        seat, event = self.event.other, self.event
        return Event(BLOCK, seat, event.through, holder=event.player, cause=seat, through=blocker)

    def run(self, table: Table) -> None:
        seat = self.event.other
        blockers = [
            card
            for entry in reading.rules(table, MAY_BLOCK)
            if entry.scope.you == seat and _stands(table, self.event)
            for card in entry.law.cards(table, entry.scope, entry.scope.slots)
            if not ban_on(table, self._with(card))
        ]
        if seat is None or not blockers:
            self._go_unblocked(table)
            return
        options = zones.distinct(table, list(dict.fromkeys(blockers)))
        moves = (Move(seat, DECLINES), *(Move(seat, BLOCKS, card) for card in options))
        table.ask(self, Decision(seat, "choice", moves, "a card to block with", self.event.through))

    def _go_unblocked(self, table: Table) -> None:
        event = self.event
        table.then(_Clash(event))
        if event.other is not None and is_heard(table, UNBLOCKED) and _stands(table, event):
            by_the_rules(table, event.player or 0)
            notice(table, changed(event, verb=UNBLOCKED))

    def answer(self, table: Table, move: Move) -> None:
        if move.card is None:
            table.tell("no block", move.player)
            self._go_unblocked(table)
            return
        zones.put_in_state(table, move.card, fx.BLOCKING, is_so=True)
        # An attack's amount is its number of blockers.
        blocked = changed(self.event, card=move.card, holder=move.player, other=None, amount=1)
        table.then(_Clash(blocked))
        by_the_rules(table, move.player)
        table.tell(BLOCK, move.player, (move.card,))
        notice(table, self._with(move.card))


@record
class _Clash:
    event: Event

    def run(self, table: Table) -> None:
        event = self.event
        if _stands(table, event) and fx.ATTACKING in table.states.get(event.through or 0, ()):
            parts = parts_of(table, changed(event, verb=CLASH))
            begin(table, rules_scope(event.player or 0), parts)


@record
class _Over:
    event: Event

    def run(self, table: Table) -> None:
        zones.put_in_state(table, self.event.through or 0, fx.ATTACKING, is_so=False)
        is_last = not any(isinstance(frame, _Over) for frame in table.stack)
        for card in table.states if is_last else ():
            if fx.BLOCKING in table.states[card]:
                zones.put_in_state(table, card, fx.BLOCKING, is_so=False)
        if table.timed and is_last:
            end_loans(table, standing.revise(table, standing.at_attack_end))
        if self.event.player is not None:
            # A card may have lived only by what it had while it was attacking.
            by_the_rules(table, self.event.player)
        if is_heard(table, AFTER_ATTACK) and self.event.player is not None:
            notice(table, changed(self.event, verb=AFTER_ATTACK))
