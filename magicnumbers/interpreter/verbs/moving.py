"""Moving cards from one place to another."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.engine.records import record
from magicnumbers.interpreter import limits, playing, queries, standing, zones
from magicnumbers.interpreter.events import announce, is_stopped_by_ban
from magicnumbers.interpreter.feasibility import is_safe
from magicnumbers.interpreter.replacing import chances, proposal
from magicnumbers.interpreter.resolving import begin
from magicnumbers.interpreter.scope import Event, Scope
from magicnumbers.interpreter.table import (
    DISCARD_PILE,
    DRAW_PILE,
    RESOLVING,
    Table,
    hand_zone,
    runs,
    table_zone,
)


@record
class Carry:
    """Cards about to move together. Each event's `amount` is the zone that its card goes to."""

    move: fx.Move
    events: tuple[Event, ...]


@record
class Arrive:
    card: int


@record
class Release:
    """The end of an AtOnce."""


@runs(fx.Move)
def _move(table: Table, effect: fx.Move) -> None:
    cards = zones.gather(table, effect.cards)
    routes = [
        (card, zone) for card in cards if (zone := _destination(table, effect, card)) is not None
    ]
    if len(routes) < len(cards):
        table.fall_short()
    _dispatch(table, effect, routes)


def _destination(table: Table, effect: fx.Move, card: int) -> int | None:
    scope, to = table.scope, effect.to
    if table.place[card] == RESOLVING and card != scope.this and table.designs[card].is_thing:
        # A response has reached a Thing that is still being played: it lands first.
        owner = scope.event.player if scope.event else None
        zones.relocate(table, card, table_zone(table.active if owner is None else owner))
    if effect.manner == "destroy" and not table.in_play(card):
        return None
    if to.kind in queries.PILES:
        return queries.PILES[to.kind]
    holder = table.holder(card)
    default = scope.actor if holder is None else holder
    if (
        holder is None
        and scope.event
        and scope.event.card == card
        and scope.event.holder is not None
    ):
        default = scope.event.holder
    seat = next(iter(queries.players(table, scope, to.owner)), None) if to.owner else default
    if seat is None or seat in table.out:
        return None
    if to.kind == "hand" or (to.kind == "possession" and not table.in_play(card)):
        return hand_zone(seat)
    stays = card == scope.this or table.in_play(card) or table.designs[card].is_thing
    return table_zone(seat) if stays else None


def _kind_of(table: Table, manner: fx.Manner, card: int, zone: int) -> fx.EventKind:
    """What taking a card to a zone amounts to. "leave" is any move with no name of its own."""
    if table.in_play(card):
        if zone == DISCARD_PILE:
            return "destroy"
        if zone in queries.PILES.values():
            return "leave" if zone == DRAW_PILE else "remove"
        return "return" if zones.is_hidden_zone(zone) else "steal"
    if table.in_hand(card) and zone != DRAW_PILE and zones.is_hidden_zone(zone):
        return "take"
    return "discard" if zone == DISCARD_PILE and table.in_hand(card) else "leave"


def _dispatch(table: Table, effect: fx.Move, routes: Sequence[tuple[int, int]]) -> None:
    """Drop the moves that are banned, and give the rest to replacements and then to Carry."""
    events = []
    for card, zone in routes:
        if table.place[card] == zone and zone != DRAW_PILE:
            continue
        kind = _kind_of(table, effect.manner, card, zone)
        doer = table.holder(card) if kind == "discard" else table.scope.actor
        if kind in ("steal", "take"):
            doer = table.owner_of(zone)
        event = proposal(table, kind, doer, card, amount=zone)
        # Giving a Thing away is not having it stolen.
        freely = kind in ("steal", "take") and event.holder == table.scope.you
        if (not freely and is_stopped_by_ban(table, event)) or is_safe(
            table, table.scope, card, "move"
        ):
            table.fall_short()
        else:
            events.append(event)
    frames = (*chances(table, *events), Carry(effect, tuple(events)))
    if table.held is None:
        table.then(*frames)
    else:
        table.held += frames


@runs(Carry)
def _carry(table: Table, carry: Carry) -> None:
    effect = carry.move
    moving = [
        (event, event.card)
        for event in carry.events
        if event.card is not None
        and event.serial not in table.stopped
        and table.holder(event.card) == event.holder
    ]
    if len(moving) < len(carry.events):
        table.fall_short()
    if leaving := [card for event, card in moving if table.in_play(card) and event.kind != "steal"]:
        zones.note_departures(table, leaving)
    # Every card is announced before any moves, so that Things destroyed together see each other go.
    for event, card in moving:
        if event.kind != "leave" and (event.kind != "take" or event.holder != table.scope.you):
            announce(table, event.kind, event.player, card)
        if card in leaving:
            announce(table, "leave", event.player, card)
    arrivals = []
    for event, card in moving:
        was_in_play, origin = table.in_play(card), table.place[card]
        zones.relocate(table, card, event.amount, bottom=effect.position == "bottom")
        _tell_move(table, event, card, origin)
        if table.in_play(card) and not was_in_play:
            arrivals.append(Arrive(card))
    if effect.position == "shuffled":
        zones.shuffle(table)
    table.scope = table.scope.with_cards(effect.slot, tuple(card for _, card in moving))
    if effect.until is not None:
        loans = tuple((card, event.holder) for event, card in moving if event.holder is not None)
        standing.start_timer(table, effect.until, loans=loans)
    table.then(*arrivals)


def _tell_move(table: Table, event: Event, card: int, origin: int) -> None:
    if table.log is None:
        return
    owner = table.holder(card)
    witnesses = None
    if zones.is_hidden_zone(origin) and zones.is_hidden_zone(event.amount):
        mask = table.seen.get(card, 0)
        witnesses = tuple(s for s in range(len(table.names)) if mask >> s & 1 or s == owner)
    if event.kind in ("destroy", "discard", "steal"):
        table.tell(event.kind, event.player, (card,), other=event.holder)
    else:
        table.tell(
            "move",
            table.scope.actor,
            (card,),
            other=owner,
            words=table.zone_name(event.amount),
            witnesses=witnesses,
        )


@runs(Arrive)
def _arrive(table: Table, frame: Arrive) -> None:
    if table.in_play(frame.card):
        playing.arrive(table, frame.card)


@runs(fx.AtOnce)
def _at_once(table: Table, effect: fx.AtOnce) -> None:
    table.held = table.held or ()
    table.then(effect.effect, Release())


@runs(Release)
def _release(table: Table, frame: Release) -> None:
    held, table.held = table.held or (), None
    table.then(*held)


_HAND_OVER = fx.Move(fx.This(), fx.Zone("table"))


@runs(fx.Exchange)
def _exchange(table: Table, effect: fx.Exchange) -> None:
    first, second = (zones.gather(table, ref) for ref in (effect.first, effect.second))
    if not first or not second:
        table.fall_short()
        return
    routes = [(card, table.place[second[0]]) for card in first]
    _dispatch(table, _HAND_OVER, routes + [(card, table.place[first[0]]) for card in second])


def swap_zones(table: Table, one: int, other: int) -> None:
    routes = [(card, other) for card in table.zones[one]]
    _dispatch(table, _HAND_OVER, routes + [(card, one) for card in table.zones[other]])


@runs(limits.EnforceLimits)
def _enforce_limits(table: Table, frame: limits.EnforceLimits) -> None:
    """Destroying one Thing finishes an effect, which brings this frame round again."""
    if breach := limits.first_breach(table):
        player, entry, extra = breach
        scope = Scope(player, player, entry.scope.source, replacing=True).with_cards(
            1, tuple(extra)
        )
        begin(table, scope, (_DESTROY_ONE,))
        table.tell("over the limit", player)


_DESTROY_ONE = fx.in_sequence(
    fx.ChooseCards(fx.ThoseCards(1), fx.Number(1), 2, purpose="give up"),
    fx.Move(fx.ThoseCards(2), fx.Zone("discard pile"), "destroy"),
)
