"""Tells the cards what is happening: bans may stop it, and triggers are queued."""

from itertools import filterfalse

from magicnumbers import effects as fx
from magicnumbers.core import reading, standing
from magicnumbers.core.laws import BAN, TRIGGER, InForce
from magicnumbers.core.resolving import Triggered
from magicnumbers.core.scope import WAS_ATTACHED, WAS_UNDER, Event, Scope, Slots
from magicnumbers.core.table import Table
from magicnumbers.effects import Part
from magicnumbers.effects.lowered import slot
from magicnumbers.engine.records import changed


def event_of(
    table: Table,
    verb: str,
    player: int | None,
    card: int | None = None,
    amount: int = 0,
    stock: str = "",
    other: int | None = None,
    zone: int | None = None,
    serial: int = 0,
) -> Event:
    """An event caused by whatever is resolving now."""
    scope = table.scope
    holder = None if card is None else table.holder(card)
    cause = None if scope.source is None else scope.you
    return Event(
        verb, player, card, amount, stock, other, holder, zone, cause, scope.source, scope.kind,
        serial, scope.play,
    )  # fmt: skip


def ban_on(table: Table, event: Event) -> InForce | None:
    """The rule that forbids an event, counting those that its card has about itself."""
    if event.card is not None and (own := table.designs[event.card].own):
        holder = event.cause if event.holder is None else event.holder
        scope = Scope(holder or 0, event.card, event.card)
        for law in own.get(BAN[event.verb], ()):
            if law.fits(table, scope, {}, event) and (not law.when or law.when(table, scope, {})):
                return InForce(law, scope)
    return reading.ban_on(table, event)


def is_banned(
    table: Table, verb: str, player: int | None, card: int | None = None, other: int | None = None
) -> bool:
    return verb in table.library.awaited and bool(
        ban_on(table, event_of(table, verb, player, card, other=other))
    )


def is_stopped_by_ban(table: Table, event: Event) -> bool:
    """Like `is_banned`, for an event that was really going to happen: it is remarked on."""
    if (ban := ban_on(table, event)) is None:
        return False
    source = ban.scope.source
    if source is not None and (ban.serial or not table.layout.hidden[table.place[source]]):
        table.tell("banned", event.player, (source,), words=event.verb)
    standing.spend(table, ban)
    return True


def is_heard(table: Table, verb: str, card: int | None = None) -> bool:
    """Whether anything could care about an event now. Most are never built."""
    topic = TRIGGER[verb]
    return (
        topic in table.in_force
        or verb in table.library.always_awaited
        or (card is not None and topic in table.designs[card].own)
    )


def announce(
    table: Table, verb: str, player: int | None, card: int | None = None, amount: int = 0
) -> None:
    if verb in table.library.awaited and is_heard(table, verb, card):
        notice(table, event_of(table, verb, player, card, amount))


def notice(table: Table, event: Event) -> None:
    """Queue whatever an event sets off. A card that it moves must still be where it was."""
    verb, card = event.verb, event.card
    if verb in table.library.remembered:
        table.history += (event,)
    topic = TRIGGER[verb]
    for entry in reading.rules(table, topic) if topic in table.in_force else ():
        law, scope = entry.law, entry.scope
        if law.rule.ignores_itself and _are_alike(table, event.through, scope.source):
            continue
        fits = law.fits(table, scope, scope.slots, event)
        if not fits and card == scope.this and law.rule.happening.cards == fx.THIS:
            # "When you gain control of this" speaks to whoever is getting it.
            scope = changed(scope, you=_new_controller(table, event, scope.you))
            fits = law.fits(table, scope, scope.slots, event)
        if fits:
            scope = scope.set_off_by(event)
            if table.hosts and card is not None:
                scope = changed(scope, slots={**scope.slots, **_carried_by(table, card)})
            table.waiting += (Triggered(law.effect, scope),)
            standing.spend(table, entry)
    own = () if card is None else table.designs[card].own.get(topic, ())
    if own and card is not None and event.player is not None and event.ability is None:
        you = event.player if event.holder is None else event.holder
        you = (event.other or 0) if verb == "cancel" else you
        for law in own:
            secret = table.layout.hidden[table.place[card]]
            scope = Scope(you, card, card, event=event, secret=secret)
            if law.fits(table, scope, {}, event) and (not law.when or law.when(table, scope, {})):
                table.waiting += (Triggered(law.effect, scope),)
    if verb in table.library.answered:
        table.waiting += (table.chance_to_respond(event, afterwards=True),)


def _new_controller(table: Table, event: Event, present: int) -> int:
    zone, layout = event.zone, table.layout
    owner = layout.owner[zone] if zone is not None and layout.in_play[zone] else None
    return present if owner is None else owner


def _carried_by(table: Table, host: int) -> Slots:
    """These will have been discarded by the time that a trigger on its leaving is run."""
    carried = [card for card, under in table.hosts.items() if under == host]
    return {
        slot(WAS_ATTACHED, Part.CARDS): tuple(filter(table.in_play, carried)),
        slot(WAS_UNDER, Part.CARDS): tuple(filterfalse(table.in_play, carried)),
    }


def _are_alike(table: Table, one: int | None, other: int | None) -> bool:
    return one is not None and other is not None and table.designs[one] is table.designs[other]
