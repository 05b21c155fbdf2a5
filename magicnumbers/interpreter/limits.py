"""Limits on the Things that a player may have."""

from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries, zones
from magicnumbers.interpreter.events import is_banned
from magicnumbers.interpreter.scope import InForce
from magicnumbers.interpreter.table import Table, table_zone


class EnforceLimits(NamedTuple):
    """Has players destroy Things, one at a time, until no limit is broken."""


def surplus(table: Table, rule: fx.AtMost, entry: InForce, player: int) -> list[int]:
    """The player's Things of which there are too many."""
    things = table.things(player)
    if len(things) <= rule.count or player not in queries.players(table, entry.scope, rule.players):
        return []
    things = [card for card in things if queries.includes(table, entry.scope, rule.cards, card)]
    groups = [queries.value(table, card) if rule.of_each_value else 0 for card in things]
    return [
        card for card, group in zip(things, groups, strict=True) if groups.count(group) > rule.count
    ]


def first_breach(table: Table) -> tuple[int, InForce, list[int]] | None:
    """The first player in turn order who is over a limit, and the Things that could mend it."""
    for player in table.turn_order(table.active):
        for rule, entry in queries.rules(table, fx.AtMost):
            extra = surplus(table, rule, entry, player)
            if extra := [card for card in extra if not is_banned(table, "destroy", player, card)]:
                return player, entry, extra
    return None


def as_if_played(table: Table, player: int, card: int) -> Table:
    """A copy of the table with the card in play, to see what it would be worth there."""
    trial = table.clone()
    zones.relocate(trial, card, table_zone(player))
    return trial


def limit_against(table: Table, player: int, card: int) -> InForce | None:
    """The limit, if any, that playing a Thing would break."""
    limits = queries.rules(table, fx.AtMost)
    if not limits or table.designs[card].into is not None or not table.things(player):
        return None
    trial = as_if_played(table, player, card)
    return next((e for rule, e in limits if card in surplus(trial, rule, e, player)), None)
