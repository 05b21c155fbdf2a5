"""Limits on the Things that a player may have."""

from magicnumbers import effects as fx
from magicnumbers.engine.records import record
from magicnumbers.interpreter import queries, topics, zones
from magicnumbers.interpreter.events import is_banned
from magicnumbers.interpreter.scope import InForce
from magicnumbers.interpreter.table import Table, table_zone


@record
class EnforceLimits:
    """Has players destroy Things, one at a time, until no limit is broken."""


def surplus(table: Table, entry: InForce[fx.AtMost], player: int) -> list[int]:
    """The player's Things of which there are too many."""
    rule, things = entry.rule, table.things(player)
    if len(things) <= rule.count or player not in queries.players(table, entry.scope, rule.players):
        return []
    things = [card for card in things if queries.includes(table, entry.scope, rule.cards, card)]
    groups = queries.values(table, things) if rule.of_each_value else [0] * len(things)
    return [
        card for card, group in zip(things, groups, strict=True) if groups.count(group) > rule.count
    ]


def first_breach(table: Table) -> tuple[int, InForce[fx.AtMost], list[int]] | None:
    """The first player in turn order who is over a limit, and the Things that could mend it."""
    for player in table.turn_order(table.active):
        for entry in queries.rules(table, topics.AT_MOST):
            extra = surplus(table, entry, player)
            if extra := [card for card in extra if not is_banned(table, "destroy", player, card)]:
                return player, entry, extra
    return None


def as_if_played(table: Table, player: int, card: int) -> Table:
    """A copy of the table with the card in play, to see what it would be worth there."""
    trial = table.sketch()
    zones.relocate(trial, card, table_zone(player))
    return trial


def limit_against(table: Table, player: int, card: int) -> InForce[fx.AtMost] | None:
    """The limit, if any, that playing a Thing would break."""
    limits = queries.rules(table, topics.AT_MOST)
    if not limits or table.designs[card].into is not None or not table.things(player):
        return None
    trial = as_if_played(table, player, card)
    return next((entry for entry in limits if card in surplus(trial, entry, player)), None)
