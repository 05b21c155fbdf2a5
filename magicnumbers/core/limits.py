"""Limits on the cards that a player may control."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.core import lookups, reading, zones
from magicnumbers.core.events import is_banned
from magicnumbers.core.laws import AT_MOST, COUNTS_AS, InForce
from magicnumbers.core.table import Table


def surplus(table: Table, entry: InForce, player: int) -> list[int]:
    """The player's cards of which there are too many."""
    law, scope, cards = entry.law, entry.scope, table.things(player)
    most = law.rule.count
    if len(cards) <= most or player not in law.players(table, scope, scope.slots):
        return []
    cards = [card for card in cards if law.includes(table, scope, scope.slots, card)]
    groups: Sequence[object] = [0] * len(cards)
    if law.rule.of_each_value or law.rule.of_each_title:
        groups = (reading.values if law.rule.of_each_value else lookups.titles)(table, cards)
    return [card for card, group in zip(cards, groups, strict=True) if groups.count(group) > most]


def first_breach(table: Table) -> tuple[int, InForce, list[int]] | None:
    """The first player in turn order who is over a limit, and the cards that could mend it."""
    for player in table.turn_order(table.active):
        for entry in reading.rules(table, AT_MOST):
            extra = surplus(table, entry, player)
            if extra := [card for card in extra if not is_banned(table, "destroy", player, card)]:
                return player, entry, extra
    return None


def as_if_in_play(table: Table, player: int, card: int) -> Table:
    """A copy of the table with the card in play, to see what it would be worth there."""
    trial = table.sketch()
    zones.relocate(trial, card, table.layout.tables[player])
    return trial


def limit_against(table: Table, player: int, card: int) -> InForce | None:
    """The limit, if any, that playing a card would break."""
    if table.designs[card].into or not table.things(player):
        return None
    limits = [e for e in reading.rules(table, AT_MOST) if _might_limit(table, e, player, card)]
    if not limits:
        return None
    trial = as_if_in_play(table, player, card)
    return next((entry for entry in limits if card in surplus(trial, entry, player)), None)


def _might_limit(table: Table, entry: InForce, player: int, card: int) -> bool:
    """Not if the player has too few cards, or this one is of another type. That saves a copy."""
    rule, design = entry.law.rule, table.designs[card]
    if len(table.things(player)) < rule.count:
        return False
    if design.laws or COUNTS_AS in table.in_force or not isinstance(rule.cards, fx.AllCards):
        return True
    return all(design.is_a(test) for test in rule.cards.tests if isinstance(test, fx.IsA))


def rule_against(table: Table, player: int, cards: list[int]) -> InForce | None:
    """The special rule, if any, whose limit a player would pass by getting these cards."""
    limits = [e for e in reading.rules(table, AT_MOST) if e.scope.source in table.library.rules]
    if not limits:
        return None
    trial = table.sketch()
    for card in cards:
        zones.relocate(trial, card, table.layout.tables[player])
    return next((entry for entry in limits if cards[-1] in surplus(trial, entry, player)), None)
