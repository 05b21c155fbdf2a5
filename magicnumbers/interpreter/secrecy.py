"""What a player cannot see, and copies of the table from which it has been removed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from magicnumbers.engine import Chance, derive_seed
from magicnumbers.engine.records import RECORD_TYPES
from magicnumbers.interpreter import zones
from magicnumbers.interpreter.events import Window
from magicnumbers.interpreter.scope import Event, Renumber, Scope
from magicnumbers.interpreter.table import DRAW_PILE, Table, hand_zone

T = TypeVar("T", bound=Table)


def hidden_from(table: Table, player: int) -> list[int]:
    """The cards whose places a player does not know, in the order of those places."""
    others = (hand_zone(seat) for seat in range(len(table.names)) if seat != player)
    hidden = [card for zone in (DRAW_PILE, *others) for card in table.zones[zone]]
    known = zones.open_to(table, player)
    known.update(card for card, who in table.seen.items() if who >> player & 1)
    return [card for card in hidden if card not in known] if known else hidden


def blinded(table: T, player: int) -> T:
    """A copy that is the same whatever the hidden cards and the chance to come may be."""
    hidden = hidden_from(table, player)
    blind = _with_cards_swapped(table, hidden, sorted(hidden))
    blind.chance, blind.dice, blind.coins = Chance(0), (), ()
    if blind.decision is not None and blind.decision.player != player:
        # It is asked again in a sample, of whoever then holds a card that could answer.
        blind.decision = None
        if isinstance(top := blind.stack[-1], Window):
            blind.stack[-1] = top.at(0)
    return blind


def redealt(table: T, player: int, seed: int) -> T:
    hidden = hidden_from(table, player)
    world = _with_cards_swapped(
        table, hidden, Chance(derive_seed(seed, "cards")).shuffled(sorted(hidden))
    )
    world.chance, world.dice, world.coins = Chance(seed), (), ()
    if world.decision is not None and world.decision.player != player:
        world.decision = None
    return world


def _with_cards_swapped(table: T, old: Sequence[int], new: Sequence[int]) -> T:
    """A copy with each card of `new` wherever that of `old` stood, in pending work too."""
    copy = table.sketch()
    swap = list(range(len(table.designs)))
    for was, now in zip(old, new, strict=True):
        swap[was], copy.place[now] = now, table.place[was]
    renumber = swap.__getitem__
    for zone in (DRAW_PILE, *map(hand_zone, range(len(table.names)))):
        copy.zones[zone] = list(map(renumber, table.zones[zone]))
    copy.seen = {renumber(card): who for card, who in table.seen.items()}
    if table.scope.source is not None or table.scope.cards or len(table.stack) > 1:
        copy.stack = [_renumbered(frame, renumber) for frame in table.stack]
        copy.scope = table.scope.renumbered(renumber)
        copy.waiting = _renumbered(table.waiting, renumber)
        copy.held = _renumbered(table.held, renumber)
    if "draw" in table.library.remembered:
        copy.turn_events, copy.round_events = (
            tuple(e.renumbered(renumber) if e.kind == "draw" else e for e in events)
            for events in (table.turn_events, table.round_events)
        )
    if any(timed.scope.cards or timed.scope.event or timed.scope.busy for timed in table.timed):
        copy.timed = tuple(
            replace(timed, scope=_slots_renumbered(timed.scope, renumber)) for timed in table.timed
        )
        copy.in_force = {
            topic: tuple(
                replace(entry, scope=_slots_renumbered(entry.scope, renumber)) for entry in entries
            )
            for topic, entries in table.in_force.items()
        }
    return copy


def _slots_renumbered(scope: Scope, renumber: Renumber) -> Scope:
    """Everyone saw which card made a lasting rule, wherever that card is now."""
    return replace(scope.renumbered(renumber), source=scope.source, this=scope.this)


def _renumbered(item: Any, renumber: Renumber) -> Any:
    """Frames name hidden cards only inside scopes and events, so only those need change."""
    if isinstance(item, Scope | Event):
        return item.renumbered(renumber)
    if type(item) in RECORD_TYPES:
        return type(item)(*[_renumbered(getattr(item, name), renumber) for name in item.__slots__])
    if isinstance(item, tuple):
        return tuple([_renumbered(part, renumber) for part in item])
    return item
