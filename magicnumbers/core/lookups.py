"""The looks at the table that generated code does not spell out. Nothing here changes the game."""

import re
from collections.abc import Callable, Iterable, Sequence

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.core.reading import is_a
from magicnumbers.core.scope import LAP, Event, Scope, Slots
from magicnumbers.core.table import NO_HOST, Table

#: In the history, one use of a trigger or a response that has a limit.
USE_UP = "use up"


def hosts_of(table: Table, cards: Iterable[int]) -> list[int]:
    found = dict.fromkeys(table.hosts.get(card, NO_HOST) for card in cards)
    return [host for host in found if host != NO_HOST]


def titles(table: Table, cards: Iterable[int]) -> list[str]:
    return [table.designs[card].printed[fx.Field.TITLE] for card in cards]


def largest_set(alike: Sequence[object]) -> int:
    return max(map(alike.count, alike), default=0)


def is_printed(table: Table, card: int, field: fx.Field, words: str) -> bool:
    printed, wanted = table.designs[card].printed.get(field, ""), name_key(words)
    if field is fx.Field.INITIAL:
        return printed.startswith(wanted)
    if len(wanted) == 1 and wanted.isalpha():
        return wanted in printed
    return bool(re.search(rf"(?<!\w){re.escape(wanted)}(?!\w)", printed))


def is_as_named(table: Table, card: int, named: Sequence[int]) -> bool:
    for word in map(table.library.nameable.__getitem__, named):
        if (
            is_printed(table, card, fx.Field.TITLE, word.key)
            if word.is_letter
            else (is_a(table, card, word.key))
        ):
            return True
    return False


def ranked(items: Sequence[int], most: bool, measure: Callable[[int], int]) -> list[int]:
    sizes = list(map(measure, items))
    best = (max if most else min)(sizes, default=0)
    return [item for item, size in zip(items, sizes, strict=True) if size == best]


def placed(
    cards: Sequence[int], most: bool, measure: Callable[[int], int], places: int, are_tied: bool
) -> list[int]:
    """The cards that are ahead of the last place, or those that are level with it."""
    sizes = {card: measure(card) if most else -measure(card) for card in cards}
    if not (best := sorted(sizes.values(), reverse=True)[: max(places, 0)]):
        return []
    return [c for c, size in sizes.items() if (size == best[-1] if are_tied else size > best[-1])]


def neighbours(table: Table, seats: Iterable[int], step: int) -> list[int]:
    return [order[step % len(order)] for order in map(table.turn_order, seats) if order]


def still_in(table: Table, seats: Sequence[int]) -> Sequence[int]:
    if len(seats) < 2 and not table.out:
        return seats
    return [seat for seat in dict.fromkeys(seats) if seat not in table.out]


def in_laps(slots: Slots, key: int, seats: Iterable[int]) -> list[int]:
    """What a slot held in some players' laps of a loop."""
    return [item for seat in seats for item in slots.get(key + LAP * (seat + 1), ())]


def events_in(table: Table, scope: Scope, span: fx.Span) -> list[Event]:
    """What has happened, the playing of the card that asks apart."""
    if span is fx.Span.LAST_TURN:
        return [
            event
            for seat, (start, end) in table.last_turns.items()
            for event in table.history[start:end]
            if event.player == seat
        ]
    start = (
        table.round_began if span is fx.Span.ROUND else table.turn_began * (span is fx.Span.TURN)
    )
    return [
        event
        for event in table.history[start:]
        if not (scope.play and event.play == scope.play and event.verb == "play")
    ]


def times_used(table: Table, scope: Scope, key: str, span: fx.Span) -> int:
    """A card's uses of a limited ability; or a player's, if it is a special rule's."""
    return sum(
        (event.verb, event.stock, event.through) == (USE_UP, key, scope.source)
        and (scope.this is not None or event.player == scope.you)
        for event in events_in(table, scope, span)
    )


def played_before(table: Table, scope: Scope) -> list[int]:
    """The other cards played this round, the latest first."""
    return [
        event.card
        for event in table.history[table.round_began :][::-1]
        if event.verb == "play" and not event.ability
        if event.card is not None and event.card not in (scope.source, *scope.busy)
    ]


def divided(top: int, bottom: int) -> int:
    return top // bottom if bottom else 0
