"""Puts cards in their places, and tracks who can know where they went."""

from collections.abc import Iterable, Sequence

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries, standing, topics
from magicnumbers.interpreter.table import (
    DISCARD_PILE,
    DRAW_PILE,
    FIRST_HAND,
    HANDS,
    TABLES,
    Departed,
    Table,
)

EVERYONE = -1

_HIDDEN = HANDS | {DRAW_PILE}


def is_hidden_zone(zone: int) -> bool:
    return zone in _HIDDEN


def fill(table: Table, zone: int, cards: Iterable[int]) -> None:
    """Set cards out at the start of a round or a playtest. Nothing arrives."""
    place = table.place
    table.zones[zone] = placed = list(cards)
    for card in placed:
        place[card] = zone
    if zone in TABLES:
        for card in placed:
            table.printed_total += table.designs[card].value
            standing.enforce_thing(table, card, (zone - FIRST_HAND) >> 1)


def relocate(table: Table, card: int, zone: int, *, bottom: bool = False) -> None:
    """Move a card, with no event. The rules of a Thing come and go with it."""
    origin = table.place[card]
    if zone not in _HIDDEN:
        if table.seen:
            table.seen.pop(card, None)
    elif origin != DRAW_PILE:
        _follow(table, card, origin)
    source = table.zones[origin]
    if source[-1] == card:
        source.pop()
    else:
        source.remove(card)
    if bottom:
        table.zones[zone].insert(0, card)
    else:
        table.zones[zone].append(card)
    table.place[card] = zone
    if zone in TABLES:
        table.printed_total += 0 if origin in TABLES else table.designs[card].value
        standing.enforce_thing(table, card, (zone - FIRST_HAND) >> 1)
    elif origin in TABLES:
        table.printed_total -= table.designs[card].value
        standing.lift_thing(table, card)
        if card in table.counters:
            table.counters = {key: held for key, held in table.counters.items() if key != card}


def _follow(table: Table, card: int, origin: int) -> None:
    """Work out who still knows a card that is going somewhere hidden."""
    if not is_hidden_zone(origin):
        table.seen[card] = EVERYONE
    elif (holder := table.holder(card)) is not None:
        # Onlookers cannot tell which card left a hand, so they lose track of all of them.
        hand = table.zones[origin]
        known = table.seen.get(card, 0) if len(hand) == 1 else 0
        for other in hand:
            table.seen.pop(other, None)
        table.seen[card] = known | 1 << holder


def note_departures(table: Table, things: Sequence[int]) -> None:
    """Record what Things are, just before they leave play together."""
    departed = {**table.departed}
    for card, value in zip(things, queries.values(table, things), strict=True):
        departed[card] = Departed(value, table.counters.get(card, {}))
    table.departed = departed


def show(table: Table, cards: Iterable[int], seats: Iterable[int]) -> None:
    mask = sum(1 << seat for seat in set(seats))
    for card in cards:
        if is_hidden_zone(table.place[card]):
            table.seen[card] = table.seen.get(card, 0) | mask


def shuffle(table: Table) -> None:
    pile = table.zones[DRAW_PILE]
    pile[:] = table.chance.shuffled(pile)
    table.seen = {card: who for card, who in table.seen.items() if table.place[card] != DRAW_PILE}


def stock_up(table: Table, needed: int) -> None:
    """Rebuild the draw pile, under what is left of it, if it holds too few cards."""
    pile, discards = table.zones[DRAW_PILE], table.zones[DISCARD_PILE]
    if len(pile) < needed and discards:
        fill(table, DRAW_PILE, table.chance.shuffled(discards) + pile)
        discards.clear()
        table.tell("reshuffle")


def gather(table: Table, ref: fx.CardRef) -> Sequence[int]:
    """The cards meant, once the draw pile has been rebuilt if they come from its end."""
    source = ref.among if isinstance(ref, fx.AllCards) else ref
    if isinstance(source, fx.EndCards) and source.is_of_draw_pile:
        stock_up(table, queries.amount(table, table.scope, source.count))
    return queries.cards(table, table.scope, ref)


def open_to(table: Table, player: int) -> set[int]:
    """The cards that a standing rule lets a player see."""
    return {
        card
        for entry in queries.rules(table, topics.SEES)
        if player in queries.players(table, entry.scope, entry.rule.players)
        for card in queries.cards(table, entry.scope, entry.rule.cards)
    }


def distinct(table: Table, cards: Sequence[int]) -> Sequence[int]:
    """One of each set of cards between which there is nothing to choose."""
    if len(table.library.twins.intersection(cards)) < 2:
        return cards
    marked = bool(table.timed or table.counters or table.uses)
    kept: dict[object, int] = {}
    for card in cards:
        key: object = (table.designs[card], table.place[card])
        if marked and table.in_play(card) and _is_marked(table, card):
            key = card
        kept.setdefault(key, card)
    return list(kept.values())


def _is_marked(table: Table, card: int) -> bool:
    return (
        card in table.counters
        or any(use[1] == card for use in table.uses)
        or any(
            card == timed.scope.this or any(card in held for held in timed.scope.cards.values())
            for timed in table.timed
        )
    )
