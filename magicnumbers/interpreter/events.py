"""Tells the cards what is happening, and collects the triggers that this sets off."""

from magicnumbers import effects as fx
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, standing, topics
from magicnumbers.interpreter.scope import Event, Scope
from magicnumbers.interpreter.table import Table


@record
class Triggered:
    """A trigger waiting for the effect that set it off to finish."""

    effect: fx.Effect
    scope: Scope


@record
class Window:
    """A chance to respond, which goes round the table."""

    event: Event
    #: The first player whose chance is still to come, counted from the player after the cause.
    position: int = 0
    would: bool = False
    #: The Things that have answered already.
    used: tuple[int, ...] = ()
    #: For a chance that comes after the event: who could take it, judged when it happened.
    eligible: tuple[tuple[int, int], ...] | None = None

    def at(self, position: int) -> "Window":
        return Window(self.event, position, self.would, self.used, self.eligible)


def event_of(
    table: Table,
    kind: fx.EventKind,
    player: int | None,
    card: int | None = None,
    amount: int = 0,
    stock: str = "",
    serial: int = 0,
    options: tuple[int, ...] = (),
) -> Event:
    """An event caused by whatever is resolving now."""
    scope = table.scope
    holder = None if card is None else table.holder(card)
    cause, through = None if scope.source is None else scope.you, scope.source
    # fmt: off
    return Event(
        kind, player, card, amount, stock, holder, cause, through, scope.is_action,
        serial, scope.play, options,
    )
    # fmt: on


def is_banned(
    table: Table, kind: fx.EventKind, player: int | None, card: int | None = None
) -> bool:
    if topics.BAN[kind] not in table.in_force:
        return False
    return queries.ban_on(table, event_of(table, kind, player, card)) is not None


def is_stopped_by_ban(table: Table, event: Event) -> bool:
    """Like `is_banned`, for an event that was really going to happen: it is remarked on."""
    if (ban := queries.ban_on(table, event)) is None:
        return False
    if ban.scope.source is not None:
        table.tell("banned", event.player, (ban.scope.source,), words=event.kind)
    standing.spend(table, ban)
    return True


def announce(
    table: Table,
    kind: fx.EventKind,
    player: int | None,
    card: int | None = None,
    amount: int = 0,
    stock: str = "",
) -> None:
    if is_awaited(table, kind, card):
        notice(table, event_of(table, kind, player, card, amount, stock))


def is_awaited(table: Table, kind: fx.EventKind, card: int | None = None) -> bool:
    """Whether anything could care about an event. Most are of no interest, and are never built."""
    return (
        topics.TRIGGER[kind] in table.in_force
        or kind in table.library.always_awaited
        or (card is not None and kind in table.designs[card].own_triggers)
    )


def notice(table: Table, event: Event) -> None:
    """Queue whatever an event sets off. A card that it moves must still be where it was."""
    kind = event.kind
    if kind in table.library.remembered:
        table.turn_events += (event,)
        table.round_events += (event,)
    for entry in queries.rules(table, topics.TRIGGER[kind]):
        trigger = entry.rule
        if trigger.ignores_itself and _are_alike(table, event.through, entry.scope.source):
            continue
        if queries.matches(table, entry.scope, trigger.happening, event):
            table.waiting += (Triggered(trigger.effect, entry.scope.set_off_by(event)),)
            standing.spend(table, entry)
    if event.card is not None and event.player is not None and event.ability is None:
        for trigger in table.designs[event.card].own_triggers.get(kind, ()):
            scope = Scope(event.player, event.player, event.card, event.card, event=event)
            if queries.matches(table, scope, trigger.happening, event):
                table.waiting += (Triggered(trigger.effect, scope),)
    if kind in table.library.answered:
        table.waiting += (Window(event, eligible=_eligible(table, event)),)


def _are_alike(table: Table, one: int | None, other: int | None) -> bool:
    return one is not None and other is not None and table.designs[one] is table.designs[other]


def _eligible(table: Table, event: Event) -> tuple[tuple[int, int], ...]:
    """Every card and seat that would fit, wherever the card is, so that this gives nothing away."""
    return tuple(
        (card, seat)
        for card in sorted(table.library.responders[event.kind, False])
        for seat in range(len(table.names))
        for response in table.designs[card].responses
        if queries.matches(table, Scope(seat, seat, card, card), response.happening, event)
    )
