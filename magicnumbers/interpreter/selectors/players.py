"""Which players are meant."""

from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.interpreter.queries import amount, cards, holds, players, ranked, reads
from magicnumbers.interpreter.scope import Scope
from magicnumbers.interpreter.table import Table


@reads(fx.You)
def _you(table: Table, scope: Scope, ref: fx.You) -> Sequence[int]:
    return (scope.you,)


@reads(fx.Actor)
def _actor(table: Table, scope: Scope, ref: fx.Actor) -> Sequence[int]:
    return (scope.actor,)


@reads(fx.ActivePlayer)
def _active(table: Table, scope: Scope, ref: fx.ActivePlayer) -> Sequence[int]:
    return (table.active,)


@reads(fx.AllPlayers)
def _all(table: Table, scope: Scope, ref: fx.AllPlayers) -> Sequence[int]:
    seats = table.turn_order(scope.you)
    if ref.but is not None:
        excluded = players(table, scope, ref.but)
        seats = [seat for seat in seats if seat not in excluded]
    if ref.where is not None:
        seats = [seat for seat in seats if holds(table, scope.in_lap(seat, seat), ref.where)]
    if ref.rank is not None and (measure := ref.rank.measure) is not None:
        sizes = [amount(table, scope.in_lap(seat, seat), measure) for seat in seats]
        return ranked(seats, ref.rank, sizes)
    return seats


@reads(fx.ThosePlayers)
def _those(table: Table, scope: Scope, ref: fx.ThosePlayers) -> Sequence[int]:
    return [seat for seat in dict.fromkeys(scope.numbers_in(ref.slot)) if seat not in table.out]


@reads(fx.Neighbour)
def _neighbour(table: Table, scope: Scope, ref: fx.Neighbour) -> Sequence[int]:
    step = 1 if ref.side == "left" else -1
    orders = (table.turn_order(seat) for seat in players(table, scope, ref.of))
    return [order[step % len(order)] for order in orders]


@reads(fx.Holder)
def _holder(table: Table, scope: Scope, ref: fx.Holder) -> Sequence[int]:
    holders = map(table.holder, cards(table, scope, ref.cards))
    return [seat for seat in dict.fromkeys(holders) if seat is not None]


@reads(fx.PlayerGroup)
def _group(table: Table, scope: Scope, ref: fx.PlayerGroup) -> Sequence[int]:
    chosen = {seat for member in ref.members for seat in players(table, scope, member)}
    return [seat for seat in table.turn_order(scope.you) if seat in chosen]
