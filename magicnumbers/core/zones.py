"""Puts cards in their places, and tracks who can know where they went."""

from collections.abc import Iterable, Sequence

from magicnumbers.core import reading, standing
from magicnumbers.core.laws import SEES
from magicnumbers.core.scope import cards_in
from magicnumbers.core.table import EVERYONE, Departed, Table
from magicnumbers.effects import NeverRebuilt
from magicnumbers.effects.schema import SUPPLY

#: A card's stats that count its controller's turns: those begun, and those begun and finished.
AGE, TURNS_HELD, USES = "age", "turns held", "uses"
#: A stat that is higher the later a card came under its controller.
ARRIVAL = "order of arrival"


def fill(table: Table, zone: int, cards: Iterable[int]) -> None:
    """Set cards out at the start of a round or a playtest. Nothing arrives."""
    place = table.place
    table.zones[zone] = placed = list(cards)
    for card in placed:
        place[card] = zone
    if table.layout.in_play[zone]:
        for card in placed:
            _take_control(table, card, zone)


def add(table: Table, zone: int, card: int) -> None:
    """Like `fill`, for one more card."""
    earlier = table.zones[zone]
    fill(table, zone, [card])
    table.zones[zone][:0] = earlier


def true_destination(table: Table, card: int, zone: int) -> int:
    """A token vanishes as it leaves play, and a card goes only to its owner's own piles."""
    layout = table.layout
    if table.designs[card].is_token and not layout.in_play[zone]:
        return layout.first[SUPPLY]
    if layout.keeper[zone] != layout.owner[zone]:
        return layout.first[layout.name[zone]] + layout.stride * table.owners[card]
    return zone


def relocate(table: Table, card: int, zone: int, bottom: bool = False) -> None:
    """Move a card, with no event. Its rules come into play and leave with it."""
    layout, origin = table.layout, table.place[card]
    if layout.is_special:
        zone = true_destination(table, card, zone)
    if not layout.hidden[zone]:
        if card in table.seen:
            del table.seen[card]
    elif not layout.face_down[origin]:
        _follow(table, card, origin)
    if table.timed and origin != layout.resolving and layout.name[origin] != layout.name[zone]:
        standing.lose_track(table, (card,))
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
    if layout.in_play[origin]:
        _give_up_control(table, card, origin, zone)
    elif card in table.hosts:
        table.hosts = {key: host for key, host in table.hosts.items() if key != card}
    if layout.in_play[zone]:
        _take_control(table, card, zone)


def _give_up_control(table: Table, card: int, origin: int, zone: int) -> None:
    design, layout = table.designs[card], table.layout
    table.printed_total -= design.value
    if design.points and (controller := layout.owner[origin]) is not None:
        standing.count_points(table, card, controller, -1)
    if not layout.in_play[zone]:
        standing.lift_card(table, card)
    elif card in table.stats:
        table.stats = {**table.stats, card: {**table.stats[card], TURNS_HELD: 0}}


def _take_control(table: Table, card: int, zone: int) -> None:
    design, controller = table.designs[card], table.layout.owner[zone]
    table.printed_total += design.value
    if ARRIVAL in table.library.gauges:
        table.stats = {
            **table.stats,
            card: {**table.stats.get(card, {}), ARRIVAL: table.next_serial()},
        }
    if controller is None:
        return
    if design.points:
        standing.count_points(table, card, controller, 1)
    if card in table.loyalties and table.loyalties[card] not in (controller, table.scope.you):
        standing.lift_card(table, card)
    elif design.laws or design.usable or table.timed:
        standing.enforce_card(table, card, controller)


def count_up(table: Table, card: int, stat: str, by: int = 1) -> None:
    stats = table.stats.get(card, {})
    table.stats = {**table.stats, card: {**stats, stat: stats.get(stat, 0) + by}}


def put_in_state(table: Table, card: int, state: str, *, is_so: bool) -> None:
    others = table.states.get(card, frozenset()) - {state}
    states = {**table.states, card: others | {state} if is_so else others}
    table.states = {key: held for key, held in states.items() if held}


def _follow(table: Table, card: int, origin: int) -> None:
    """Work out who still knows a card that is going somewhere hidden."""
    if not table.layout.hidden[origin]:
        table.seen[card] = EVERYONE
    elif (holder := table.holder(card)) is not None:
        # Onlookers cannot tell which card left a hand, so they lose track of all of them.
        hand = table.zones[origin]
        known = table.seen.get(card, 0) if len(hand) == 1 else 0
        for other in hand:
            table.seen.pop(other, None)
        table.seen[card] = known | 1 << holder
        table.glimpses += holder != table.scope.you


def note_departures(table: Table, cards: Sequence[int]) -> None:
    """Record what cards are, just before they leave play together."""
    departed = {**table.departed}
    for card in cards:
        stats = table.stats.get(card, {})
        departed[card] = Departed(
            reading.value(table, card),
            table.counters.get(card, {}),
            table.holder(card),
            {**stats, **reading.stats_of(table, card)} if table.layout.stats else stats,
            table.states.get(card, frozenset()),
        )
    table.departed = departed


def make_known(table: Table, cards: Iterable[int], seats: Iterable[int]) -> None:
    mask = sum(1 << seat for seat in set(seats))
    for card in cards:
        if table.layout.hidden[table.place[card]]:
            table.seen[card] = table.seen.get(card, 0) | mask
            table.glimpses += 1


def shuffle(table: Table, zone: int) -> None:
    pile = table.zones[zone]
    pile[:] = table.chance.shuffled(pile)
    table.seen = {card: who for card, who in table.seen.items() if table.place[card] != zone}


def stock_up(table: Table, needed: int, player: int = 0) -> bool:
    """Rebuild the stock from the spent cards, under what is left, if it holds too few."""
    stock = table.layout.stocks[player]
    pile, spent = table.zones[stock], table.zones[table.layout.spents[player]]
    if len(pile) >= needed or not spent or table.layout.schema.all(NeverRebuilt):
        return False
    standing.lose_track(table, spent)
    fill(table, stock, table.chance.shuffled(spent) + pile)
    spent.clear()
    table.tell("reshuffle")
    return True


def open_to(table: Table, player: int) -> set[int]:
    """The cards that a standing rule lets a player see."""
    return {
        card
        for entry in reading.rules(table, SEES)
        if player in entry.law.players(table, entry.scope, entry.scope.slots)
        for card in entry.law.cards(table, entry.scope, entry.scope.slots)
    }


def distinct(table: Table, cards: Sequence[int]) -> Sequence[int]:
    """One of each set of cards between which there is nothing to choose."""
    twins = table.library.twins
    if twins.isdisjoint(cards) or len(twins.intersection(cards)) < 2:
        return cards
    kept: dict[object, int] = {}
    for card in cards:
        is_unique = table.in_play(card) and _has_a_past(table, card)
        kept.setdefault(card if is_unique else (table.designs[card], table.place[card]), card)
    return list(kept.values())


def _has_a_past(table: Table, card: int) -> bool:
    if card in table.counters or card in table.stats or card in table.notes:
        return True
    if card in table.states or card in table.hosts or card in table.hosts.values():
        return True
    return any(card in (timed.scope.this, *cards_in(timed.scope.slots)) for timed in table.timed)


def land_early(table: Table, cards: Iterable[int]) -> None:
    """A Thing that a response reaches while it is still being played lands first."""
    scope, layout = table.scope, table.layout
    for card in cards:
        if table.place[card] == layout.resolving and card != scope.this:
            player = scope.event.player if scope.event else None
            if table.designs[card].stays:
                relocate(table, card, layout.tables[table.active if player is None else player])
