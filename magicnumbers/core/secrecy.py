"""What a player cannot see, and copies of the table from which it has been removed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from magicnumbers.core import zones
from magicnumbers.core.responses import Window
from magicnumbers.core.scope import Event, Renumber, Scope, renumbered_slots
from magicnumbers.core.table import Table
from magicnumbers.engine import Chance, derive_seed
from magicnumbers.engine.records import RECORD_TYPES

T = TypeVar("T", bound=Table)


def _hidden_zones(table: Table) -> list[int]:
    return [zone for zone in range(len(table.zones)) if table.layout.hidden[zone]]


def hidden_from(table: Table, player: int) -> list[int]:
    """The cards whose places a player does not know, in the order of those places."""
    owner = table.layout.owner
    hidden = [
        c for zone in _hidden_zones(table) if owner[zone] != player for c in table.zones[zone]
    ]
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
    shuffled = Chance(derive_seed(seed, "cards")).shuffled(sorted(hidden))
    world = _with_cards_swapped(table, hidden, shuffled)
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
    for zone in _hidden_zones(table):
        copy.zones[zone] = list(map(renumber, table.zones[zone]))
    copy.seen = {renumber(card): who for card, who in table.seen.items()}
    if table.hosts:
        copy.hosts = {renumber(card): host for card, host in table.hosts.items()}
    if table.owners:
        owners = {renumber(card): owner for card, owner in enumerate(table.owners)}
        copy.owners = tuple(owners[card] for card in range(len(owners)))
    if table.scope.source is not None or table.slots or len(table.stack) > 1:
        for name in ("stack", "scope", "slots", "waiting", "held"):
            setattr(copy, name, _renumbered(getattr(table, name), renumber))
    if not table.library.remembered.isdisjoint(("draw", "steal", "take", "put", "give")):
        copy.history = tuple(
            event if event.verb == "play" else event.renumbered(renumber) for event in table.history
        )
    if table.notes:
        copy.notes = {card: renumbered_slots(held, renumber) for card, held in table.notes.items()}
    if table.notes or any(timed.scope.slots or timed.scope.event for timed in table.timed):
        copy.timed = tuple(
            replace(timed, scope=_but_its_card(timed.scope, renumber)) for timed in table.timed
        )
        copy.in_force = {
            topic: tuple(replace(e, scope=_but_its_card(e.scope, renumber)) for e in entries)
            for topic, entries in table.in_force.items()
        }
    return copy


def _but_its_card(scope: Scope, renumber: Renumber) -> Scope:
    """Everyone saw which card made a lasting rule, wherever that card is now."""
    return replace(scope.renumbered(renumber), source=scope.source, this=scope.this)


def _renumbered(item: Any, renumber: Renumber) -> Any:
    """Frames name hidden cards only in scopes, events, slots and a field called `cards`."""
    if isinstance(item, Scope | Event):
        return item.renumbered(renumber)
    if isinstance(item, dict):
        return renumbered_slots(item, renumber)
    if type(item) in RECORD_TYPES:
        return type(item)(
            *[
                tuple(map(renumber, item.cards))
                if name == "cards"
                else _renumbered(getattr(item, name), renumber)
                for name in item.__slots__
            ]
        )
    if type(item) in (tuple, list):
        return type(item)([_renumbered(part, renumber) for part in item])
    return item
