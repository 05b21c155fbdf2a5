"""Which cards are meant, and which of some cards pass a test."""

import re
from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.interpreter import queries, topics
from magicnumbers.interpreter.queries import PILES, RELATIONS, amount, cards, passing, reads
from magicnumbers.interpreter.scope import Scope
from magicnumbers.interpreter.table import FIRST_HAND, TABLES, Table

Cards = Sequence[int]

_IN_PLAY = fx.Zone("table")


@reads(fx.This)
def _this(table: Table, scope: Scope, ref: fx.This) -> Cards:
    return () if scope.this is None else (scope.this,)


@reads(fx.ThoseCards)
def _those(table: Table, scope: Scope, ref: fx.ThoseCards) -> Cards:
    return scope.cards_in(ref.slot)


@reads(fx.Zone)
def _zone(table: Table, scope: Scope, zone: fx.Zone) -> Cards:
    if zone.kind in PILES:
        return table.zones[PILES[zone.kind]][::-1]
    owner = zone.owner
    seats = table.turn_order(scope.you) if owner is None else queries.players(table, scope, owner)
    first = FIRST_HAND if zone.kind == "hand" else FIRST_HAND + 1
    found = []
    for seat in seats:
        found += table.zones[first + 2 * seat]
    return found


@reads(fx.AllCards)
def _all(table: Table, scope: Scope, ref: fx.AllCards) -> Cards:
    pool = passing(table, scope, ref.tests, cards(table, scope, ref.among or _IN_PLAY))
    return queries.ranked(pool, ref.rank, queries.values(table, pool)) if ref.rank else pool


@reads(fx.EndCards)
def _end(table: Table, scope: Scope, ref: fx.EndCards) -> Cards:
    ordered = cards(table, scope, ref.pile)
    return (ordered if ref.top else ordered[::-1])[: max(0, amount(table, scope, ref.count))]


@reads(fx.LastPlayed)
def _last_played(table: Table, scope: Scope, ref: fx.LastPlayed) -> Cards:
    for event in reversed(table.round_events):
        card = event.card
        earlier = event.kind == "play" and not event.ability and card != scope.source
        if earlier and card is not None and passing(table, scope, ref.tests, (card,)):
            return (card,)
    return ()


@reads(fx.CardGroup)
def _group(table: Table, scope: Scope, ref: fx.CardGroup) -> Cards:
    return list(dict.fromkeys(c for member in ref.members for c in cards(table, scope, member)))


@reads(fx.Named)
def _named(table: Table, scope: Scope, test: fx.Named, pool: Cards, as_action: bool) -> Cards:
    key = test.key
    if as_action:
        return pool if key == "action" else ()
    found = []
    for card in pool:
        if (
            key in table.designs[card].names
            or (key == "thing" and table.place[card] in TABLES)
            or (topics.COUNTS_AS in table.in_force and _counts_as(table, card, key))
        ):
            found.append(card)
    return found


def _counts_as(table: Table, card: int, key: str) -> bool:
    # The rules are lifted while they are read, so that none can depend on itself.
    in_force = table.in_force
    table.in_force = {**in_force, topics.COUNTS_AS: ()}
    found = any(
        entry.rule.name.key == key
        and queries.all_hold(table, entry.scope, entry.conditions)
        and queries.includes(table, entry.scope, entry.rule.cards, card)
        for entry in in_force[topics.COUNTS_AS]
    )
    table.in_force = in_force
    return found


@reads(fx.OneOf)
def _one_of(table: Table, scope: Scope, test: fx.OneOf, pool: Cards, as_action: bool) -> Cards:
    meant = cards(table, scope, test.cards)
    return [card for card in pool if card in meant]


@reads(fx.Except)
def _except(table: Table, scope: Scope, test: fx.Except, pool: Cards, as_action: bool) -> Cards:
    excluded = passing(table, scope, (test.test,), pool, as_action)
    return [card for card in pool if card not in excluded]


@reads(fx.Either)
def _either(table: Table, scope: Scope, test: fx.Either, pool: Cards, as_action: bool) -> Cards:
    fit = {card for tests in test.options for card in passing(table, scope, tests, pool, as_action)}
    return [card for card in pool if card in fit]


@reads(fx.Worth)
def _worth(table: Table, scope: Scope, test: fx.Worth, pool: Cards, as_action: bool) -> Cards:
    compare, size = RELATIONS[test.relation], amount(table, scope, test.amount)
    valued = zip(pool, queries.values(table, pool), strict=True)
    return [card for card, value in valued if compare(value, size)]


@reads(fx.OddValue)
def _odd(table: Table, scope: Scope, test: fx.OddValue, pool: Cards, as_action: bool) -> Cards:
    return [card for card in pool if queries.value(table, card) % 2]


@reads(fx.HasCounters)
def _counted(
    table: Table, scope: Scope, test: fx.HasCounters, pool: Cards, as_action: bool
) -> Cards:
    compare, size = RELATIONS[test.relation], amount(table, scope, test.amount)
    return [card for card in pool if compare(queries.counters_on(table, card, test.name), size)]


@reads(fx.Matched)
def _matched(table: Table, scope: Scope, test: fx.Matched, pool: Cards, as_action: bool) -> Cards:
    def alike(card: int) -> int:
        holder = table.holder(card)
        things = () if holder is None else table.things(holder)
        return queries.values(table, things).count(queries.value(table, card))

    return [card for card in pool if alike(card) >= test.count]


@reads(fx.TitleHas)
def _titled(table: Table, scope: Scope, test: fx.TitleHas, pool: Cards, as_action: bool) -> Cards:
    words = re.compile(rf"(?<!\w){re.escape(name_key(test.words))}(?!\w)")
    return [card for card in pool if words.search(name_key(table.designs[card].title))]
