"""What a player cannot see, and copies of the table from which it has been removed."""

from collections.abc import Sequence
from functools import cache
from types import FunctionType
from typing import Any, TypeVar

from magicnumbers.core import zones
from magicnumbers.core.laws import SEES, Routine, Timed
from magicnumbers.core.layout import Layout
from magicnumbers.core.responses import Window
from magicnumbers.core.scope import AT_REST, Event, Renumber, Scope, holds_cards, renumbered_slots
from magicnumbers.core.table import Table
from magicnumbers.engine import Chance
from magicnumbers.engine.chance import shuffled_without
from magicnumbers.engine.records import RECORD_TYPES, changed

T = TypeVar("T", bound=Table)
_BARE = frozenset({int, bool, str, FunctionType, Routine})


def hidden_from(table: Table, player: int) -> list[int]:
    """The cards whose places a player does not know, in the order of those places."""
    return _sight_of(table, player)[0]


def _sight_of(table: Table, player: int) -> tuple[list[int], list[int]]:
    """The cards that a player cannot place, and all the others."""
    closed, hidden, placed = _closed_to(table.layout, len(table.zones), player), [], []
    for zone, cards in enumerate(table.zones):
        if zone in closed:
            hidden += cards
        else:
            placed += cards
    known = zones.open_to(table, player) if SEES in table.in_force else set()
    for card, who in table.seen.items():
        if who >> player & 1:
            known.add(card)
    for card in known:
        if table.place[card] in closed:
            hidden.remove(card)
            placed.append(card)
    return hidden, placed


@cache
def _closed_to(layout: Layout, count: int, player: int) -> list[int]:
    return [z for z in range(count) if layout.hidden[z] and layout.owner[z] != player]


def blinded(table: T, player: int) -> T:
    """A copy that is the same whatever the hidden cards and the chance to come may be."""
    hidden = hidden_from(table, player)
    blind = _with_cards_swapped(table, player, hidden, sorted(hidden))
    blind.chance, blind.dice, blind.coins = Chance(0), (), ()
    if blind.decision is not None and blind.decision.player != player:
        # It is asked again in a sample, of whoever then holds a card that could answer.
        blind.decision = None
        if isinstance(top := blind.stack[-1], Window):
            blind.stack[-1] = top.at(0)
    return blind


def redealt(table: T, player: int, seed: int) -> T:
    hidden, placed = _sight_of(table, player)
    world = _with_cards_swapped(
        table, player, hidden, shuffled_without(seed, len(table.designs), placed)
    )
    world.chance.seed, world.chance.used, world.dice, world.coins = seed, 0, (), ()
    if world.decision is not None and world.decision.player != player:
        world.decision = None
    return world


def _with_cards_swapped(table: T, player: int, old: Sequence[int], new: Sequence[int]) -> T:
    """A copy with each card of `new` wherever that of `old` stood, in pending work too."""
    copy = table.sketch()
    closed = _closed_to(table.layout, len(table.zones), player)

    def renumber(card: int) -> int:
        return new[old.index(card)] if table.place[card] in closed and card in old else card

    _deal_out(copy, closed, old, new)
    for card, who in table.seen.items():
        if not who >> player & 1:
            copy.seen = {renumber(card): who for card, who in table.seen.items()}
            break
    if table.hosts:
        copy.hosts = {renumber(card): host for card, host in table.hosts.items()}
    if table.owners:
        owners = [*table.owners]
        for was, now in zip(old, new, strict=True):
            owners[now] = table.owners[was]
        copy.owners = tuple(owners)
    if table.scope.source is not None or table.slots or len(table.stack) > 1:
        for name in ("stack", "scope", "slots", "waiting", "held"):
            if pending := getattr(table, name):
                setattr(copy, name, _renumbered(pending, renumber))
    if not table.library.remembered.isdisjoint(("draw", "steal", "take", "put", "give")):
        copy.history = tuple(
            event if event.verb == "play" else event.renumbered(renumber) for event in table.history
        )
    if table.notes:
        copy.notes = {card: renumbered_slots(held, renumber) for card, held in table.notes.items()}
    if table.notes or (table.timed and any(map(_names_other_cards, table.timed))):
        copy.timed = tuple(
            changed(timed, scope=_but_its_card(timed.scope, renumber)) for timed in table.timed
        )
        copy.in_force = {
            topic: tuple(changed(e, scope=_but_its_card(e.scope, renumber)) for e in entries)
            for topic, entries in table.in_force.items()
        }
    return copy


def _deal_out(table: Table, closed: Sequence[int], old: Sequence[int], new: Sequence[int]) -> None:
    """`old` lists the cards of the `closed` zones in order, but for those that stay put."""
    at, place, stock = 0, table.place, table.layout.stock
    # Most cards are in the stock and stay there, so only the others' places are written.
    for zone in closed:
        if zone != stock:
            for card in table.zones[zone]:
                place[card] = stock
    for zone in closed:
        cards = table.zones[zone]
        if cards == old[at : at + len(cards)]:
            cards[:] = new[at : (at := at + len(cards))]
        else:
            for index, card in enumerate(cards):
                if at < len(old) and card == old[at]:
                    cards[index], at = new[at], at + 1
        if zone != stock:
            for card in cards:
                place[card] = zone


def _names_other_cards(timed: Timed) -> bool:
    return timed.scope.event is not None or any(map(holds_cards, timed.scope.slots))


def _but_its_card(scope: Scope, renumber: Renumber) -> Scope:
    """Everyone saw which card made a lasting rule, wherever that card is now."""
    return changed(scope.renumbered(renumber), source=scope.source, this=scope.this)


def _renumbered(item: Any, renumber: Renumber) -> Any:
    """Frames name hidden cards only in scopes, events, slots and a field called `cards`."""
    kind = type(item)
    if kind is Scope or kind is Event:
        return item if item is AT_REST else item.renumbered(renumber)
    if kind is dict:
        return renumbered_slots(item, renumber)
    if kind in RECORD_TYPES:
        parts = []
        for name in item.__slots__:
            if part := getattr(item, name):
                if name == "cards":
                    part = tuple(map(renumber, part))
                elif type(part) not in _BARE:
                    part = _renumbered(part, renumber)
            parts.append(part)
        return kind(*parts)
    if item and (kind is tuple or kind is list):
        return kind([_renumbered(part, renumber) for part in item])
    return item
