"""Whether a condition holds."""

from magicnumbers import effects as fx
from magicnumbers.interpreter import queries
from magicnumbers.interpreter.queries import RELATIONS, amount, holds, reads
from magicnumbers.interpreter.scope import Scope
from magicnumbers.interpreter.table import Table


@reads(fx.Compare)
def _compare(table: Table, scope: Scope, condition: fx.Compare) -> bool:
    left, right = amount(table, scope, condition.left), amount(table, scope, condition.right)
    return RELATIONS[condition.relation](left, right)


@reads(fx.Not)
def _not(table: Table, scope: Scope, condition: fx.Not) -> bool:
    return not holds(table, scope, condition.condition)


@reads(fx.AllOf)
def _all_of(table: Table, scope: Scope, condition: fx.AllOf) -> bool:
    return queries.all_hold(table, scope, condition.conditions)


@reads(fx.AnyOf)
def _any_of(table: Table, scope: Scope, condition: fx.AnyOf) -> bool:
    return any(holds(table, scope, inner) for inner in condition.conditions)


@reads(fx.TrueOf)
def _true_of(table: Table, scope: Scope, condition: fx.TrueOf) -> bool:
    seats = queries.players(table, scope, condition.players)
    results = (holds(table, scope.acting(seat), condition.condition) for seat in seats)
    return all(results) if condition.every else any(results)


@reads(fx.Outcome)
def _outcome(table: Table, scope: Scope, condition: fx.Outcome) -> bool:
    return any(scope.numbers_in(condition.slot))


@reads(fx.TookPart)
def _took_part(table: Table, scope: Scope, condition: fx.TookPart) -> bool:
    return bool(scope.numbers_in(condition.slot))


@reads(fx.IsOdd)
def _is_odd(table: Table, scope: Scope, condition: fx.IsOdd) -> bool:
    return amount(table, scope, condition.amount) % 2 == 1


@reads(fx.CardIs)
def _card_is(table: Table, scope: Scope, condition: fx.CardIs) -> bool:
    pool = queries.cards(table, scope, condition.cards)
    return bool(queries.passing(table, scope, condition.tests, pool))


@reads(fx.Fact)
def _fact(table: Table, scope: Scope, condition: fx.Fact) -> bool:
    return table.facts.get((scope.actor, condition.key), False)


@reads(fx.OnTurn)
def _on_turn(table: Table, scope: Scope, condition: fx.OnTurn) -> bool:
    return scope.actor == table.active


@reads(fx.Happened)
def _happened(table: Table, scope: Scope, condition: fx.Happened) -> bool:
    for event in table.turn_events if condition.within == "turn" else table.round_events:
        is_this_play = event.kind == "play" and scope.play and event.play == scope.play
        if not is_this_play and queries.matches(table, scope, condition.happening, event):
            return True
    return False
