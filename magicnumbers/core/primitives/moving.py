"""Primitives that move cards from one zone to another."""

from collections.abc import Iterable, Sequence

from magicnumbers import effects as fx
from magicnumbers.core import limits, zones
from magicnumbers.core.blame import blamed
from magicnumbers.core.events import (
    ban_on,
    event_of,
    is_banned,
    is_heard,
    is_stopped_by_ban,
    notice,
)
from magicnumbers.core.laws import AT_MOST, AWAY, Routine, Timed
from magicnumbers.core.playing import Arrive
from magicnumbers.core.primitives.flow import reachable, start_timers
from magicnumbers.core.replacing import chances
from magicnumbers.core.scope import CONDEMNED, CONDEMNED_BY, MOVED, Event, Scope
from magicnumbers.core.table import Table
from magicnumbers.effects.schema import HAND, REMOVED, TABLE
from magicnumbers.engine import Decision, Move
from magicnumbers.engine.moves import CHOOSES, moves_by_card
from magicnumbers.engine.records import changed, record

#: As a destination: the table for a card in play, and the hand for any other.
POSSESSION = "possession"
#: The names of a move that the story tells it by.
_TOLD = ("destroy", "discard")
_BOTTOM, _SHUFFLED = fx.End.BOTTOM, fx.End.SHUFFLED

#: A card, the zone that it goes to, who has it, what the move is called, and its serial.
_Move = tuple[int, int, int | None, str, int]
#: When a loan ends, by whose turns, and after how many.
_Loan = tuple[fx.Until, tuple[int, ...], int]


def _zone_name(table: Table, card: int, destination: str) -> str:
    return (TABLE if table.in_play(card) else HAND) if destination == POSSESSION else destination


def _verbs(table: Table, card: int, verb: str, destination: str) -> tuple[str, ...]:
    """All that a move is called. Giving a card away is not having it stolen."""
    layout, zone = table.layout, table.place[card]
    route = layout.route(layout.name[zone], destination, layout.owner[zone] != table.scope.you)
    return route if not verb or verb in route else (*route, verb)


def may_be_safe(table: Table) -> bool:
    """Whether any ban could be guarding a card just now."""
    return table.library.has_own_bans or not table.library.bans.isdisjoint(table.in_force)


def is_safe(table: Table, who: int, card: int, verb: str, destination: str) -> bool:
    """Whether a ban keeps a card from what is to be done with it."""
    is_immune = table.in_play(card) and is_banned(table, "affect", table.scope.you, card)
    if is_immune and table.scope.source not in table.library.rules:
        return True
    if not destination:
        return False
    destination = _zone_name(table, card, destination)
    zone, awaited = table.layout.first[destination], table.library.awaited
    return any(
        ban_on(
            table,
            blamed(table, event_of(table, name, _doer(table, name, who, card), card, zone=zone)),
        )
        for name in _verbs(table, card, verb if verb not in _BY_ROUTE else "", destination)
        if name in awaited
    )


_BY_ROUTE = ("destroy", "discard", "steal", "take", "remove", "put")


def _doer(table: Table, verb: str, who: int | None, card: int) -> int | None:
    return table.holder(card) if verb == "discard" else who


def move(
    table: Table,
    who: int,
    cards: Sequence[int],
    verb: str,
    origin: str,
    destination: str,
    owners: Sequence[int] | None,
    end: fx.End = fx.End.TOP,
    loan: tuple[fx.Until, Sequence[int], int] | None = None,
) -> None:
    """With an `origin`, only cards that are there. With no `owners`, each to its own holder."""
    routes = []
    for card in cards:
        zone = _destination(table, who, card, origin, destination, owners)
        if zone is None:
            table.shortfalls += 1
        else:
            routes.append((card, zone))
    _send(table, who, verb, routes, end, loan and (loan[0], tuple(loan[1]), loan[2]))


def _destination(
    table: Table, who: int, card: int, origin: str, destination: str, owners: Sequence[int] | None
) -> int | None:
    scope, layout = table.scope, table.layout
    is_cancelled = scope.event is not None and scope.event.serial in table.stopped
    if not is_cancelled or destination in (TABLE, POSSESSION):
        zones.land_early(table, (card,))
    if origin and layout.name[table.place[card]] != origin:
        return None
    zone = layout.first[_zone_name(table, card, destination)]
    if layout.owner[zone] is None:
        is_personal = layout.keeper[zone] is not None and not table.designs[card].is_token
        return zones.true_destination(table, card, zone) if is_personal else zone
    seat = table.holder(card) if owners is None else next(iter(owners), None)
    if seat is None and owners is None:
        is_of_event = scope.event and scope.event.card == card and scope.event.holder is not None
        gone = table.departed.get(card)
        seat = scope.event.holder if scope.event and is_of_event else gone.holder if gone else who
    if seat is None or seat in table.out:
        return None
    return zone + layout.stride * seat if _may_lie(table, card, zone) else None


def _may_lie(table: Table, card: int, zone: int) -> bool:
    """An Action stays in play only by its own text."""
    may_stay = card == table.scope.this or table.in_play(card) or table.designs[card].stays
    return may_stay or not table.layout.in_play[zone]


def exchange(table: Table, who: int, first: Sequence[int], second: Sequence[int]) -> None:
    sides = ((first, second), (second, first)) if first and second else ()
    routes = [(card, table.place[others[0]]) for cards, others in sides for card in cards]
    if routes and all(_may_lie(table, card, zone) for card, zone in routes):
        _send(table, who, "exchange", routes)
    else:
        table.shortfalls += 1


def trade(table: Table, seats: Sequence[int], zone: str, cards: Sequence[int]) -> None:
    """Each of two players gets the other's cards, even if they have none to give."""
    if len(seats := reachable(table, seats)) != 2:
        table.shortfalls += 1
        return
    one, other = (table.layout.first[zone] + table.layout.stride * seat for seat in seats)
    routes = [(card, other if table.place[card] == one else one) for card in cards]
    _send(table, seats[0], "exchange", routes)


def _send(
    table: Table,
    who: int,
    verb: str,
    routes: Sequence[tuple[int, int]],
    end: fx.End = fx.End.TOP,
    loan: _Loan | None = None,
) -> None:
    """Drop the moves that are banned, and give the rest to replacements and then to `_carry`."""
    layout, library, place = table.layout, table.library, table.place
    moves: list[_Move] = []
    events: list[Event] = []
    is_guarded = may_be_safe(table)
    for card, zone in routes:
        if place[card] == zone and not layout.face_down[zone]:
            continue
        verbs = _verbs(table, card, "" if verb in _BY_ROUTE else verb, layout.name[zone])
        holder, taker = layout.owner[place[card]], layout.owner[zone]
        serial, named = table.next_serial(), []
        for name in verbs:
            if name in library.awaited:
                is_gain = name in ("steal", "take", "gain control") and taker is not None
                doer, other = (taker, holder) if is_gain else (_doer(table, name, who, card), taker)
                event = event_of(table, name, doer, card, 1, "", other, zone, serial)
                named.append(blamed(table, event))
        if (is_guarded and _is_barred(table, who, card, named)) or (
            AT_MOST in table.in_force
            and verb != "exchange"
            and _passes_a_limit(table, card, zone, moves)
        ):
            table.shortfalls += 1
            if verb == "exchange":
                return  # Half a swap would be a gift.
        else:
            moves.append((card, zone, holder, verbs[0], serial))
            events += named
    first = chances(table, *events) if events else ()
    if not first and table.held is None:
        _carry(table, who, moves, events, end, loan, is_a_swap=verb == "exchange")
        return
    pending = tuple(Event(v, who, c, holder=h, zone=z, serial=n) for c, z, h, v, n in moves)
    frames = (*first, _Carry(who, pending, tuple(events), end, loan, verb == "exchange"))
    if table.held is None:
        table.then(*frames)
    else:
        table.held += frames


def _is_barred(table: Table, who: int, card: int, events: Sequence[Event]) -> bool:
    is_stopped = any(is_stopped_by_ban(table, event) for event in events)
    return is_stopped or is_safe(table, who, card, "", "")


def _passes_a_limit(table: Table, card: int, zone: int, moves: Sequence[_Move]) -> bool:
    taker = table.layout.owner[zone]
    if taker is None or not table.layout.in_play[zone]:
        return False
    cards = [earlier for earlier, to, *_ in moves if to == zone]
    limit = limits.rule_against(table, taker, [*cards, card])
    if limit and limit.scope.source is not None:
        table.tell("banned", taker, (limit.scope.source,))
    return limit is not None


@record
class _Carry:
    """Cards that wait to move together. Each move is an event, where a view can hide its card."""

    who: int
    moves: tuple[Event, ...]
    events: tuple[Event, ...]
    end: fx.End
    loan: _Loan | None
    is_a_swap: bool

    def run(self, table: Table) -> None:
        moves = [
            (move.card or 0, move.zone or 0, move.holder, move.verb, move.serial)
            for move in self.moves
        ]
        _carry(table, self.who, moves, self.events, self.end, self.loan, is_a_swap=self.is_a_swap)


def _carry(
    table: Table,
    who: int,
    moves: Sequence[_Move],
    events: Sequence[Event],
    end: fx.End,
    loan: _Loan | None,
    *,
    is_a_swap: bool,
) -> None:
    """`events` are what the moves amount to."""
    in_play, place = table.layout.in_play, table.place
    moving: dict[int, _Move] = {}
    for move in moves:
        card, _, holder, _, serial = move
        if serial not in table.stopped and table.layout.owner[place[card]] == holder:
            moving[card] = move
    if len(moving) < len(moves):
        table.shortfalls += 1
        moving = {} if is_a_swap else moving
    leaving: list[int] = []
    arriving: list[int] = []
    for card, zone, _, _, _ in moving.values():
        if in_play[place[card]] != in_play[zone]:
            (arriving if in_play[zone] else leaving).append(card)
    is_away = loan is not None and any(
        table.layout.name[move[1]] == REMOVED for move in moving.values()
    )
    homes = _homes(table, moving) if is_away else ()
    if leaving:
        zones.note_departures(table, leaving)
    # All are announced before any moves, so that cards destroyed together see each other go.
    for event in events:
        if event.card in moving and is_heard(table, event.verb, event.card):
            notice(table, event)
    for card, zone, holder, verb, _ in moving.values():
        origin = place[card]
        zones.relocate(table, card, zone, end is _BOTTOM)
        if table.log is not None:
            _tell(table, who, verb, card, holder, origin, zone)
    if end is _SHUFFLED:
        zones.shuffle(table, next((move[1] for move in moving.values()), table.layout.stock))
    table.slots[MOVED] = tuple(moving)
    if loan:
        until, whose, turns = loan
        loans = tuple((card, was) for card, _, was, _, _ in moving.values() if was is not None)
        timed = Timed(None, table.scope, 0, until, None, turns, loans=loans)
        start_timers(table, changed(timed, loans=homes, state=AWAY) if is_away else timed, whose)
    if arriving:
        table.then(*map(Arrive, arriving))


def _homes(table: Table, cards: Iterable[int]) -> tuple[tuple[int, int], ...]:
    """Where cards go back to: a borrowed one to whoever first lent it, and a token nowhere."""
    lenders = {c: seat for t in reversed(table.timed) if not t.state for c, seat in t.loans}
    return tuple(
        (card, table.layout.tables[lenders[card]] if card in lenders else table.place[card])
        for card in cards
        if not table.designs[card].is_token
    )


def _tell(
    table: Table, who: int, verb: str, card: int, holder: int | None, origin: int, zone: int
) -> None:
    layout, owner, witnesses = table.layout, table.holder(card), None
    is_made_or_unmade = (
        table.designs[card].is_token and layout.in_play[origin] != layout.in_play[zone]
    )
    if is_made_or_unmade and verb != "destroy":
        table.tell("create" if layout.in_play[zone] else "vanish", owner, (card,))
    elif verb == "destroy" and CONDEMNED in table.slots:
        _tell_why_destroyed(table, who, card, holder)
    elif verb in _TOLD:
        table.tell(verb, holder if verb == "discard" else who, (card,), holder)
    elif layout.in_play[origin] and layout.in_play[zone]:
        table.tell("claim" if holder is None else "steal", owner, (card,), holder)
    else:
        if layout.hidden[origin] and layout.hidden[zone]:
            mask = table.seen.get(card, 0)
            witnesses = tuple(s for s in range(len(table.names)) if mask >> s & 1 or s == owner)
        table.tell("move", who, (card,), owner, words=layout.name[zone], witnesses=witnesses)


def _tell_why_destroyed(table: Table, who: int, card: int, holder: int | None) -> None:
    outer, slots = table.scope, table.slots
    causes = dict(zip(slots[CONDEMNED], slots[CONDEMNED_BY], strict=True))
    table.scope = Scope(who, causes.get(card))
    table.tell("destroy", who, (card,), holder, words="" if card in causes else "unattached")
    table.scope = outer


def at_once(table: Table, effect: Routine) -> None:
    """Cards moved by the effect all move together at its end, as when hands are passed."""
    table.held = table.held or ()
    table.then(effect, _Release())


@record
class _Release:
    def run(self, table: Table) -> None:
        held, table.held = table.held or (), None
        table.then(*held)


@record
class SpendSome:
    """The rules have a player give up some of these cards, of their own choosing."""

    player: int
    cards: tuple[int, ...]
    count: int
    purpose: str
    #: How many of the last cards have been chosen.
    chosen: int = 0

    def run(self, table: Table) -> None:
        left, spent = self.cards[: len(self.cards) - self.chosen], table.layout.schema.spent
        pool = [card for card in left if not is_safe(table, self.player, card, "", spent)]
        if self.chosen == self.count or not pool:
            move(table, self.player, self.cards[len(left) :], "", "", spent, None)
            return
        options = zones.distinct(table, pool)
        moves = tuple(map(moves_by_card(self.player, CHOOSES).__getitem__, options))
        forced = len(moves) == 1 or len(pool) <= self.count - self.chosen
        about = f"a card to {self.purpose}"
        table.ask(self, Decision(self.player, "choice", moves, about, table.scope.source, forced))

    def answer(self, table: Table, move: Move) -> None:
        assert move.card is not None
        cards = (*(card for card in self.cards if card != move.card), move.card)
        table.then(changed(self, cards=cards, chosen=self.chosen + 1))
        if table.in_play(move.card):
            table.tell("choose card", move.player, (move.card,), other=move.player)
